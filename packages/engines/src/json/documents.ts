import { type Json, parseJson } from "./parse.ts";
import { MARKERS } from "./syntax.ts";

/** A line of text, or a JSON document together with the white space around it on its lines. */
export interface Piece {
  readonly text: string;
  readonly json: Json | undefined;
}

// Turns away "[INFO] …]" and the like, as a failed parse is slow.
const OPENS_JSON = /^(?:\{\s*["}]|\[\s*(?:["{[\]]|(?:-?\d[\d.eE+-]*|true|false|null)\s*[,\]]))/;
const MAX_FAILURES = 200;
const OPENS_BLOCK = /^[[{]{1,2}\r?$/;
const CLOSES_BLOCK = /^[\]}]/;

function parseDocument(text: string): Json | undefined {
  const last = text.charCodeAt(text.length - 1);
  return (last === 93 || last === 125) && OPENS_JSON.test(text) ? parseJson(text) : undefined;
}

/** `text` as one JSON document, if that is all it holds. */
export function wholeDocument(text: string): Json | undefined {
  return parseDocument(text.trim());
}

/** A quick test that turns most text away. */
export function mayHoldDocument(text: string): boolean {
  return /^\s*[[{]/.test(text) || text.includes("\n{") || text.includes("\n[");
}

/** Splits `text` into lines, keeping each JSON document that fills its lines in one piece. */
export function splitDocuments(text: string): Piece[] {
  const json = wholeDocument(text);
  if (json === undefined) return findDocuments(text.split("\n"));
  const start = text.lastIndexOf("\n", text.length - text.trimStart().length) + 1;
  const lineEnd = text.indexOf("\n", text.trimEnd().length);
  const end = lineEnd < 0 ? text.length : lineEnd;
  const before = text.slice(0, start).split("\n").slice(0, -1);
  const after = text.slice(end).split("\n").slice(1);
  return [...before.map(plain), { text: text.slice(start, end), json }, ...after.map(plain)];
}

export function plain(text: string): Piece {
  return { text, json: undefined };
}

function findDocuments(lines: readonly string[]): Piece[] {
  const pieces: Piece[] = [];
  let failures = 0;
  for (let index = 0; index < lines.length; index++) {
    const first = lines[index]!;
    const opener = first.charCodeAt(first.charCodeAt(0) === 0xfeff ? 1 : 0);
    if ((opener !== 91 && opener !== 123) || lines.length === 1 || failures === MAX_FAILURES) {
      pieces.push(plain(first));
      continue;
    }
    let last = index;
    if (OPENS_BLOCK.test(first.trimStart())) {
      while (last < lines.length - 1 && !CLOSES_BLOCK.test(lines[last]!)) last++;
    }
    const span = lines.slice(index, last + 1);
    const text = span.join("\n");
    const json = parseDocument(text.trim());
    if (json === undefined && OPENS_JSON.test(text)) failures++;
    // What stands inside a block that is not sound JSON is text too, and must stay exact.
    if (json === undefined) for (const inner of span) pieces.push(plain(inner));
    else pieces.push({ text, json });
    index = last;
  }
  return pieces;
}

/** What can open the documents' lines, if the text around them leaves anything. */
export function freeMarker(pieces: readonly Piece[]): string | undefined {
  return MARKERS.find((marker) => !startsAnyLine(pieces, marker));
}

export function startsAnyLine(pieces: readonly Piece[], marker: string): boolean {
  return pieces.some(({ json, text }) => json === undefined && text.trimStart().startsWith(marker));
}

/** The white space before and after a document. */
export function margins(text: string): [before: string, after: string] {
  return [text.slice(0, text.length - text.trimStart().length), text.slice(text.trimEnd().length)];
}
