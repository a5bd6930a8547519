import { estimateTokens } from "@headroom/core";
import { dataStart, definedName } from "./definitions.ts";
import { findRuns, type Run } from "./find-runs.ts";
import { type Base, type Described, type LineFacts, LineIndex } from "./line-index.ts";
import { type Pointer, phrasesFor, writePointer } from "./notation.ts";
import { pointerTo } from "./pointer-to.ts";
import {
  ESTIMATE_TRUSTED,
  MARKER,
  type Present,
  type Rendering,
  referenceTo,
} from "./rendering.ts";
import { UNNUMBERED } from "./seen-text.ts";

/** The tokens that a pointer has to save. The harder it makes the text to read, the more. */
const LEAST_GAIN = {
  usual: 3,
  /** Close after another, so that a passage becomes a chain of them. */
  chained: 20,
  /** It takes a table's shape or a named value out of sight of its uses. */
  definitions: 20,
  /** It leaves a hole in a file that later reads cannot point at. */
  withinFile: 40,
} as const;
const LEAST_POINTER_TOKENS = 14;
const MAX_KEPT_SHAPE_CHARS = 300;
const CHAIN_GAP_LINES = 2;
const MAX_COUNTED_TOKENS = 400;

interface Taken {
  readonly run: Run;
  readonly pointer: Pointer;
  readonly gain: number;
}

export interface WithPointers extends Rendering {
  /** The base of the longest pointer. */
  readonly mainBase: Base;
}

/** Every run that the model already has, as a pointer, where that pays. */
export function withPointers(
  target: Described,
  index: LineIndex,
  present: Present,
): WithPointers | undefined {
  const earlier = toEarlierTexts(target, index, present);
  const taken = earlier.concat(withinFile(target, earlier, present));
  return taken.length > 0
    ? render(
        target,
        taken.sort((left, right) => left.run.start - right.run.start),
        present,
      )
    : undefined;
}

function toEarlierTexts(target: Described, index: LineIndex, present: Present): Taken[] {
  const { bodyStart, turn } = present;
  const definitionsEnd = dataStart(target, bodyStart) - 1;
  // The last definition stays, so that no pointer runs on into the data. So does a table's shape,
  // which names the columns, unless it is too long to take in anyway.
  const mayGo = (at: number): boolean => {
    const { content } = target.seen.lines[at]!;
    return definedName(content) !== undefined || content.length > MAX_KEPT_SHAPE_CHARS;
  };
  const facts = target.facts.map(
    (own, at): LineFacts =>
      at >= bodyStart && at < definitionsEnd && mayGo(at) ? { ...own, role: "content" } : own,
  );
  return takeRuns({ seen: target.seen, facts }, index, present, {
    canPointAt: (base) => base.field !== undefined || base.turn.call !== turn.call,
    leastGain: ({ start }) => (start < definitionsEnd ? LEAST_GAIN.definitions : LEAST_GAIN.usual),
  });
}

/** Blocks that a numbered file has twice. In other text, the engines have found those. */
function withinFile(
  { seen, facts: all }: Described,
  taken: readonly Taken[],
  present: Present,
): Taken[] {
  if (!seen.lines.some(({ number }) => number !== UNNUMBERED)) return [];
  const facts = all.map((own, at) => (seen.lines[at]!.number === UNNUMBERED ? MARKER : own));
  for (const { run } of taken) facts.fill(MARKER, run.start, run.start + run.length);
  const own: Base = { seen, facts, turn: present.turn, field: undefined };
  const index = new LineIndex();
  index.add(own);
  return takeRuns(own, index, present, {
    canPointAt: () => true,
    leastGain: () => LEAST_GAIN.withinFile,
    onTaken: ({ start, length }) => facts.fill(MARKER, start, start + length),
  });
}

interface Rules {
  canPointAt(base: Base): boolean;
  leastGain(run: Run): number;
  onTaken?(run: Run): void;
}

function takeRuns(target: Described, index: LineIndex, present: Present, rules: Rules): Taken[] {
  const taken: Taken[] = [];
  let end = Number.NEGATIVE_INFINITY;
  const leastGain = (run: Run): number =>
    Math.max(rules.leastGain(run), run.start - end <= CHAIN_GAP_LINES ? LEAST_GAIN.chained : 0);
  findRuns({
    target,
    index,
    canPointAt: rules.canPointAt,
    take(found) {
      const least = leastGain(found) + LEAST_POINTER_TOKENS;
      if (tokensOf(target, found, least) < least) return undefined;
      const [run, pointer] = pointerTo(found, target, present) ?? [];
      if (!run || !pointer) return undefined;
      const cost = estimateTokens(writePointer(pointer));
      const gain = tokensOf(target, run, cost + MAX_COUNTED_TOKENS) - cost;
      if (gain < leastGain(run)) return undefined;
      taken.push({ run, pointer, gain });
      rules.onTaken?.(run);
      end = run.start + run.length;
      return end;
    },
  });
  return taken;
}

function tokensOf({ seen }: Described, { start, length }: Run, enough: number): number {
  let tokens = 0;
  for (let index = start; index < start + length && tokens < enough; index++) {
    tokens += (estimateTokens(seen.lines[index]!.content) + 0.5) * ESTIMATE_TRUSTED;
  }
  return tokens;
}

function render(target: Described, taken: readonly Taken[], present: Present): WithPointers {
  const lines: string[] = [];
  const facts: LineFacts[] = [];
  let copied = present.bodyStart;
  const copyUpTo = (end: number): void => {
    for (; copied < end; copied++) {
      const { gutter, content } = target.seen.lines[copied]!;
      lines.push(gutter + content);
      facts.push(target.facts[copied]!);
    }
  };
  // Where each run's base is in the text as sent. That of a block of this file has moved up.
  const sentLines = new Map<number, number>();
  const references = taken.map(({ run, pointer }) => {
    for (let at = copied; at < run.start; at++) sentLines.set(at, lines.length + at - copied + 1);
    copyUpTo(run.start);
    const from =
      1 + (run.base.seen === target.seen ? sentLines.get(run.baseStart)! : run.baseStart);
    const reference = referenceTo(run.base, present, lines.length, [from, from + run.length - 1]);
    lines.push(writePointer(pointer));
    facts.push(MARKER);
    copied += run.length;
    return reference;
  });
  copyUpTo(target.facts.length);
  return {
    lines,
    facts,
    references,
    phrases: [...new Set(taken.flatMap(({ pointer }) => phrasesFor(pointer)))],
    gain: taken.reduce((sum, { gain }) => sum + gain, 0),
    mainBase: taken.reduce((best, other) => (other.run.length > best.run.length ? other : best)).run
      .base,
  };
}
