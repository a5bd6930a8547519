import { margins, type Piece } from "@headroom/core";
import { corrupt } from "../engine.ts";
import type { NameSeries } from "../naming.ts";

/** One of these opens each document: the first that the text around them does not hold. */
export const MARKERS = ["JSON:", "JSON=", "JSON→"] as const;
export const END_OF_DEFINITIONS = "[data]";
export const DEFINITION_START = /^(?:@\d+ = |[A-Z]+\(|\[data\]$)/;

const BARE_KEY = /^[\w$@/+-]+$/;
const BARE_TEXT =
  /^[^\s,()[\]{}"'`@\\\p{C}](?:[^,()[\]{}"`\\\p{C}\u2028\u2029]*[^\s,()[\]{}"`\\\p{C}])?$/u;
/** What a reader would take for a number or a keyword, were it not quoted. */
const LOOKS_TYPED = /^(?:null|true|false|[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)$/;
/** What a reader would take for `key=value`, which overrides a default. Base64 is none. */
const LOOKS_LIKE_OVERRIDE = /^(?![A-Za-z\d+/]{14,}==?$)[\w$@/+.-]+=/;
const NEEDS_ESCAPES = /[\p{Cc}\p{Cs}]/u;

export function writeKey(key: string): string {
  return BARE_KEY.test(key) ? key : JSON.stringify(key);
}

export function writeString(text: string): string {
  if (mayBeBare(text) && !LOOKS_TYPED.test(text)) return text;
  const isRaw = text.includes('"') && !text.includes("'") && !text.includes("\\");
  return isRaw && !NEEDS_ESCAPES.test(text) ? `'${text}'` : JSON.stringify(text);
}

/** The part of a string that fills a column's hole. It is known to be text, so digits need no quotes. */
export function writeMiddle(text: string): string {
  return mayBeBare(text) && text !== "null" ? text : writeString(text);
}

function mayBeBare(text: string): boolean {
  return BARE_TEXT.test(text) && !(text.includes("=") && LOOKS_LIKE_OVERRIDE.test(text));
}

/** What can open the documents, if the text around them leaves anything. */
export function freeMarker(pieces: readonly Piece[]): string | undefined {
  return MARKERS.find((marker) => !holdsMarker(pieces, marker));
}

export function holdsMarker(pieces: readonly Piece[], marker: string): boolean {
  return pieces.some((piece) => margins(piece)[0].includes(marker));
}

export function fitsInTemplate(text: string): boolean {
  return !/[`\\]|\$\{/.test(text) && !NEEDS_ESCAPES.test(text);
}

/** More quotes than the text itself has in a row. */
export function fenceFor(text: string): string {
  let longest = 2;
  if (text.includes('"""')) {
    for (const [run] of text.matchAll(/"{3,}/g)) longest = Math.max(longest, run.length);
  }
  return '"'.repeat(longest + 1);
}

/** Without vowels, no name reads as a word such as ID or OK. */
const SHAPE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

/** BB, BC, … ZZ, and then three letters. */
export const SHAPE_NAMES: NameSeries = {
  size: SHAPE_LETTERS.length ** 2,
  nameAt: (position) =>
    [...position.toString(SHAPE_LETTERS.length).padStart(2, "0")]
      .map((digit) => SHAPE_LETTERS[Number.parseInt(digit, SHAPE_LETTERS.length)])
      .join(""),
};

/** Positions counted from 1, with each run as a range: `1,4-6,2-3`. */
export function writeOrder(positions: readonly number[]): string {
  return positions
    .map((position, at) => {
      const followsOn = positions[at - 1] === position - 1;
      if (!followsOn) return `${at > 0 ? "," : ""}${position + 1}`;
      return positions[at + 1] === position + 1 ? "" : `-${position + 1}`;
    })
    .join("");
}

export function readOrder(text: string, count: number): number[] {
  const positions = new Set<number>();
  for (const range of text.split(",")) {
    const [first = 0, last = first] = range.split("-").map(Number);
    for (let at = Math.max(1, first); at <= Math.min(last, count); at++) positions.add(at - 1);
  }
  if (positions.size !== count) throw corrupt("the order of a shape leaves out a key");
  return [...positions];
}
