import { codeUnitAt, matchesIn } from "@headroom/core";
import type { Line, LineKind } from "../engine.ts";
import { lastCellStart } from "../text/aligned.ts";
import { BLOCKED } from "./anchors.ts";

/** The lines that may hold short names, laid end to end for searching. */
export interface PhraseText {
  readonly text: string;
  /** The characters of `text`, and `BLOCKED` wherever a phrase may not run. */
  readonly codes: Uint16Array;
  /** For each of those lines, its position among all lines, and its offset in `text`. */
  readonly lineIndexes: readonly number[];
  readonly offsets: readonly number[];
}

/** Verdicts, which a reader scans for, the dash that opens a record, and the name of a form. */
const STAYS_IN_VIEW =
  /PASS(?:ED)?\b|FAIL(?:ED)?\b|ERROR\b|FATAL\b|WARN(?:ING)?\b|…|¶\d+|^ {0,80}- /gm;

/** A tab, padding or a bar: what parts columns in a line of any kind. */
const COLUMN_GAP = /\t| {2,}| [|│] /g;
/** What a row of data holds besides the text of its cells. A group is the text inside quotes. */
const DATA_SYNTAX = new RegExp(
  [
    /"([^"\\]*(?:\\.[^"\\]*){0,9999})"?/,
    /(?<![^,([{:=])'([^']*)'/,
    // A pattern such as `${url}/comments`.
    /`[^`]*`/,
    // A key, the start of a table, or a word such as `json indent 2(`.
    /(?<![^,([{])(?:[\w$@/+.-]{1,99}(?:=|:(?!\/\/))|\d{1,9} rows of)/,
    /(?:json|compact)[\w ]{0,20}[("]/,
    /[,()[\]{}]+/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const KINDS: ReadonlySet<LineKind> = new Set(["prose", "data", "row", "aligned"]);
const MIN_COLUMNS = 4;

export function toPhraseText(lines: readonly Line[], minLength: number): PhraseText {
  const texts: string[] = [];
  const lineIndexes: number[] = [];
  const offsets: number[] = [];
  let size = 0;
  for (const [index, { kind, role, text }] of lines.entries()) {
    // A definition is read for many rows, and a row under a heading has two notations already.
    const isTaken = kind === "data" && role !== "content";
    if (!KINDS.has(kind) || isTaken || text.length < minLength) continue;
    texts.push(text);
    lineIndexes.push(index);
    offsets.push(size);
    size += text.length + 1;
  }
  const text = texts.join("\n");
  const codes = new Uint16Array(text.length + 2);
  for (let at = 0; at < size - 1; at++) codes[at] = codeUnitAt(text, at);

  texts.forEach((own, index) => {
    const start = offsets[index]!;
    const end = start + own.length;
    codes[end] = BLOCKED;
    const { kind } = lines[lineIndexes[index]!]!;
    if (kind === "data") blankSyntax(own, codes.subarray(start, end));
    if (kind === "aligned") codes.fill(BLOCKED, start, start + lastCellStart(own));
    const separator =
      kind === "prose"
        ? separatorOf(own, texts[index - 1], texts[index + 1])
        : kind === "row" && " ";
    if (!separator) return;
    for (let at = 0; at < own.length; at++) if (own[at] === separator) codes[start + at] = BLOCKED;
  });
  for (const pattern of [STAYS_IN_VIEW, COLUMN_GAP]) {
    for (const { index, 0: kept } of text.matchAll(pattern))
      codes.fill(BLOCKED, index, index + kept.length);
  }
  return { text, codes, lineIndexes, offsets };
}

/** What parts the cells, if this is a row of a table that no engine took. */
function separatorOf(text: string, above = "", below = ""): string {
  if (text.includes("  ") && text.trim().split(/ {2,}/, MIN_COLUMNS).length === MIN_COLUMNS)
    return " ";
  for (const separator of [",", ";", "|"]) {
    if (!text.includes(separator) || text.includes(`${separator} `)) continue;
    const cells = text.split(separator).length;
    const isAlike = (other: string): boolean => other.split(separator, cells + 1).length === cells;
    if (cells >= 3 && (isAlike(above) || isAlike(below))) return separator;
  }
  return "";
}

/** Leaves only the text inside cells, so that no name hides a key or where a cell ends. */
function blankSyntax(row: string, codes: Uint16Array): void {
  for (const { index, 0: syntax, 1: inDouble, 2: inSingle } of matchesIn(row, DATA_SYNTAX)) {
    const end = index + syntax.length;
    if ((inDouble ?? inSingle) === undefined) codes.fill(BLOCKED, index, end);
    else codes[index] = codes[end - 1] = BLOCKED;
  }
}
