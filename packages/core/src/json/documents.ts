import { HeadroomError } from "../error.ts";
import { hasHostTag } from "../host-blocks.ts";
import { MAX_JSON_DEPTH, MAX_JSON_LINES } from "../limits.ts";
import type { JsonNode } from "./node.ts";
import { readJsonAt } from "./read.ts";

/** One JSON document, or several with nothing between them. */
export interface Documents {
  readonly roots: readonly JsonNode[];
  /** Where they stand in their piece's text. */
  readonly start: number;
  readonly end: number;
}

/** A line of text, or JSON together with the rest of its first and last lines. */
export interface Piece {
  readonly text: string;
  readonly json: Documents | undefined;
}

const OPENS_LINE = /^\ufeff?[[{]/;
const OPENS_TEXT = /^\s*[[{]/;
/** A log's prefix. An indented line, or one that opens with a quote, is part of something larger. */
const PREFIX = /^[^\s"'{][^{]{0,300}?[ \t=:](?=\[?\{(?:"|\r?$)|\[\r?$)/;
/** After these, the JSON was only a part of something else. A digit would run into a name like `@1`. */
const GOES_ON = /^(?:[\d\\]|[ \t]{0,9}[,;:)\]}'"`])/;
/** JSON beside other text is rewritten only from this size on. */
const MIN_INLINE_CHARS = 40;

/**
 * A quick test for JSON in a text, which turns most other text away.
 *
 * @example
 * mayHoldDocument("all done"); // false
 */
export function mayHoldDocument(text: string): boolean {
  return OPENS_TEXT.test(text) || text.includes("\n[") || /\{\s?\s?"|\{\r?\n/.test(text);
}

/**
 * Splits `text` into lines, keeping each JSON document in one piece. Throws past the nesting limit.
 *
 * @example
 * splitDocuments('see\n{\n"a": 1\n}').length; // 2
 */
export function splitDocuments(text: string): Piece[] {
  const pieces: Piece[] = [];
  const firstMark = text.length - text.trimStart().length;
  /** What stands inside something that is not sound JSON is text too, and must stay exact. */
  let textUntil = 0;
  let jsonLines = 0;
  for (let at = 0; at <= text.length; ) {
    let piece = plain(text.slice(at, endOfLine(text, at)));
    const start = at < textUntil ? -1 : openerIn(piece.text, at <= firstMark);
    if (start >= 0) {
      const { roots, reached } = readRoots(text, at + start);
      textUntil = reached;
      const end = roots.at(-1)?.end;
      const json = end === undefined ? undefined : { roots, start, end: end - at };
      const whole = json && { text: text.slice(at, endOfLine(text, end!)), json };
      if (whole && standsApart(whole)) piece = whole;
    }
    if (piece.json && ++jsonLines > MAX_JSON_LINES) {
      throw new HeadroomError(
        "LIMIT_EXCEEDED",
        `more than the limit of ${MAX_JSON_LINES} JSON lines`,
      );
    }
    pieces.push(piece);
    at += piece.text.length + 1;
  }
  return pieces;
}

/**
 * A piece that is one line of text.
 *
 * @example
 * plain("done"); // { text: "done", json: undefined }
 */
export function plain(text: string): Piece {
  return { text, json: undefined };
}

/**
 * The text before and after a piece's JSON. A piece without any is all text before.
 *
 * @example
 * margins(splitDocuments("[1] ")[0]); // ["", " "]
 */
export function margins({ text, json }: Piece): [before: string, after: string] {
  return json ? [text.slice(0, json.start), text.slice(json.end)] : [text, ""];
}

/**
 * How many characters of these pieces are JSON.
 *
 * @example
 * jsonChars(splitDocuments("see\n[1]")); // 3
 */
export function jsonChars(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { json }) => sum + (json ? json.end - json.start : 0), 0);
}

/**
 * Whether enough of `text` is JSON to be rewritten as such.
 *
 * @example
 * holdsJson('{"a": 1}'); // true
 */
export function holdsJson(text: string): boolean {
  return mayHoldDocument(text) && jsonChars(splitDocuments(text)) * 4 > text.length;
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

function openerIn(line: string, opensText: boolean): number {
  const opener = (opensText ? OPENS_TEXT : OPENS_LINE).exec(line)?.[0];
  const prefix =
    line.includes("{") || /\[\r?$/.test(line.slice(-2)) ? PREFIX.exec(line)?.[0] : undefined;
  // A log's prefix may itself open with a bracket, but not with one that opens a list of records.
  const isPrefix =
    prefix !== undefined && !/^\ufeff?\[\s{0,9}(?:["[]|[\w.-]{0,40},|$)/.test(prefix);
  if (isPrefix && prefix.split('"').length % 2 === 1) return prefix.length;
  return opener === undefined ? -1 : opener.length - 1;
}

function readRoots(text: string, from: number): { roots: JsonNode[]; reached: number } {
  const roots: JsonNode[] = [];
  let at = from;
  while (text[at] === "{" || text[at] === "[") {
    const { root, fault } = readJsonAt(text, at, { maxDepth: MAX_JSON_DEPTH });
    if (fault?.kind === "depth" || fault?.kind === "size")
      throw new HeadroomError("LIMIT_EXCEEDED", fault.message);
    if (fault?.kind === "syntax") return { roots, reached: fault.offset };
    if (!root) {
      const kept = readJsonAt(text, at, { maxDepth: MAX_JSON_DEPTH, duplicateKeys: "keep" });
      return { roots, reached: kept.root ? kept.root.end : kept.fault.offset };
    }
    roots.push(root);
    at = root.end;
  }
  return { roots, reached: at };
}

function standsApart(piece: Piece): boolean {
  const [before, after] = margins(piece);
  if ((before + after).trim() === "") return true;
  const isLarge = piece.text.length - before.length - after.length >= MIN_INLINE_CHARS;
  return isLarge && !GOES_ON.test(after) && !hasHostTag(before + after) && before[0] !== "\0";
}
