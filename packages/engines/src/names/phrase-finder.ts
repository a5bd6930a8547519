import { estimateTokens, unitAt } from "@headroom/core";
import { isSeam, isWholePiece } from "../seams.ts";
import { ANCHOR_CHARS, type Anchors, findAnchors } from "./anchors.ts";

/** What has been found in a result so far. */
export interface Findings {
  /** Each phrase's position in the order of finding. */
  readonly phrases: Map<string, number>;
  /** Each use, as its offset times `MAX_PHRASES` plus its phrase. */
  readonly claims: number[];
}

/** A length at which a phrase may end. */
interface Candidate {
  readonly length: number;
  readonly tokens: number;
  readonly uses: number;
}

const MOST_TOKENS_PER_CHAR = 0.7;
const MAX_PHRASE_CHARS = 500;
export const MAX_PHRASES = 400;
const NAME_TOKENS = 2;
const DEFINITION_TOKENS = 4;
const MIN_PHRASE_TOKENS = 3.5;
/** A name is one more thing for the reader to look up, so it has to save this many tokens. */
const MIN_GAIN = 40;
const MAX_MISSES = 60;
const STEPS_PER_CHAR = 20;
const ENDS_WORD = " ,()[]{}<>";
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

/** Searches one stretch of text, which starts at `origin`, in a bounded number of steps. */
export class PhraseFinder {
  readonly #findings: Findings;
  readonly #origin: number;
  readonly #text: string;
  readonly #codes: Uint16Array;
  readonly #anchors: Anchors;
  /** The offsets that match the anchor in hand, and for how many characters. */
  readonly #matches: number[] = [];
  readonly #lengths: number[] = [];
  #steps: number;

  constructor(text: string, codes: Uint16Array, origin: number, findings: Findings) {
    this.#findings = findings;
    this.#origin = origin;
    this.#text = text;
    this.#codes = codes;
    this.#steps = text.length * STEPS_PER_CHAR;
    this.#anchors = findAnchors(codes);
  }

  /** Phrases that open a line or a cell go first, so that no name for their middle breaks them up. */
  claimPhrases(): void {
    const { count, offsets, next, group } = this.#anchors;
    const codes = this.#codes;
    const shared = [...Array(count).keys()].filter((anchor) => next[anchor] !== 0);
    const opens = (anchor: number): boolean => !codes[offsets[anchor]! - 1];
    const misses = new Map<number, number>();
    for (const anchor of [...shared.filter(opens), ...shared.filter((other) => !opens(other))]) {
      if (this.#steps < 0) return;
      const missed = misses.get(group[anchor]!) ?? 0;
      if (codes[offsets[anchor]!] === 0 || missed === MAX_MISSES) continue;
      if (!this.#claimFrom(anchor)) misses.set(group[anchor]!, missed + 1);
    }
  }

  /** Names the phrase at `anchor`, at the length that saves most over its later matches. */
  #claimFrom(anchor: number): boolean {
    const start = this.#anchors.offsets[anchor]!;
    const count = this.#measureMatches(anchor);
    const length = count > 0 ? this.#bestLength(start, count) : 0;
    if (length === 0) return false;

    const phrase = this.#text.slice(start, start + length);
    const uses = [start];
    let freeFrom = this.#endOfBuffer(start + length, 1);
    for (let index = 0; index < count; index++) {
      const at = this.#matches[index]!;
      if (this.#lengths[index]! < length || at < freeFrom || !this.#mayName(at, at + length))
        continue;
      uses.push(at);
      freeFrom = this.#endOfBuffer(at + length, 1);
    }
    const { phrases, claims } = this.#findings;
    const index = phrases.get(phrase) ?? phrases.size;
    if (gainOf(estimateTokens(phrase), uses.length) < MIN_GAIN || index === MAX_PHRASES)
      return false;
    const buffers = uses.map((at) => [
      this.#endOfBuffer(at - 1, -1) + 1,
      this.#endOfBuffer(at + length, 1),
    ]);
    for (const [from, to] of buffers) this.#codes.fill(0, from, to);
    for (const at of uses) claims.push((this.#origin + at) * MAX_PHRASES + index);
    phrases.set(phrase, index);
    return true;
  }

  /**
   * Names never form a chain: beside each, the rest of its word and the next word stay as they
   * are. This walks from `from` in `direction` to the first place where another name may stand.
   */
  #endOfBuffer(from: number, direction: 1 | -1): number {
    const text = this.#text;
    const isOpen = (at: number): boolean => (this.#codes[at] ?? 0) !== 0;
    let at = from;
    while (isOpen(at) && !ENDS_WORD.includes(text[at]!)) at += direction;
    while (isOpen(at) && !WORD_CHARACTER.test(text[at]!)) at += direction;
    this.#steps -= Math.abs(at - from);
    return isOpen(at) ? at + direction : at;
  }

  #measureMatches(anchor: number): number {
    const { offsets, next } = this.#anchors;
    const codes = this.#codes;
    const start = this.#anchors.offsets[anchor]!;
    let count = 0;
    for (let other = next[anchor]!; other !== 0; other = next[other]!) {
      const at = offsets[other]!;
      const limit = Math.min(MAX_PHRASE_CHARS, at - start);
      let length = 0;
      while (
        length < limit &&
        codes[at + length] === codes[start + length] &&
        codes[at + length] !== 0
      )
        length++;
      this.#steps -= length + 1;
      if (length < ANCHOR_CHARS) continue;
      this.#matches[count] = at;
      this.#lengths[count++] = length;
    }
    return count;
  }

  #bestLength(start: number, count: number): number {
    const tally = new Map<number, number>();
    for (let index = 0; index < count; index++) {
      const length = this.#lengths[index]!;
      tally.set(length, (tally.get(length) ?? 0) + 1);
    }
    const candidates: Candidate[] = [];
    let uses = 1;
    for (const shared of [...tally.keys()].sort((left, right) => right - left)) {
      uses += tally.get(shared)!;
      if (gainOf(shared * MOST_TOKENS_PER_CHAR, uses) < MIN_GAIN) continue;
      if (candidates.length === 0 && !isSeam(this.#text, start)) return 0;
      let length = Math.min(shared, candidates.at(-1)?.length ?? shared);
      while (length >= ANCHOR_CHARS && !this.#mayName(start, start + length)) length--;
      if (length < ANCHOR_CHARS) break;
      this.#steps -= length;
      const tokens = estimateTokens(this.#text.slice(start, start + length));
      candidates.push({ length, tokens, uses });
    }
    return longestThatPays(candidates)?.length ?? 0;
  }

  /** A letter or digit beside a name would run into it, and a space at its edge could not be seen. */
  #mayName(start: number, end: number): boolean {
    const text = this.#text;
    return (
      !WORD_CHARACTER.test(text[end] ?? "") &&
      !WORD_CHARACTER.test(text[start - 1] ?? "") &&
      isVisible(text, start) &&
      isVisible(text, end - 1) &&
      isWholePiece(text, start, end)
    );
  }
}

/**
 * No second name may follow a first. So a longer phrase gets a name of its own wherever that gains
 * enough over the name of its start, which other places will still get.
 */
function longestThatPays(
  candidates: readonly Candidate[],
  shorter?: Candidate,
): Candidate | undefined {
  let best: Candidate | undefined;
  let bestGain = MIN_GAIN;
  for (const candidate of candidates) {
    const { tokens, uses } = candidate;
    const gain = gainOf(tokens, uses) - (shorter ? uses * (shorter.tokens - NAME_TOKENS) : 0);
    if (gain >= bestGain) [best, bestGain] = [candidate, gain];
  }
  return best
    ? longestThatPays(
        candidates.filter(({ length }) => length > best.length),
        best,
      )
    : shorter;
}

function isVisible(text: string, at: number): boolean {
  const code = unitAt(text, at);
  return code > 32 && (code < 127 || !/\s/.test(text[at]!));
}

function gainOf(tokens: number, uses: number): number {
  if (tokens < MIN_PHRASE_TOKENS) return 0;
  return uses * (tokens - NAME_TOKENS) - tokens - DEFINITION_TOKENS;
}
