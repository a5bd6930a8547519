import { unitAt } from "@headroom/core";
import type { Line, LineKind } from "../engine.ts";

/** The lines that may hold short names, laid end to end for searching. */
export interface PhraseText {
  readonly text: string;
  /** The characters of `text`, and 0 wherever a phrase may not run. */
  readonly codes: Uint16Array;
  /** For each of those lines, its position among all lines, and its offset in `text`. */
  readonly lineIndexes: readonly number[];
  readonly offsets: readonly number[];
}

/** Verdicts, which a reader scans for, and the notation of the engines that ran before. */
const STAYS_IN_VIEW =
  /PASS(?:ED)?\b|FAIL(?:ED)?\b|ERROR\b|FATAL\b|WARN(?:ING)?\b|…|\$\{[\w.]{1,80}\}|JSON[:=→]\w{0,9}|\[file |\[\d{1,9} in |lines(?: like)?:|\blike "/g;

/** A tab, padding or a bar: what parts columns in a line of any kind. */
const COLUMN_GAP = /\t| {2,}| [|│] /g;
/** A member's key, with the colon that parts it from its value. A URL's scheme is none. */
const KEY = /(?<=^|[{,])[A-Za-z_$][\w$-]{0,60}:(?!\/\/)/g;
const KINDS: ReadonlySet<LineKind> = new Set(["prose", "data", "row", "aligned"]);
const MIN_COLUMNS = 4;

export function toPhraseText(lines: readonly Line[], minLength: number): PhraseText {
  const texts: string[] = [];
  const lineIndexes: number[] = [];
  const offsets: number[] = [];
  let size = 0;
  for (const [index, { kind, text }] of lines.entries()) {
    if (!KINDS.has(kind) || text.length < minLength) continue;
    texts.push(text);
    lineIndexes.push(index);
    offsets.push(size);
    size += text.length + 1;
  }
  const text = texts.join("\n");
  const codes = new Uint16Array(text.length + 2);
  for (let at = 0; at < size - 1; at++) codes[at] = unitAt(text, at);

  texts.forEach((own, index) => {
    const start = offsets[index]!;
    const end = start + own.length;
    codes[end] = 0;
    const { kind, role } = lines[lineIndexes[index]!]!;
    // One of our own headings keeps its closing bracket.
    if (kind === "prose" && (role === "definition" || role === "heading") && own.endsWith("]")) {
      codes.fill(0, end - (own.endsWith(":]") ? 2 : 1), end);
    }
    if (kind === "data") {
      blankSeparators(codes, start, end);
      for (const { index, 0: key } of own.matchAll(KEY)) codes[start + index + key.length - 1] = 0;
    } else if (kind === "aligned")
      codes.fill(0, start, start + own.trimEnd().lastIndexOf("  ") + 1);
    const separator =
      kind === "row"
        ? " "
        : kind === "prose"
          ? separatorOf(own, texts[index - 1], texts[index + 1])
          : "";
    for (
      let at = separator ? own.indexOf(separator) : -1;
      at >= 0;
      at = own.indexOf(separator, at + 1)
    ) {
      codes[start + at] = 0;
    }
  });
  for (const pattern of [STAYS_IN_VIEW, COLUMN_GAP]) {
    for (const { index, 0: kept } of text.matchAll(pattern))
      codes.fill(0, index, index + kept.length);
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

/** One of `,()[]{}=`. */
function partsCells(code: number): boolean {
  return (
    code === 44 ||
    code === 40 ||
    code === 41 ||
    code === 61 ||
    (code | 32) === 123 ||
    (code | 32) === 125
  );
}

/** Blanks quotes and separators, so that no name hides where a cell ends. */
function blankSeparators(codes: Uint16Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const code = codes[at]!;
    if (partsCells(code)) codes[at] = 0;
    else if (
      code === 34 ||
      code === 96 ||
      (code === 39 && (at === start || codes[at - 1] === 0 || codes[at - 1] === 58))
    ) {
      codes[at++] = 0;
      while (at < end && codes[at] !== code) at += codes[at] === 92 && code === 34 ? 2 : 1;
      codes[Math.min(at, end)] = 0;
    }
  }
}
