// What the engines tell others about the text that they wrote. Nobody else reads their syntax.
import { parseFrame } from "@headroom/core";
import type { Declaration, SentLine, Shorthand, ToolCall } from "@headroom/types";
import type { Line } from "./engine.ts";
import { ENGINES } from "./router.ts";

/** As in `§123 = a phrase` and `@1 = a value`. */
const DEFINED_NAME = /^(\S{1,20}) = /;

/** As in `JB(id,name)`. */
const DEFINED_SHAPE = /^[A-Z]+(?=\()/;

/** What a later stage may know of a line. */
export function toSentLine(line: Line): SentLine {
  const { text, role, hangsOn, kind } = line;
  return { text, role, hangsOn, declares: declarationIn(line), isProse: kind === "prose" };
}

function declarationIn({ text, role, kind }: Line): Declaration | undefined {
  if (role !== "definition" || (kind !== "fixed" && kind !== "data")) return undefined;
  const name = DEFINED_NAME.exec(text)?.[1];
  if (name !== undefined) return { kind: "name", name };
  if (kind !== "data" || !text.includes("(")) return { kind: "layout" };
  const shape = DEFINED_SHAPE.exec(text)?.[0];
  return shape === undefined ? { kind: "shape" } : { kind: "shape", name: shape };
}

/** What a model might copy from a sent text into a call, where it would be wrong. */
export function shorthandIn({ output }: ToolCall): Shorthand[] {
  const { notes = [], body = "" } = parseFrame(output) ?? {};
  const lines = body.split("\n");
  return notes.flatMap(
    ({ id, setting }) =>
      ENGINES.find((engine) => engine.id === id)?.shorthandIn?.(lines, setting) ?? [],
  );
}
