// A result in which some runs of lines, or some long strings, become pointers.
import { estimateTokens } from "@headroom/core";
import { longStringIn, mayHoldLongString, stringQuote, stringQuoted } from "../long-strings.ts";
import { PHRASES, phrasesFor, writePointer, writeStringPointer } from "../notation.ts";
import { isNumbered, withGutter } from "../seen-text.ts";
import { MARKER } from "../window/describe-lines.ts";
import { type Base, LineIndex, type TextWithFacts } from "../window/line-index.ts";
import { findRuns, type Run } from "./find-runs.ts";
import { pointerTo } from "./pointer-to.ts";
import {
  dataStart,
  ESTIMATE_TRUSTED,
  type Rendering,
  referenceTo,
  type Writing,
} from "./rendering.ts";

/** The tokens that a pointer has to save, since each one sends the reader elsewhere. */
const LEAST_GAIN = 20;
/** A pointer to the same file must save more, since later reads cannot point at the lines it replaces. */
const LEAST_GAIN_WITHIN_FILE = 40;
const LEAST_POINTER_TOKENS = 16;
const MAX_KEPT_SHAPE_CHARS = 300;
const MAX_COUNTED_TOKENS = 400;

/** A run that a pointer is to stand for. */
interface Replacement {
  readonly run: Run;
  /** The line that takes its place. */
  readonly text: string;
  readonly phrases: readonly string[];
  readonly gain: number;
}

export interface WithPointers extends Rendering {
  /** The base of the longest pointer. */
  readonly mainBase: Base;
}

/** Every run that the model already has, as a pointer, where that pays. */
export function withPointers(
  target: TextWithFacts,
  index: LineIndex,
  writing: Writing,
): WithPointers | undefined {
  const earlier = toEarlierTexts(target, index, writing);
  const taken = earlier.concat(
    withinFile(target, earlier, writing),
    toStrings(target, earlier, index, writing),
  );
  return taken.length > 0
    ? layOut(
        target,
        taken.sort((left, right) => left.run.start - right.run.start),
        writing,
      )
    : undefined;
}

function toEarlierTexts(target: TextWithFacts, index: LineIndex, writing: Writing): Replacement[] {
  const { bodyStart, entry } = writing;
  const definitionsEnd = dataStart(target, bodyStart) - 1;
  // The last definition stays, so that no pointer runs on into the data. So does a table's shape,
  // which names the columns, unless it is too long to take in anyway.
  const mayGo = (at: number): boolean => {
    const { declares } = target.facts[at]!;
    const isLong = target.seen.lines[at]!.content.length > MAX_KEPT_SHAPE_CHARS;
    return declares !== undefined && (isLong || declares.kind === "name");
  };
  const facts = [...target.facts];
  for (let at = bodyStart; at < definitionsEnd; at++) {
    if (mayGo(at)) facts[at] = { ...facts[at]!, role: "content" };
  }
  return takeRuns({ seen: target.seen, facts }, index, writing, {
    // A call that was prepared and never answered is not one that the model has.
    canPointAt: ({ field, entry: { call } }) =>
      call === entry.call ? field !== undefined : call.outputs.length > 0,
    leastGain: LEAST_GAIN,
  });
}

/** Blocks that a numbered file has twice. In other text, the engines have found those. */
function withinFile(
  { seen, facts: all }: TextWithFacts,
  taken: readonly Replacement[],
  writing: Writing,
): Replacement[] {
  const { lines } = seen;
  if (!lines.some(isNumbered)) return [];
  const facts = all.map((own, at) => (isNumbered(lines[at]!) ? own : MARKER));
  for (const { run } of taken) facts.fill(MARKER, run.start, run.start + run.length);
  const own: Base = { entry: writing.entry, field: undefined, seen, facts };
  const index = new LineIndex();
  index.add(own);
  return takeRuns(own, index, writing, {
    canPointAt: () => true,
    leastGain: LEAST_GAIN_WITHIN_FILE,
    onTaken: ({ start, length }) => facts.fill(MARKER, start, start + length),
  });
}

interface Rules {
  canPointAt(base: Base): boolean;
  readonly leastGain: number;
  onTaken?(run: Run): void;
}

function takeRuns(
  target: TextWithFacts,
  index: LineIndex,
  writing: Writing,
  rules: Rules,
): Replacement[] {
  const taken: Replacement[] = [];
  findRuns({
    target,
    index,
    canPointAt: rules.canPointAt,
    take(found) {
      const least = rules.leastGain + LEAST_POINTER_TOKENS;
      if (tokensOf(target, found, least) < least) return undefined;
      const [run, pointer] = pointerTo(found, target, writing) ?? [];
      if (!run || !pointer) return undefined;
      const text = writePointer(pointer);
      const cost = estimateTokens(text);
      const gain = tokensOf(target, run, cost + MAX_COUNTED_TOKENS) - cost;
      if (gain < rules.leastGain) return undefined;
      taken.push({ run, text, phrases: phrasesFor(pointer), gain });
      rules.onTaken?.(run);
      return run.start + run.length;
    },
  });
  return taken;
}

function tokensOf({ seen }: TextWithFacts, { start, length }: Run, enough: number): number {
  let tokens = 0;
  for (let index = start; index < start + length && tokens < enough; index++) {
    tokens += (estimateTokens(seen.lines[index]!.content) + 0.5) * ESTIMATE_TRUSTED;
  }
  return tokens;
}

/** The long strings of lines of JSON that are no file's text, and that no pointer has taken. */
function toStrings(
  { seen, facts }: TextWithFacts,
  taken: readonly Replacement[],
  index: LineIndex,
  writing: Writing,
): Replacement[] {
  if (!seen.lines.some(({ content }) => mayHoldLongString(content))) return [];
  const isTaken = new Uint8Array(facts.length);
  for (const { run } of taken) isTaken.fill(1, run.start, run.start + run.length);
  return seen.lines.flatMap((line, start) => {
    const { content } = line;
    const { role, isProse } = facts[start]!;
    const isFree = isProse && role === "content" && !isNumbered(line) && !isTaken[start];
    const string = isFree ? longStringIn(content) : undefined;
    const place = string && index.latestString(string.source);
    const call = place?.base.entry.call;
    const name = call && call !== writing.entry.call && writing.nameOf(call);
    if (!string || !place || !name) return [];
    const quote = stringQuote(string);
    if (stringQuoted(call.outputs, quote) !== string.source) return [];

    const pointer = writeStringPointer(name, quote);
    const text =
      content.slice(0, string.start) + pointer + content.slice(string.start + string.source.length);
    const gain = estimateTokens(string.source) * ESTIMATE_TRUSTED - estimateTokens(pointer);
    const run = {
      start,
      length: 1,
      base: place.base,
      baseStart: place.index,
      sign: "",
    };
    return gain < LEAST_GAIN ? [] : { run, text, phrases: [PHRASES.pointer], gain };
  });
}

/** The body with these pointers, which are in order, in the place of their runs. */
function layOut(
  target: TextWithFacts,
  taken: readonly Replacement[],
  writing: Writing,
): WithPointers {
  const lines: string[] = [];
  /** Where each line that stays is in the text as sent, under its header. */
  const sentAt = target.facts.map(() => 0);
  let copied = writing.bodyStart;
  const copyUpTo = (end: number): void => {
    for (const first = copied; copied < end; copied++) {
      const line = target.seen.lines[copied]!;
      // The line after a pointer shows its number.
      sentAt[copied] = lines.push(copied === first ? withGutter(line) : line.text);
    }
  };
  const references = taken.map(({ run, text }) => {
    copyUpTo(run.start);
    const from = 1 + (run.base.seen === target.seen ? sentAt[run.baseStart]! : run.baseStart);
    const reference = referenceTo(run.base, writing, lines.length, [from, from + run.length - 1]);
    lines.push(text);
    copied += run.length;
    return reference;
  });
  copyUpTo(target.facts.length);
  return {
    lines,
    references,
    phrases: [...new Set(taken.flatMap(({ phrases }) => phrases))],
    gain: taken.reduce((sum, { gain }) => sum + gain, 0),
    mainBase: taken.reduce((best, other) => (other.run.length > best.run.length ? other : best)).run
      .base,
  };
}
