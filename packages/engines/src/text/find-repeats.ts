import { estimateTokens } from "@headroom/core";
import type { Line } from "../engine.ts";

export interface Block {
  readonly start: number;
  readonly end: number;
  /**
   * How a repeat names it: `[block 1 again]`, by quoting its first line, or as the previous line.
   * A file's lines are quoted, since a label among them could end up in an edit.
   */
  readonly form: "label" | "quote" | "previous";
}

export interface Repeat {
  readonly at: number;
  readonly block: Block;
  readonly times: number;
}

/** Bounds memory. Lines first met after this many are not pointed at. */
const MAX_KNOWN_LINES = 20_000;
const MIN_REPEATED_CHARS = 100;
const MAX_CANDIDATES = 8;
const POINTER_TOKENS = 7;
const LABEL_TOKENS = 11;
const MIN_GAIN = 6;
/** A pointer in the middle of code is harder to read past, so it has to save more. */
const MIN_QUOTABLE_GAIN = 50;
const MIN_TOTAL_GAIN = 20;
const MAX_QUOTE_CHARS = 120;
const BETWEEN_RECORDS = /^(?:\s*|-{2,}|={3,})\r?$/;

/** Runs of lines that repeat earlier ones, in order. A block never holds a repeat itself. */
export function findRepeats(lines: readonly Line[]): Repeat[] {
  let openChars = 0;
  for (const { kind, role, text } of lines) {
    if (kind !== "numbered" && role === "content") openChars += text.length + 1;
  }
  if (openChars < 2 * MIN_REPEATED_CHARS) return [];
  const firstSeen = new Map<string, number>();
  let repeatedChars = 0;
  const ids = lines.map(({ text, kind }, index) => {
    const first = firstSeen.get(text);
    if (first === undefined && firstSeen.size < MAX_KNOWN_LINES) firstSeen.set(text, index);
    if (first !== undefined && kind !== "numbered") repeatedChars += text.length + 1;
    return first ?? index;
  });
  return repeatedChars < MIN_REPEATED_CHARS ? [] : chooseRepeats(lines, ids);
}

/** `ids` holds, for each line, the first line that equals it. */
function chooseRepeats(lines: readonly Line[], ids: readonly number[]): Repeat[] {
  const count = lines.length;
  const tokens = new Float32Array(count);
  const tokensOf = (index: number): number => {
    const id = ids[index]!;
    tokens[id] ||= estimateTokens(lines[id]!.text) + 0.5;
    return tokens[id]!;
  };
  const depths = lines.map(({ text }) => depthOf(text));
  const isShown = new Uint8Array(count);
  /** Blocks with a label neither nest nor overlap. */
  const isLabelled = new Uint8Array(count);
  const shownAt = new Map<number, number[]>();
  const blocksAt = new Map<number, Block[]>();

  const isFree = (index: number): boolean =>
    lines[index]?.role === "content" && lines[index].kind !== "numbered";
  const matchLength = (start: number, at: number, limit: number): number => {
    let length = 0;
    while (
      length < limit &&
      isShown[start + length] &&
      isFree(at + length) &&
      ids[start + length] === ids[at + length]
    ) {
      length++;
    }
    return length;
  };
  const splitsQuotable = (at: number): boolean =>
    lines[at]?.kind === "quotable" && lines[at - 1]?.kind === "quotable";

  /** Whether a line at `depth` and all that is indented under it are over before the line `at`. */
  const endsRecord = (at: number, depth: number): boolean => (depths[at] ?? -1) <= depth;

  /**
   * How many of the lines that match at `start` and `at` are whole records, each a line and what is
   * indented under it. So a block never holds the end of one record and the start of the next.
   */
  function wholeRecordsIn(start: number, at: number, matching: number): number {
    const opensParagraph = endsRecord(start - 1, -1) && endsRecord(at - 1, -1);
    let depth = depths[start]!;
    let whole = 0;
    for (let length = 0; length < matching && depths[start]! >= 0; ) {
      // Paragraphs are records too, so a block that holds a gap between two has to end with one.
      if (opensParagraph && depths[start + length] === -1) depth = -1;
      if (depths[start + length]! < depth) break;
      length++;
      if (endsRecord(start + length, depth) && endsRecord(at + length, depth)) whole = length;
    }
    return whole;
  }

  function blockFrom(start: number, at: number): Block | undefined {
    const matching = matchLength(start, at, count);
    if (start + 1 === at && matching === 1) return { start, end: at, form: "previous" };
    if (!splitsQuotable(start) && !splitsQuotable(start + matching)) {
      const taken = isLabelled.subarray(start, start + matching).indexOf(1);
      const end = start + wholeRecordsIn(start, at, taken < 0 ? matching : taken);
      return end > start && !splitsQuotable(end) ? { start, end, form: "label" } : undefined;
    }
    const end = start + matching;
    const { text, kind } = lines[start]!;
    const isQuotable = ids[start] === start && kind === "quotable" && /\w.{4}/.test(text);
    return isQuotable && text.length <= MAX_QUOTE_CHARS ? { start, end, form: "quote" } : undefined;
  }

  function measure(block: Block, at: number, isNew: boolean): Repeat & { gain: number } {
    const length = block.end - block.start;
    let times = 0;
    while (matchLength(block.start, at + times * length, length) === length) times++;
    // A block that is known may match only a part of the records here.
    const last = at + (times - 1) * length;
    if (
      times > 0 &&
      block.form === "label" &&
      (!isNew || times > 1) &&
      wholeRecordsIn(block.start, last, length) < length
    )
      times--;
    let gain = -POINTER_TOKENS;
    if (times > 0)
      for (let index = block.start; index < block.end; index++) gain += tokensOf(index) * times;
    if (block.form === "label" && isNew) gain -= LABEL_TOKENS;
    if (block.form === "quote") gain -= tokensOf(block.start) + MIN_QUOTABLE_GAIN;
    return { at, block, times, gain };
  }

  const found: Repeat[] = [];
  let totalGain = 0;
  for (let at = 0; at < count; at++) {
    if (!isFree(at)) continue;
    const id = ids[at]!;
    let best: (Repeat & { gain: number }) | undefined;
    if (id !== at) {
      const known = blocksAt.get(id) ?? [];
      for (const block of known) best = better(best, measure(block, at, false));
      const starts = [id, ...(shownAt.get(id) ?? [])];
      for (const start of starts) {
        const block = isShown[start] ? blockFrom(start, at) : undefined;
        if (block) best = better(best, measure(block, at, true));
      }
      if (best && best.gain >= MIN_GAIN) {
        const { block, times, gain } = best;
        if (block.form !== "previous" && !known.includes(block)) remember(blocksAt, id, block);
        // No label may come between a line and `[previous line …]` either.
        if (block.form !== "quote") isLabelled.fill(1, block.start, block.end);
        found.push(best);
        totalGain += gain;
        at += (block.end - block.start) * times - 1;
        continue;
      }
      remember(shownAt, id, at);
    }
    isShown[at] = 1;
  }
  return totalGain >= MIN_TOTAL_GAIN ? found : [];
}

/** A line's indent. A blank line or a rule parts records, so it is above them all. */
function depthOf(text: string): number {
  if (BETWEEN_RECORDS.test(text)) return -1;
  const indent = text.length - text.trimStart().length;
  // In YAML, a list's items may stand at the indent of their key.
  return text.startsWith("- ", indent) ? indent + 0.5 : indent;
}

function better<T extends { gain: number }>(best: T | undefined, other: T): T {
  return best && best.gain >= other.gain ? best : other;
}

/** Keeps only the latest few, which bounds the work for each line. */
function remember<T>(recent: Map<number, T[]>, id: number, item: T): void {
  const items = recent.get(id);
  if (!items) recent.set(id, [item]);
  else if (items.push(item) > MAX_CANDIDATES) items.shift();
}
