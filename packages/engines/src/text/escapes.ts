import { UNKNOWN } from "@headroom/core";
import { classifyBlock } from "../classify.ts";
import { corrupt, type Engine, isFreeProse, type Line, line } from "../engine.ts";
import { headingsIn } from "../shorthand.ts";

const MIN_LINE_CHARS = 200;
const MIN_ESCAPED_BREAKS = 13;
const BREAKS_PER_STRAY = 4;
const MIN_RETURNS = 6;
const OPEN = /^\[one line, split at (\\{1,4}n|CR):\]$/;
const CLOSE = "[end of line]";
const RETURN = "CR";
const BACKSLASHES = /\\+/g;
/** What follows the backslash of an escape. */
const ESCAPED = /^(?:[nrtbfve0"'`/$ ]|u[\da-fA-F]{4}|u\{|U000|x[\da-fA-F]{2}|$)/;
/** How a Windows path begins, up to its first backslash: `C:`, `%HOME%`, `.` or `..`. */
const PATH_ROOT = /(?:(?:^|[\s;="'(,])(?:[A-Za-z]:|\.\.?)|%\w{1,30}%)$/;

const REST_OF_PATH = /[^\s"']*/y;

/** Unfolds a string literal, or a line that a progress bar rewrote, so that other engines see lines. */
export const escapes: Engine = {
  id: "escapes",
  reads: ["prose"],

  encode(lines) {
    if (!lines.some(mayBeFolded) || lines.some(({ text }) => isMarker(text))) return undefined;
    const spellings = new Set<string>();
    const unfolded = lines.flatMap((source) => {
      const fold = mayBeFolded(source)
        ? (atReturns(source.text) ?? atEscapes(source.text))
        : undefined;
      if (!fold || fold.parts.some(isMarker)) return source;
      spellings.add(fold.spelling);
      const open = line(`[one line, split at ${fold.spelling}:]`, "fixed", "marker");
      return [open].concat(
        classifyBlock(fold.parts.join("\n"), UNKNOWN),
        line(CLOSE, "fixed", "marker"),
      );
    });
    const phrases = [...spellings].map((spelling) =>
      spelling === RETURN
        ? "carriage returns are shown as line breaks"
        : "escaped line breaks are shown as real ones",
    );
    return phrases.length === 0
      ? undefined
      : { lines: unfolded, words: [...new Set(phrases)].join("; ") };
  },

  decode(body, { version }) {
    const lines = body.lines();
    const folded: string[] = [];
    for (let index = 0; index < lines.length; index++) {
      const stated = OPEN.exec(lines[index]!)?.[1];
      const spelling = stated !== RETURN ? stated : version > 1 && "\r";
      const end = spelling ? lines.indexOf(CLOSE, index) : index;
      if (end < 0) throw corrupt("an unfolded line has no end");
      folded.push(spelling ? lines.slice(index + 1, end).join(spelling) : lines[index]!);
      index = end;
    }
    return folded;
  },

  shorthandIn: (lines) => headingsIn(lines, OPEN, "says that the lines below it were one"),
};

interface Fold {
  readonly spelling: string;
  readonly parts: string[];
}

function isMarker(text: string): boolean {
  return text === CLOSE || OPEN.test(text);
}

function mayBeFolded(source: Line): boolean {
  const { text } = source;
  return (
    text.length > MIN_LINE_CHARS &&
    isFreeProse(source) &&
    (text.includes("\\n") || text.includes("\r"))
  );
}

function atReturns(text: string): Fold | undefined {
  const parts = text.split("\r");
  return parts.length > MIN_RETURNS ? { spelling: RETURN, parts } : undefined;
}

/**
 * A line break may be escaped once, twice or three times over. It is one only where the other
 * backslashes at its level are escapes too, which in `C:\Users\nick` they are not.
 */
function atEscapes(text: string): Fold | undefined {
  const levels = [1, 2, 4].map((level) => ({
    level,
    offsets: [] as number[],
    strays: 0,
    pathEnd: 0,
  }));
  for (const { index, 0: run } of text.matchAll(BACKSLASHES)) {
    const found = levels.find(({ level }) => level === run.length);
    if (!found) continue;
    const after = text.slice(index + run.length, index + run.length + 5);
    if (index < found.pathEnd) found.strays++;
    else if (!ESCAPED.test(after) || PATH_ROOT.test(text.slice(Math.max(0, index - 32), index))) {
      found.strays++;
      REST_OF_PATH.lastIndex = index;
      found.pathEnd = index + REST_OF_PATH.exec(text)![0].length;
    } else if (after[0] === "n") found.offsets.push(index);
  }
  const [best] = levels
    .filter(
      ({ offsets, strays }) => offsets.length >= MIN_ESCAPED_BREAKS + strays * BREAKS_PER_STRAY,
    )
    .sort((left, right) => right.offsets.length - left.offsets.length);
  if (!best || !/["' ]/.test(text)) return undefined;
  const { level, offsets } = best;
  const parts = [...offsets, text.length].map((end, at) =>
    text.slice(at === 0 ? 0 : offsets[at - 1]! + level + 1, end),
  );
  return { spelling: `${"\\".repeat(level)}n`, parts };
}
