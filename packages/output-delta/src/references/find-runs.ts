import { codeAt, lengthOf } from "@headroom/core";
import type { SentLine } from "@headroom/types";
import { hashLine } from "./line-hashes.ts";
import { type Base, canBeBase, type LineIndex } from "./line-index.ts";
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

interface Search {
  readonly target: Matchable;
  readonly index: LineIndex;
  /** No run may start before this line. */
  floor: number;
  /** Runs are measured by hash, until two different lines are seen to share one. */
  trustsHashes: boolean;
}

const MAX_CANDIDATES = 8;
const MIN_RUN_CHARS = 150;
const MIN_RUN_LINES = 2;
const PLUS = 43;
const MINUS = 45;

/** Offers each longest run in turn. A run that `take` refuses stays as text. */
export function findRuns(target: Matchable, index: LineIndex, take: (run: Run) => boolean): void {
  const search: Search = { target, index, floor: 0, trustsHashes: true };
  for (let at = 0; at < target.lines.length; at++) {
    if (!canBeReplaced(target.lines[at]!)) continue;
    let best = longest(search, at, target.hashes[at]!, "");
    const { text } = target.lines[at]!;
    const first = best || target.gutterLength(at) ? 0 : codeAt(text, 0);
    if (first === PLUS || first === MINUS) {
      best = longest(search, at, hashLine(text.slice(1)), text[0]!);
    }
    if (!best || best.length < MIN_RUN_LINES || charsOf(target, best) < MIN_RUN_CHARS) continue;
    if (search.trustsHashes && !hasSameText(target, best)) {
      search.trustsHashes = false;
      at--;
      continue;
    }
    const run = trim(target, best);
    // Going on from its end, taken or not, keeps the work linear.
    at = Math.max(at, best.start + best.length - 1);
    search.floor = run.length >= MIN_RUN_LINES && take(run) ? run.start + run.length : at + 1;
  }
}

function longest(search: Search, at: number, hash: number, sign: string): Run | undefined {
  const { index } = search;
  let best: Run | undefined;
  let occurrence = index.latest(hash);
  for (let tried = 0; occurrence && tried < MAX_CANDIDATES; tried++) {
    const run = extend(search, at, index.baseOf(occurrence), index.lineOf(occurrence), sign);
    if (run && run.length > (best?.length ?? 0)) best = run;
    occurrence = index.before(occurrence);
  }
  return best;
}

function canBeReplaced({ role }: SentLine): boolean {
  return role === "content" || role === "heading" || role === "member";
}

function extend(
  { target, floor, trustsHashes }: Search,
  at: number,
  base: Base,
  baseAt: number,
  sign: string,
): Run | undefined {
  const source = base.matchable;
  const shift = baseAt - at;
  const isSame = (index: number): boolean => {
    if (index + shift < 0 || index + shift >= source.lines.length) return false;
    const isAlike =
      trustsHashes && sign === ""
        ? target.hashes[index] === source.hashes[index + shift]
        : target.content(index) === sign + source.content(index + shift);
    if (!isAlike) return false;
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

function hasSameText(target: Matchable, { start, length, base, baseStart, sign }: Run): boolean {
  for (let offset = 0; offset < length && !sign; offset++) {
    if (target.content(start + offset) !== base.matchable.content(baseStart + offset)) return false;
  }
  return true;
}

function charsOf({ lines }: Matchable, { start, length }: Run): number {
  let chars = 0;
  for (let index = start; index < start + length && chars < MIN_RUN_CHARS; index++) {
    chars += lengthOf(lines[index]!.text) + 1;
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
  if (run.base.matchable.gutterLength(run.baseStart) === 0) {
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
