import { findGutters } from "@headroom/types";
import type { Line, LineKind } from "./engine.ts";
import { type Piece, plain, splitDocuments } from "./json/documents.ts";
import { findAlarms, findHostBlocks } from "./notices.ts";
import { findSource } from "./source-code.ts";

/** Less JSON than this does not pay for the words that explain its notation. */
const MIN_JSON_CHARS = 200;

export interface Classified {
  /** The text as `isSameContent` sees it; absent where it must come back byte for byte. */
  readonly pieces: readonly Piece[] | undefined;
  readonly lines: Line[];
}

/** Splits a whole result into lines and decides what may be done to each. */
export function classify(text: string, verbatim: boolean): Classified {
  const found = verbatim ? undefined : splitDocuments(text);
  const pieces = found && jsonChars(found) >= MIN_JSON_CHARS ? found : undefined;
  const plainFound = found?.every((piece) => piece.json === undefined) ? found : undefined;
  const units = pieces ?? plainFound ?? text.split("\n").map(plain);
  const lines = toLines(units, verbatim);
  const notices = findHostBlocks(text, units).concat(verbatim ? [] : findAlarms(lines));
  for (const index of notices) {
    lines[index] = { ...lines[index]!, kind: "fixed", role: "notice", json: undefined };
  }
  return { pieces, lines };
}

/** The lines of a string inside JSON. */
export function classifyBlock(text: string, verbatim: boolean): Line[] {
  return toLines(text.split("\n").map(plain), verbatim);
}

export function jsonChars(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { text, json }) => sum + (json === undefined ? 0 : text.length), 0);
}

export function toLines(pieces: readonly Piece[], verbatim: boolean): Line[] {
  const quotable = verbatim ? undefined : findSource(pieces, findGutters(pieces));
  return pieces.map(({ text, json }, index) => {
    const kind: LineKind = !quotable || quotable[index] ? "quotable" : "prose";
    return { text, kind, role: "content", hangsOn: "", json: kind === "prose" ? json : undefined };
  });
}
