import { fillNumbers, NUMBERS_ID, numberedLine, readNumbered, showsNumber } from "@headroom/core";
import { type Engine, type Line, line } from "../engine.ts";
import {
  findStyle,
  gutterLengthOf,
  gutterOf,
  isOnlyUsedByHosts,
  type NumberStyle,
  numberIn,
  readStyle,
  writeStyle,
} from "./number-styles.ts";

/** Numbers on fewer of a file's lines than this are its content, such as the keys of a map. */
const MIN_NUMBERED_SHARE = 0.75;
/** Content that would be read as a line number, were the line's own number left out. */
const PASSES_FOR_NUMBER = /^(?: {0,12}\d{1,9}(?:-\d{1,9})?(?:[→\t]| ?\|)|\d{1,9}(?:: |\r?$))/;
/** In the setting: the last line was empty, and its separator lost its white space. */
const TRIMMED = ",trimmed";
/** So much of a line, with its number, shows that it was copied from a result. */
const QUOTED_CHARS = 24;

/** Shows a file's first and last line number and every tenth, which is all a reader needs. */
export const numbers: Engine = {
  id: NUMBERS_ID,
  reads: ["quotable"],

  encode(lines, { lineNumbers, origin }) {
    if (lineNumbers === "all") return undefined;
    const texts = lines.map(({ kind, text }) => (kind === "quotable" ? text : ""));
    const style = findStyle(texts);
    if (!style || (origin.kind === "unknown" && !isOnlyUsedByHosts(style))) return undefined;
    const found = texts.map((text) => numberIn(text, style));
    const last = found.findLastIndex((number) => number !== undefined);
    const isTrimmed = lines[last + 1]?.text === gutterOf(found[last]! + 1, style).trimEnd();
    if (isTrimmed) found[last + 1] = found[last]! + 1;

    const thin: Line[] = [];
    let counting = 0;
    let dropped = 0;
    let others = 0;
    for (let index = 0; index < lines.length; index++) {
      const source = lines[index]!;
      const number = found[index];
      if (number === undefined) {
        if (readNumbered(source.text)) return undefined;
        if (texts[index] !== "") others++;
        thin.push(source);
        continue;
      }
      const content = source.text.slice(gutterLengthOf(number, style));
      if (PASSES_FOR_NUMBER.test(content)) return undefined;
      const [above, below] = [found[index - 1], found[index + 1]];
      if (above === number - 1 || below === number + 1) counting++;
      else others++;
      const isShown = showsNumber(above, number, below);
      if (!isShown) dropped++;
      thin.push(
        line(
          isShown ? numberedLine(number, content) : content,
          "numbered",
          source.role,
          source.hangsOn,
        ),
      );
    }
    const isFile = counting >= (counting + others) * MIN_NUMBERED_SHARE;
    if (!isFile || hasFalseGap(found) || isCountedTable(lines, found, style)) return undefined;
    return {
      lines: thin,
      words: "N→ is a line number, not text; lines without one count on",
      setting: writeStyle(style) + (isTrimmed ? TRIMMED : ""),
      // A number that goes is a token at the least, and an arrow may be one more than what stood there.
      leastSaving: dropped - (counting - dropped),
    };
  },

  decode(body, { setting = "" }) {
    const style = readStyle(setting.replace(TRIMMED, ""));
    const thin = body.lines();
    const lines = fillNumbers(thin, (number, content) => gutterOf(number, style) + content);
    const trimmedAt = setting.endsWith(TRIMMED)
      ? thin.findLastIndex((text) => readNumbered(text))
      : -1;
    return trimmedAt < 0 ? lines : lines.with(trimmedAt, lines[trimmedAt]!.trimEnd());
  },

  shorthandIn(lines, setting = "") {
    // Where the host writes arrows too, the model is used to leaving them out.
    if (setting.includes("arrow")) return [];
    return lines.flatMap((text) => {
      const length = readNumbered(text)?.length ?? text.length;
      const meaning = `is a line behind its number. Leave out "${text.slice(0, length)}"`;
      return text.slice(length).trim() === ""
        ? []
        : { text: text.slice(0, length + QUOTED_CHARS), meaning };
    });
  },
};

/** Whether other lines between two runs would be taken for the lines that the numbers skip. */
function hasFalseGap(found: readonly (number | undefined)[]): boolean {
  let above = -1;
  return found.some((number, index) => {
    if (number === undefined) return false;
    const skipped = index - above;
    const isFalse = above >= 0 && skipped > 1 && number - found[above]! === skipped;
    above = index;
    return isFalse;
  });
}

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
  const hasHeader =
    [first - 1, first - 2].some((above) => cellsIn(above) === cells) && separator !== " ";
  const isRow = (number: number | undefined, index: number): boolean =>
    number === undefined || (cellsIn(index) === cells && !lines[index]!.text.includes("\t\t"));
  return (hasHeader || (cells > 2 && separator === "\t")) && found.every(isRow);
}
