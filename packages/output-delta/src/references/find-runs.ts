import { codeAt, type SentLine } from "@headroom/types";
import { hashLine } from "./line-hashes.ts";
import { type Base, canBeBase, type LineIndex, type Occurrence } from "./line-index.ts";
import type { Matchable } from "./matchable.ts";

/** Lines of a new result that equal lines the model already has. */
export interface Run {
  readonly start: number;
  readonly length: number;
  readonly base: Base;
  readonly baseStart: number;
  /** The `+` or `-` of a diff, which the base's lines lack; otherwise empty. */
  readonly sign: string;
}

const MAX_CANDIDATES = 8;
const MIN_RUN_CHARS = 150;
const MIN_RUN_LINES = 2;
const PLUS = 43;
const MINUS = 45;

/** Offers each longest run in turn. A run that `take` refuses stays as text. */
export function findRuns(target: Matchable, index: LineIndex, take: (run: Run) => boolean): void {
  let floor = 0;
  for (let at = 0; at < target.lines.length; at++) {
    if (!canBeReplaced(target.lines[at]!)) continue;
    let best = longest(target, at, floor, index.latest(target.hashes[at]!), "");
    const { text } = target.lines[at]!;
    const first = best || target.gutterLengths[at] ? 0 : codeAt(text, 0);
    if (first === PLUS || first === MINUS) {
      best = longest(target, at, floor, index.latest(hashLine(text.slice(1))), text[0]!);
    }
    if (!best || best.length < MIN_RUN_LINES || charsOf(target, best) < MIN_RUN_CHARS) continue;
    const run = trim(target, best);
    // Going on from its end, taken or not, keeps the work linear.
    at = Math.max(at, best.start + best.length - 1);
    floor = run.length >= MIN_RUN_LINES && take(run) ? run.start + run.length : at + 1;
  }
}

function longest(
  target: Matchable,
  at: number,
  floor: number,
  latest: Occurrence | undefined,
  sign: string,
): Run | undefined {
  let best: Run | undefined;
  let occurrence = latest;
  for (let tried = 0; occurrence && tried < MAX_CANDIDATES; tried++) {
    const run = extend(target, at, floor, occurrence, sign);
    if (run && run.length > (best?.length ?? 0)) best = run;
    occurrence = occurrence.earlier;
  }
  return best;
}

function canBeReplaced({ role }: SentLine): boolean {
  return role === "content" || role === "heading" || role === "member";
}

function extend(
  target: Matchable,
  at: number,
  floor: number,
  occurrence: Occurrence,
  sign: string,
): Run | undefined {
  const { base } = occurrence;
  const source = base.matchable;
  const shift = occurrence.at - at;
  const isSame = (index: number): boolean => {
    if (index + shift < 0 || index + shift >= source.lines.length) return false;
    if (!sign && target.hashes[index] !== source.hashes[index + shift]) return false;
    if (target.content(index) !== sign + source.content(index + shift)) return false;
    const ours = target.lines[index]!;
    const theirs = source.lines[index + shift]!;
    return ours.hangsOn === theirs.hangsOn && canBeReplaced(ours) && canBeBase(theirs);
  };
  const isJoined = (index: number): boolean =>
    target.continues(index) && source.continues(index + shift);
  if (!isSame(at)) return undefined;
  let start = at;
  let end = at + 1;
  while (start > floor && isSame(start - 1) && isJoined(start)) start--;
  while (end < target.lines.length && isSame(end) && isJoined(end)) end++;
  return { start, length: end - start, base, baseStart: start + shift, sign };
}

function charsOf({ lines }: Matchable, { start, length }: Run): number {
  let chars = 0;
  for (let index = start; index < start + length && chars < MIN_RUN_CHARS; index++) {
    chars += lines[index]!.text.length + 1;
  }
  return chars;
}

/** A run starts on a line that a reader can find, and takes no heading from lines that stay. */
function trim(target: Matchable, run: Run): Run {
  const { lines } = target;
  const isFindable = (index: number): boolean =>
    /[\p{L}\d].*[\p{L}\d]/u.test(target.content(index));
  let { start } = run;
  let end = start + run.length;
  while (start < end && !isFindable(start)) start++;
  // With no gutter to go by, the reader needs the last line too.
  if (run.base.matchable.gutterLengths[run.baseStart] === 0) {
    while (end > start && !isFindable(end - 1) && lines[end - 1]!.role !== "member") end--;
  }
  if (lines[end]?.role === "member") {
    let heading = end - 1;
    while (heading >= start && lines[heading]!.role === "member") heading--;
    if (heading >= start && lines[heading]!.role === "heading") end = heading;
  }
  const { base, sign } = run;
  return { start, length: end - start, base, baseStart: run.baseStart + start - run.start, sign };
}
