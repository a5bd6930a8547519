import { codeUnitAt } from "../code-unit-at.ts";
import type { JsonKind } from "./node.ts";

/** The count is bounded, as a pattern that loops over millions of escapes overflows the stack. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a string
const STRING_PIECES = /[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*){0,64}/y;
const NUMBER_OR_WORD = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;

const [TAB, LINE_FEED, RETURN, SPACE, BACKSLASH] = [9, 10, 13, 32, 92];
export const [QUOTE, COMMA, COLON] = [34, 44, 58];
const [OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [91, 93, 123, 125];

export function openerOf(container: JsonKind): number {
  return container === "object" ? OPEN_BRACE : OPEN_BRACKET;
}

export function closerOf(container: JsonKind): number {
  return container === "object" ? CLOSE_BRACE : CLOSE_BRACKET;
}

export function skipSpace(text: string, from: number): number {
  let at = from;
  while (isSpace(codeUnitAt(text, at))) at++;
  return at;
}

function isSpace(unit: number): boolean {
  return unit === SPACE || unit === LINE_FEED || unit === TAB || unit === RETURN;
}

/** The kind of value that would begin with this character. */
export function kindOf(first: string | undefined): JsonKind {
  if (first === '"') return "string";
  if (first === "{") return "object";
  if (first === "[") return "array";
  if (first === "t" || first === "f") return "boolean";
  return first === "n" ? "null" : "number";
}

/** Where the content of the string that opens at `start` stops: at its quote, if it is sound. */
export function stringStop(text: string, start: number): number {
  for (let at = start + 1; ; at = STRING_PIECES.lastIndex) {
    STRING_PIECES.lastIndex = at;
    STRING_PIECES.test(text);
    const stop = STRING_PIECES.lastIndex;
    if (stop === at || codeUnitAt(text, stop) !== BACKSLASH) return stop;
  }
}

/** The end of the number, `true`, `false` or `null` at `start`; `start` if there is none. */
export function wordEnd(text: string, start: number): number {
  NUMBER_OR_WORD.lastIndex = start;
  return NUMBER_OR_WORD.test(text) ? NUMBER_OR_WORD.lastIndex : start;
}
