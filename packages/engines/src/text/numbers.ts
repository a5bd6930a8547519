import { fillNumbers, NUMBERS_ID, numberedLine, readNumbered, thinNumbers } from "@headroom/core";
import { type Engine, type Line, line } from "../engine.ts";
import {
  findStyle,
  gutterOf,
  type NumberStyle,
  numberIn,
  readStyle,
  writeStyle,
} from "./number-styles.ts";

/** Numbers on fewer of a file's lines than this are its content, such as the keys of a map. */
const MIN_NUMBERED_SHARE = 0.75;
/** Without a number of ours before it, this would be read as one. */
const PASSES_FOR_NUMBER = /^(?: {0,12}\d{1,9}(?:-\d{1,9})?(?:[→\t]| ?\|)|\d{1,9}(?:: |\r?$))/;
/** In the setting: the last line was empty, and its separator lost its white space. */
const TRIMMED = ",trimmed";

/** Shows a file's first and last line number and every tenth, which is all a reader needs. */
export const numbers: Engine = {
  id: NUMBERS_ID,
  reads: ["quotable"],

  encode(lines, { lineNumbers }) {
    if (lineNumbers === "all") return undefined;
    const texts = lines.map(({ kind, text }) => (kind === "quotable" ? text : ""));
    const style = findStyle(texts);
    if (!style) return undefined;
    const found = texts.map((text) => numberIn(text, style));
    const last = found.findLastIndex((number) => number !== undefined);
    const isTrimmed = lines[last + 1]?.text === gutterOf(found[last]! + 1, style).trimEnd();
    if (isTrimmed) found[last + 1] = found[last]! + 1;

    const full: string[] = [];
    let counting = 0;
    for (const [index, { text }] of lines.entries()) {
      const number = found[index];
      const content = number === undefined ? text : text.slice(gutterOf(number, style).length);
      if (number === undefined ? readNumbered(text) : PASSES_FOR_NUMBER.test(content))
        return undefined;
      if (
        number !== undefined &&
        (found[index - 1] === number - 1 || found[index + 1] === number + 1)
      )
        counting++;
      full.push(number === undefined ? text : numberedLine(number, content));
    }
    const isFile = counting >= texts.filter((text) => text !== "").length * MIN_NUMBERED_SHARE;
    if (!isFile || isCountedTable(lines, found, style)) return undefined;

    const thin = thinNumbers(full);
    // Other lines between two runs could be taken for the lines that the numbers skip.
    const hasGaps =
      last - found.findIndex((number) => number !== undefined) + 1 + Number(isTrimmed) > counting;
    if (hasGaps && fillNumbers(thin).some((text, index) => text !== full[index])) return undefined;
    const dropped = thin.filter((text, index) => text !== full[index]).length;
    return {
      lines: lines.map((source, index) =>
        found[index] === undefined
          ? source
          : line(thin[index]!, "numbered", source.role, source.hangsOn),
      ),
      words: "N→ is a line number, not text; lines without one count on",
      setting: writeStyle(style) + (isTrimmed ? TRIMMED : ""),
      // A number that goes is a token at the least, and an arrow may be one more than what stood there.
      leastSaving: dropped - (counting - dropped),
    };
  },

  decode(body, { setting = "" }) {
    const style = readStyle(setting.replace(TRIMMED, ""));
    const lines = fillNumbers(body.lines());
    const trimmedAt = setting.endsWith(TRIMMED) ? lines.findLastIndex(readNumbered) : -1;
    return lines.map((text, index) => {
      const numbered = readNumbered(text);
      const whole = numbered ? gutterOf(numbered.first, style) + text.slice(numbered.length) : text;
      return index === trimmedAt ? whole.trimEnd() : whole;
    });
  },
};

/** A table whose first column counts its rows: the number is a cell, parted like the others. */
function isCountedTable(
  lines: readonly Line[],
  found: readonly (number | undefined)[],
  { separator, width }: NumberStyle,
): boolean {
  if (width > 0 && separator === "\t") return false;
  const first = found.findIndex((number) => number !== undefined);
  const cellsIn = (index: number): number => lines[index]?.text.split(separator).length ?? 0;
  const cells = cellsIn(first);
  const hasHeader = cellsIn(first - 1) === cells && separator !== " ";
  const isRow = (number: number | undefined, index: number): boolean =>
    number === undefined || (cellsIn(index) === cells && !lines[index]!.text.includes("\t\t"));
  return (hasHeader || (cells > 2 && separator === "\t")) && found.every(isRow);
}
