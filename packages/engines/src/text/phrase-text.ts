import type { Line } from "../engine.ts";

/** The lines that may hold short names, laid end to end for searching. */
export interface PhraseText {
  readonly text: string;
  /** A byte for each character of `text`, and 0 wherever a phrase may not run. */
  readonly codes: Uint16Array;
  /** For each of those lines, its position among all lines, and its offset in `text`. */
  readonly lineIndexes: readonly number[];
  readonly offsets: readonly number[];
}

/** Verdicts, which a reader scans for, and the notation of the engines that ran before. */
const STAYS_IN_VIEW =
  /PASS(?:ED)?\b|FAIL(?:ED)?\b|ERROR\b|FATAL\b|WARN(?:ING)?\b|…|\$\{[\w.]{1,80}\}|\[file |lines like:|\blike "/g;

const PARTS_CELLS = new Uint8Array(256);
for (const mark of ",()[]{}=") PARTS_CELLS[mark.charCodeAt(0)] = 1;

export function toPhraseText(lines: readonly Line[], minLength: number): PhraseText {
  const texts: string[] = [];
  const lineIndexes: number[] = [];
  const offsets: number[] = [];
  let size = 0;
  for (let index = 0; index < lines.length; index++) {
    const { kind, text } = lines[index]!;
    if ((kind !== "prose" && kind !== "data" && kind !== "row") || text.length < minLength)
      continue;
    texts.push(text);
    lineIndexes.push(index);
    offsets.push(size);
    size += text.length + 1;
  }
  const text = texts.join("\n");
  const codes = toCodes(text);
  for (let index = 0; index < texts.length; index++) {
    const end = (offsets[index + 1] ?? size) - 1;
    codes[end] = 0;
    const { kind } = lines[lineIndexes[index]!]!;
    if (kind === "data") blankSeparators(codes, offsets[index]!, end);
    if (kind === "row")
      for (let at = offsets[index]!; at < end; at++) if (codes[at] === 32) codes[at] = 0;
  }
  for (let kept = STAYS_IN_VIEW.exec(text); kept; kept = STAYS_IN_VIEW.exec(text)) {
    codes.fill(0, kept.index, STAYS_IN_VIEW.lastIndex);
  }
  return { text, codes, lineIndexes, offsets };
}

function toCodes(text: string): Uint16Array {
  const codes = new Uint16Array(text.length + 2);
  for (let at = 0; at < text.length; at++) codes[at] = text.charCodeAt(at);
  return codes;
}

/** Blanks quotes and separators, so that no name hides where a cell ends. */
function blankSeparators(codes: Uint16Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const code = codes[at]!;
    if (PARTS_CELLS[code]) codes[at] = 0;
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
