import { estimateTokens } from "@headroom/core";
import { dataStart, definedName } from "./definitions.ts";
import { findRuns, type Run } from "./find-runs.ts";
import { layOut, type Taken, type WithPointers } from "./lay-out.ts";
import { type Base, type Described, LineIndex } from "./line-index.ts";
import { phrasesFor, writePointer } from "./notation.ts";
import { pointerTo } from "./pointer-to.ts";
import { ESTIMATE_TRUSTED, MARKER, type Present } from "./rendering.ts";
import { isNumbered } from "./seen-text.ts";
import { toStrings } from "./to-strings.ts";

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
const LEAST_POINTER_TOKENS = 16;
const MAX_KEPT_SHAPE_CHARS = 300;
const CHAIN_GAP_LINES = 2;
const MAX_COUNTED_TOKENS = 400;

/** Every run that the model already has, as a pointer, where that pays. */
export function withPointers(
  target: Described,
  index: LineIndex,
  present: Present,
): WithPointers | undefined {
  const earlier = toEarlierTexts(target, index, present);
  const taken = earlier.concat(
    withinFile(target, earlier, present),
    toStrings(target, earlier, index, present),
  );
  return taken.length > 0
    ? layOut(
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
    const isLong = content.length > MAX_KEPT_SHAPE_CHARS;
    return (
      target.facts[at]!.role === "definition" && (isLong || definedName(content) !== undefined)
    );
  };
  const facts = [...target.facts];
  for (let at = bodyStart; at < definitionsEnd; at++) {
    if (mayGo(at)) facts[at] = { ...facts[at]!, role: "content" };
  }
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
  const { lines } = seen;
  if (!lines.some(isNumbered)) return [];
  const facts = all.map((own, at) => (isNumbered(lines[at]!) ? own : MARKER));
  for (const { run } of taken) facts.fill(MARKER, run.start, run.start + run.length);
  const own: Base = { turn: present.turn, field: undefined, seen, facts };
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
      const text = writePointer(pointer);
      const cost = estimateTokens(text);
      const gain = tokensOf(target, run, cost + MAX_COUNTED_TOKENS) - cost;
      if (gain < leastGain(run)) return undefined;
      taken.push({ run, text, phrases: phrasesFor(pointer), gain });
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
