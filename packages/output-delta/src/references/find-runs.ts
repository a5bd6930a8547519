import type { Base, Described, LineFacts, LineIndex, Occurrence } from "./line-index.ts";
import { isNumbered, type SeenLine } from "./seen-text.ts";
import { withoutTiming } from "./timings.ts";

/** Lines of a new result that equal lines the model already has. */
export interface Run {
  readonly start: number;
  readonly length: number;
  readonly base: Base;
  readonly baseStart: number;
  /** The `+` or `-` of a diff, which the base's lines lack; otherwise empty. */
  readonly sign: string;
  /** How many of the lines differ in their duration. */
  readonly retimed: number;
}

export interface RunSearch {
  readonly target: Described;
  readonly index: LineIndex;
  canPointAt(base: Base): boolean;
  /** Gives the line after the last that it took, or nothing to leave the run as text. */
  take(run: Run): number | undefined;
}

const MAX_CANDIDATES = 8;
/** A few new durations read better in their own lines, and a list of mostly old ones reads badly. */
const MIN_RETIMED_LINES = 4;
const MIN_RETIMED_SHARE = 0.25;
const NO_FILE_TEXT = new Set(["prose", "row", "aligned"]);

/** Offers each longest run in turn. */
export function findRuns(search: RunSearch): void {
  const { target, index } = search;
  const { facts } = target;
  const { lines } = target.seen;
  let floor = 0;
  let exactUntil = 0;
  for (let at = 0; at < facts.length; at++) {
    if (!canBeReplaced(facts[at]!)) continue;
    const { content } = lines[at]!;
    const place = index.latest(content, facts[at]!);
    let run = place && longest(search, place, { at, floor, sign: "", mayRetime: at >= exactUntil });
    if (run?.retimed && run.retimed < Math.max(MIN_RETIMED_LINES, run.length * MIN_RETIMED_SHARE)) {
      exactUntil = run.start + run.length;
      run = longest(search, place, { at, floor, sign: "", mayRetime: false });
    }
    const sign = run || isNumbered(lines[at]!) ? "" : content.charAt(0);
    if (sign === "+" || sign === "-") {
      const unsigned = index.latest(content.slice(1), facts[at]!);
      run = longest(search, unsigned, { at, floor, sign, mayRetime: false });
    }
    if (!run) continue;
    // Going on from its end, taken or not, keeps the work linear.
    at = run.start + run.length - 1;
    floor = search.take(run) ?? Math.max(floor, run.start);
  }
}

interface Seed {
  readonly at: number;
  /** No run may start before this line. */
  readonly floor: number;
  readonly sign: string;
  readonly mayRetime: boolean;
}

function longest(
  { target, canPointAt }: RunSearch,
  place: Occurrence | undefined,
  seed: Seed,
): Run | undefined {
  let best: Run | undefined;
  for (let tried = 0; place && tried < MAX_CANDIDATES; tried++, place = place.earlier) {
    const run = extend(target, seed, place.base, place.index - seed.at);
    if (run && isBetter(run, best) && canPointAt(run.base)) best = run;
  }
  return best;
}

/** Of two equal runs, one in a result is easier to find than one in a call's input. */
function isBetter(run: Run, best: Run | undefined): boolean {
  if (!best || run.length !== best.length) return run.length > (best?.length ?? 0);
  if (run.retimed !== best.retimed) return run.retimed < best.retimed;
  return run.base.field === undefined && best.base.field !== undefined;
}

function canBeReplaced({ role }: LineFacts): boolean {
  return role === "content" || role === "heading" || role === "member";
}

function extend(target: Described, seed: Seed, base: Base, shift: number): Run | undefined {
  const { at, floor, sign, mayRetime } = seed;
  // Within one text, a run repeats lines that end before it starts.
  const most = base.seen === target.seen ? -shift : target.facts.length;
  if (most <= 0) return undefined;
  const ours = target.seen.lines;
  const theirs = base.seen.lines;
  let retimed = 0;
  const isSame = (index: number): boolean => {
    const own = target.facts[index];
    const other = base.facts[index + shift];
    if (!own || !other || !canBeReplaced(own) || other.role === "marker") return false;
    if (own.hangsOn !== other.hangsOn) return false;
    const text = ours[index]!.content;
    const before = theirs[index + shift]!.content;
    if (text === sign + before) return true;
    const isRetimed =
      mayRetime &&
      NO_FILE_TEXT.has(own.kind ?? "") &&
      withoutTiming(text, own.hangsOn) === withoutTiming(before, own.hangsOn);
    if (isRetimed) retimed++;
    return isRetimed;
  };
  const isJoined = (index: number): boolean =>
    countsOn(ours, index) && countsOn(theirs, index + shift);
  if (!isSame(at)) return undefined;
  let start = at;
  let end = at + 1;
  while (start > floor && end - start < most && isJoined(start) && isSame(start - 1)) start--;
  while (end - start < most && isJoined(end) && isSame(end)) end++;
  return { start, length: end - start, base, baseStart: start + shift, sign, retimed };
}

/** Whether a line's gutter is what a decoder makes by counting on from the one above. */
function countsOn(lines: readonly SeenLine[], index: number): boolean {
  if (index <= 0 || index >= lines.length) return false;
  const above = lines[index - 1]!;
  const below = lines[index]!;
  if (!isNumbered(above) || !isNumbered(below)) return above.number === below.number;
  if (below.number !== above.number + 1) return false;
  if (!above.gutter) return true;
  const isPadded = above.gutter < "1" || below.gutter < "1";
  return isPadded
    ? below.gutter === gutterAfter(above.gutter, 1)
    : below.gutter.at(-1) === above.gutter.at(-1);
}

/** The gutter of the line `distance` lines below one with this gutter. */
export function gutterAfter(gutter: string, distance: number): string {
  const number = String(Number(gutter.slice(0, -1)) + distance);
  return number.padStart(gutter.length - 1, gutter[0] === "0" ? "0" : " ") + gutter.at(-1);
}
