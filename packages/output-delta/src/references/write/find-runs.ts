import { gutterAfter, isNumbered, type SeenLine } from "../seen-text.ts";
import type {
  Base,
  LineFacts,
  LineIndex,
  Occurrence,
  TextWithFacts,
} from "../window/line-index.ts";

/** Lines of a new result that equal lines the model already has. */
export interface Run {
  readonly start: number;
  readonly length: number;
  readonly base: Base;
  readonly baseStart: number;
  /** The `+` or `-` of a diff, which the base's lines lack; otherwise empty. */
  readonly sign: string;
}

export interface RunSearch {
  readonly target: TextWithFacts;
  readonly index: LineIndex;
  canPointAt(base: Base): boolean;
  /** Gives the line after the last that it took, or nothing to leave the run as text. */
  take(run: Run): number | undefined;
}

const MAX_CANDIDATES = 8;

/** Walks down the target, and offers `search.take` the longest known run at each place. */
export function findRuns(search: RunSearch): void {
  const { target, index } = search;
  const { facts } = target;
  const { lines } = target.seen;
  let floor = 0;
  for (let at = 0; at < facts.length; at++) {
    if (!canBeReplaced(facts[at]!)) continue;
    const { content } = lines[at]!;
    let run = longest(search, index.latest(content), { at, floor, sign: "" });
    const sign = run || isNumbered(lines[at]!) ? "" : content.charAt(0);
    if (sign === "+" || sign === "-") {
      run = longest(search, index.latest(content.slice(1)), { at, floor, sign });
    }
    if (!run) continue;
    // Skipping to the run's end, even if it is not taken, keeps the work linear.
    at = run.start + run.length - 1;
    floor = search.take(run) ?? Math.max(floor, run.start);
  }
}

interface Seed {
  readonly at: number;
  /** No run may start before this line. */
  readonly floor: number;
  readonly sign: string;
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
  return run.base.field === undefined && best.base.field !== undefined;
}

function canBeReplaced({ role }: LineFacts): boolean {
  return role === "content" || role === "heading" || role === "member";
}

function extend(target: TextWithFacts, seed: Seed, base: Base, shift: number): Run | undefined {
  const { at, floor, sign } = seed;
  // Within one text, a run repeats lines that end before it starts.
  const most = base.seen === target.seen ? -shift : target.facts.length;
  if (most <= 0) return undefined;
  const ours = target.seen.lines;
  const theirs = base.seen.lines;
  const isSame = (index: number): boolean => {
    const own = target.facts[index];
    const other = base.facts[index + shift];
    if (!own || !other || !canBeReplaced(own) || other.role === "marker") return false;
    if (own.hangsOn !== other.hangsOn) return false;
    return ours[index]!.content === sign + theirs[index + shift]!.content;
  };
  const isJoined = (index: number): boolean =>
    countsOn(ours, index) && countsOn(theirs, index + shift);
  if (!isSame(at)) return undefined;
  let start = at;
  let end = at + 1;
  while (start > floor && end - start < most && isJoined(start) && isSame(start - 1)) start--;
  while (end - start < most && isJoined(end) && isSame(end)) end++;
  return { start, length: end - start, base, baseStart: start + shift, sign };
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
