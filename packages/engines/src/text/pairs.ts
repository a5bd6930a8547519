import { estimateTokens } from "@headroom/core";
import { HOLE } from "../affixes.ts";
import { type Engine, isFreeProse, type Line, line } from "../engine.ts";
import { isWholePiece } from "../seams.ts";
import { headingsIn } from "../shorthand.ts";
import { decodeSections } from "./sections.ts";

const HEADING = /^\[(\d{1,9}) times, two lines:\]$/;
const END = "[end]";
const MIN_VALUE_CHARS = 6;
const MAX_LINE_CHARS = 400;
const MIN_PAIRS = 3;
const HEADING_TOKENS = 10;
const MIN_SAVING = 30;

/** Two lines with a hole each, which one value fills. */
type Pattern = readonly [first: string, second: string];

/** States once the two lines that a tool prints for each item: it started, and how it ended. */
export const pairs: Engine = {
  id: "pairs",
  reads: ["prose"],
  isIntricate: true,

  encode(lines) {
    const paired: Line[] = [];
    let copied = 0;
    let saving = 0;
    for (let start = 0; start + 2 * MIN_PAIRS <= lines.length; start++) {
      const pattern = patternAt(lines, start);
      if (!pattern) continue;
      const values: string[] = [];
      for (
        let value = valueAt(lines, start, pattern);
        value;
        value = valueAt(lines, start + 2 * values.length, pattern)
      ) {
        values.push(value);
      }
      if (values.length < MIN_PAIRS) continue;
      const hangsOn = pattern.join("\n");
      const gain =
        (estimateTokens(hangsOn) - 2) * (values.length - 1) +
        estimateTokens(values.join("\n")) -
        values.length -
        HEADING_TOKENS;
      if (gain <= 0) continue;
      saving += gain;
      while (copied < start) paired.push(lines[copied++]!);
      paired.push(line(`[${values.length} times, two lines:]`, "fixed", "definition"));
      for (const text of pattern) paired.push(line(text, "fixed", "definition"));
      for (const value of values) paired.push(line(value, "prose", "member", hangsOn));
      paired.push(line(END, "fixed", "member", hangsOn));
      copied += 2 * values.length;
      start = copied - 1;
    }
    if (saving < MIN_SAVING || lines.some(({ text }) => HEADING.test(text))) return undefined;
    return {
      lines: paired.concat(lines.slice(copied)),
      words: `each line after the two fills the ${HOLE} of both`,
    };
  },

  decode(body) {
    return decodeSections(body.lines(), HEADING, ([, count], section) => {
      const pattern = section.take(2);
      const values = section.take(Number(count));
      section.skip(END);
      return values.flatMap((value) => pattern.map((text) => fill(text, value)));
    });
  },

  shorthandIn: (lines) =>
    headingsIn(lines, HEADING, "heads two lines whose … each line below them fills"),
};

/** The value is the last word of the first line, and stands whole in the second. */
function patternAt(lines: readonly Line[], start: number): Pattern | undefined {
  const [first, second] = [lines[start]!.text, lines[start + 1]!.text];
  const from = first.lastIndexOf(" ") + 1;
  if (from === 0 || first.length - from < MIN_VALUE_CHARS || first.length > MAX_LINE_CHARS)
    return undefined;
  if (!isFreeProse(lines[start]) || !lines[start + 2]!.text.startsWith(first.slice(0, from)))
    return undefined;
  const at = second.length > MAX_LINE_CHARS ? -1 : second.indexOf(first.slice(from));
  const end = at + first.length - from;
  if (at < 0 || first === second || (first + second).includes(HOLE)) return undefined;
  return [first.slice(0, from) + HOLE, second.slice(0, at) + HOLE + second.slice(end)];
}

function valueAt(lines: readonly Line[], at: number, pattern: Pattern): string | undefined {
  if (!isFreeProse(lines[at]) || !isFreeProse(lines[at + 1])) return undefined;
  const value = lines[at]!.text.slice(pattern[0].length - HOLE.length);
  const fills = (text: string, offset: number): boolean => {
    const whole = lines[at + offset]!.text;
    const hole = text.indexOf(HOLE);
    return fill(text, value) === whole && isWholePiece(whole, hole, hole + value.length);
  };
  return pattern.every(fills) ? value : undefined;
}

function fill(text: string, value: string): string {
  return text.replace(HOLE, () => value);
}
