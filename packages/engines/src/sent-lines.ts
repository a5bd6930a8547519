// What the engines tell others about the text that they wrote. Nobody else reads their syntax.
import { parseFrame } from "@headroom/core";
import type { Declaration, SentLine, Shorthand, ToolCall } from "@headroom/types";
import type { Line } from "./engine.ts";

/** As in `§123 = a phrase` and `@1 = a value`. */
const DEFINED_NAME = /^(\S{1,20}) = /;
/** The notations with names, and the sign that opens a name unless the note's setting has another. */
const NAME_SIGNS: Readonly<Record<string, (setting: string | undefined) => string>> = {
  names: (setting = "§") => setting,
  forms: () => "¶",
};

/** What a later stage may know of a line. */
export function toSentLine(line: Line): SentLine {
  const { text, role, hangsOn, kind } = line;
  return { text, role, hangsOn, declares: declarationIn(line), isProse: kind === "prose" };
}

function declarationIn({ text, role, kind }: Line): Declaration | undefined {
  if (role !== "definition" || (kind !== "fixed" && kind !== "data")) return undefined;
  const name = DEFINED_NAME.exec(text)?.[1];
  if (name !== undefined) return { kind: "name", name };
  return { kind: kind === "data" && text.includes("(") ? "shape" : "layout" };
}

/** Every name that a sent text uses, also one whose definition has become a pointer. */
export function shorthandIn({ output }: ToolCall): Shorthand[] {
  const { notes = [], body = "" } = parseFrame(output) ?? {};
  return notes.flatMap(({ id, setting }) => {
    const sign = Object.hasOwn(NAME_SIGNS, id) ? NAME_SIGNS[id]!(setting) : undefined;
    if (sign === undefined || !/^[§¤‡¶]$/.test(sign)) return [];
    const meanings = new Map<string, string>();
    for (const [, name, definition] of body.matchAll(RegExp(`(${sign}\\d{3})(?= = (.*)|)`, "g"))) {
      if (meanings.has(name!)) continue;
      const meaning = definition && `stands for ${JSON.stringify(definition)}`;
      meanings.set(name!, meaning ?? `stands for the text after "${name} = " in an earlier result`);
    }
    return [...meanings].map(([text, meaning]) => ({ text, meaning }));
  });
}
