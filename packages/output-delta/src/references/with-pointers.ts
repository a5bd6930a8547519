import { estimateTokens } from "@headroom/core";
import { findRuns, type Run } from "./find-runs.ts";
import type { Base, Described, LineFacts, LineIndex } from "./line-index.ts";
import { PHRASES, type Pointer, UNCHANGED, writePointer } from "./notation.ts";
import { firstQuote, isFindable, lastQuote } from "./quotes.ts";
import {
  ESTIMATE_TRUSTED,
  MARKER,
  type Present,
  type Reference,
  type Rendering,
  referenceTo,
} from "./rendering.ts";
import { UNNUMBERED } from "./seen-text.ts";
import { atLastNumber } from "./timings.ts";

const MIN_RUN_CHARS = 80;
const MIN_GAIN = 6;
/** A passage that is a chain of small pointers is hard to read, so each link has to save more. */
const MIN_CHAINED_GAIN = 20;
const CHAIN_GAP_LINES = 2;
/** A reader takes in this many lines at a glance. Past it, the last one is quoted too. */
const MAX_LINES_TO_COUNT = 4;
const MAX_STARTS_TRIED = 8;
const MAX_COUNTED_TOKENS = 400;

export interface WithPointers extends Rendering {
  /** The base of the longest pointer. */
  readonly mainBase: Base | undefined;
}

/** Every run that the model already has, as a pointer, where that pays. */
export function withPointers(target: Described, index: LineIndex, present: Present): WithPointers {
  const lines: string[] = [];
  const facts: LineFacts[] = [];
  const references: Reference[] = [];
  const phrases = new Set<string>([PHRASES.pointer]);
  let longest: Run | undefined;
  let copied = present.bodyStart;
  let gain = 0;
  const copyUpTo = (end: number): void => {
    for (; copied < end; copied++) {
      const { gutter, content } = target.seen.lines[copied]!;
      lines.push(gutter + content);
      facts.push(target.facts[copied]!);
    }
  };

  findRuns({
    target,
    index,
    canPointAt: ({ turn, field }) => field !== undefined || turn.call !== present.turn.call,
    take(found) {
      const [run, pointer] = pointerTo(found, target, present) ?? [];
      if (!run || !pointer) return undefined;
      const text = writePointer(pointer);
      const cost = estimateTokens(text);
      const saved = tokensOf(target, run, cost + MAX_COUNTED_TOKENS) - cost;
      const isChained = longest && run.start - copied <= CHAIN_GAP_LINES;
      if (saved < (isChained ? MIN_CHAINED_GAIN : MIN_GAIN)) return undefined;

      copyUpTo(run.start);
      const range: [number, number] = [run.baseStart + 1, run.baseStart + run.length];
      references.push(referenceTo(run.base, present, lines.length, range));
      lines.push(text);
      facts.push(MARKER);
      if (pointer.times) phrases.add(PHRASES.times);
      if (run.length > (longest?.length ?? 0)) longest = run;
      gain += saved;
      copied += run.length;
      return copied;
    },
  });
  if (longest) copyUpTo(target.facts.length);
  return { lines, facts, references, phrases: [...phrases], gain, mainBase: longest?.base };
}

function tokensOf({ seen }: Described, { start, length }: Run, enough: number): number {
  let tokens = 0;
  for (let index = start; index < start + length && tokens < enough; index++) {
    tokens += (estimateTokens(seen.lines[index]!.content) + 0.5) * ESTIMATE_TRUSTED;
  }
  return tokens;
}

/** The pointer to as much of a run as a reader can find, with that much of the run. */
function pointerTo(found: Run, target: Described, present: Present): [Run, Pointer] | undefined {
  const { base, sign } = found;
  const shift = found.baseStart - found.start;
  const end = endOf(found, target);
  if (!hasEnoughText(target, found.start, end)) return undefined;
  const call = present.nameOf(base.turn.call);
  if (!call) return undefined;
  const { outputs } = base.turn.call;
  const earlier = base.field === undefined ? outputs.slice(0, outputs.indexOf(base.seen)) : [];

  for (let start = found.start; start < Math.min(end, found.start + MAX_STARTS_TRIED); start++) {
    const first = firstQuote(base.seen, start + shift, earlier);
    const { number } = base.seen.lines[start + shift]!;
    if (first === undefined) continue;
    const run = { ...found, start, length: end - start, baseStart: start + shift };
    const isNumbered = number !== UNNUMBERED;
    const needsLast = !isNumbered && run.length > MAX_LINES_TO_COUNT;
    const pointer = {
      call,
      field: base.field,
      lead: target.seen.lines[start]!.gutter || sign,
      number: isNumbered ? number : undefined,
      count: run.length,
      first,
      last: needsLast ? lastQuote(base.seen, end - 1 + shift) : undefined,
      times: found.retimed > 0 ? timesOf(run, target) : undefined,
    };
    return [run, pointer];
  }
  return undefined;
}

/** A run ends on a line that a reader can find, and takes no heading from lines that stay. */
function endOf({ start, length, base, baseStart }: Run, { seen, facts }: Described): number {
  let end = start + length;
  if (base.seen.lines[baseStart]!.number === UNNUMBERED) {
    const mayEnd = (at: number): boolean =>
      isFindable(seen.lines[at]!.content) || facts[at]!.role === "member";
    while (end > start && !mayEnd(end - 1)) end--;
  }
  if (facts[end]?.role !== "member") return end;
  let heading = end - 1;
  while (heading >= start && facts[heading]!.role === "member") heading--;
  return heading >= start && facts[heading]!.role === "heading" ? heading : end;
}

function hasEnoughText({ seen }: Described, start: number, end: number): boolean {
  let chars = 0;
  for (let index = start; index < end && chars < MIN_RUN_CHARS; index++) {
    chars += seen.lines[index]!.content.length + 1;
  }
  return chars >= MIN_RUN_CHARS;
}

function timesOf({ start, length, base, baseStart }: Run, { seen }: Described): string[] {
  return seen.lines
    .slice(start, start + length)
    .map(({ content }, offset) =>
      content === base.seen.lines[baseStart + offset]!.content
        ? UNCHANGED
        : atLastNumber(content)!.time,
    );
}
