import type { Line } from "../engine.ts";

/** The lines that may hold short names, laid end to end for searching. */
export interface PhraseText {
  readonly text: string;
  /** `text` as character codes, with 0 wherever a phrase may not run. */
  readonly codes: Uint16Array;
  /** For each of those lines, its position among all lines, and its offset in `text`. */
  readonly lineIndexes: readonly number[];
  readonly offsets: readonly number[];
}

/** Verdicts, which a reader scans for, and the notation of the engines that ran before. */
const STAYS_IN_VIEW =
  /PASS(?:ED)?\b|FAIL(?:ED)?\b|ERROR\b|FATAL\b|WARN(?:ING)?\b|…|\$\{[\w.]{1,80}\}|\[file |lines like:|\blike "/g;

const PARTS_CELLS = new Uint8Array(128);
for (const mark of ",()[]{}=") PARTS_CELLS[mark.charCodeAt(0)] = 1;

export function toPhraseText(lines: readonly Line[], minLength: number): PhraseText {
  const texts: string[] = [];
  const lineIndexes: number[] = [];
  const offsets: number[] = [];
  let size = 0;
  lines.forEach(({ kind, text }, index) => {
    if ((kind !== "prose" && kind !== "data") || text.length < minLength) return;
    texts.push(text);
    lineIndexes.push(index);
    offsets.push(size);
    size += text.length + 1;
  });
  const text = texts.join("\n");
  const codes = new Uint16Array(size + 1);
  texts.forEach(({ length }, index) => {
    const start = offsets[index]!;
    if (lines[lineIndexes[index]!]!.kind === "data") copyCells(text, start, start + length, codes);
    else for (let at = start; at < start + length; at++) codes[at] = text.charCodeAt(at);
  });
  for (const { 0: kept, index } of text.matchAll(STAYS_IN_VIEW))
    codes.fill(0, index, index + kept.length);
  return { text, codes, lineIndexes, offsets };
}

/** Leaves out quotes and separators, so that no name hides where a cell ends. */
function copyCells(text: string, start: number, end: number, codes: Uint16Array): void {
  let quote = 0;
  let atCellStart = true;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (quote !== 0) {
      if (code === quote) quote = 0;
      else codes[at] = code;
      if (code === 92 && quote === 34) codes[++at] = text.charCodeAt(at);
    } else if (code === 34 || code === 96 || (code === 39 && atCellStart)) quote = code;
    else if (code >= 128 || !PARTS_CELLS[code]) codes[at] = code;
    atCellStart = codes[at] === 0 || code === 58;
  }
}
