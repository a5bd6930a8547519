import { classifyBlock } from "../classify.ts";
import { corrupt, type Engine, isFreeProse, type Line, line } from "../engine.ts";
import { UNKNOWN } from "../origin/origin.ts";

const MIN_LINE_CHARS = 400;
const MIN_BREAKS = 12;
const OPEN = /^\[one line, split at (\\+n):\]$/;
const CLOSE = "[end of line]";
/** A line break escaped once, twice or three times over. */
const ESCAPED_BREAKS = [1, 2, 4].map((backslashes) => ({
  spelling: `${"\\".repeat(backslashes)}n`,
  pattern: new RegExp(`(?<!\\\\)\\\\{${backslashes}}n`),
}));

/** Unfolds text that was printed as a string literal, so that the other engines see its lines. */
export const escapes: Engine = {
  id: "escapes",
  reads: ["prose"],

  encode(lines) {
    if (!lines.some(isFolded) || lines.some(({ text }) => isMarker(text))) return undefined;
    const unfolded = lines.flatMap((source) => (isFolded(source) ? unfold(source) : source));
    if (unfolded.length === lines.length) return undefined;
    return { lines: unfolded, words: "escaped line breaks are shown as real ones" };
  },

  decode(body) {
    const lines = body.lines();
    const folded: string[] = [];
    for (let index = 0; index < lines.length; index++) {
      const spelling = OPEN.exec(lines[index]!)?.[1];
      const end = spelling ? lines.indexOf(CLOSE, index) : index;
      if (end < 0) throw corrupt("an unfolded line has no end");
      folded.push(spelling ? lines.slice(index + 1, end).join(spelling) : lines[index]!);
      index = end;
    }
    return folded;
  },
};

function isMarker(text: string): boolean {
  return text === CLOSE || OPEN.test(text);
}

function isFolded(source: Line): boolean {
  return source.text.length > MIN_LINE_CHARS && isFreeProse(source) && source.text.includes("\\n");
}

function unfold(source: Line): Line[] {
  const { spelling, parts } = ESCAPED_BREAKS.map(({ spelling, pattern }) => ({
    spelling,
    parts: source.text.split(pattern),
  })).reduce((best, other) => (other.parts.length > best.parts.length ? other : best));
  if (parts.length <= MIN_BREAKS || parts.some(isMarker)) return [source];
  const open = line(`[one line, split at ${spelling}:]`, "fixed", "marker");
  return [open].concat(classifyBlock(parts.join("\n"), UNKNOWN), line(CLOSE, "fixed", "marker"));
}
