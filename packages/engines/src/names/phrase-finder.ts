import { estimateTokens } from "@headroom/core";
import { isSeam, isWholePiece } from "../seams.ts";
import { ANCHOR_CHARS, type Anchors, BLOCKED, findAnchors } from "./anchors.ts";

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
/** By how much the start of a phrase may have more tokens to the character than all of it. */
const DENSITY_MARGIN = 1.25;
const MAX_PHRASE_CHARS = 500;
export const MAX_PHRASES = 400;
const NAME_TOKENS = 2;
const DEFINITION_TOKENS = 4;
const MIN_PHRASE_TOKENS = 3.5;
/** A name is one more thing for the reader to look up, so it has to save this many tokens. */
const MIN_GAIN = 40;
/** After this many failures, the other places that start alike are not tried. */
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
    const misses = new Uint8Array(count);
    for (const opensCell of [true, false]) {
      for (let anchor = 0; anchor < count && this.#steps >= 0; anchor++) {
        const at = offsets[anchor]!;
        if (next[anchor] === 0 || codes[at] === BLOCKED) continue;
        if (opensCell !== (at === 0 || codes[at - 1] === BLOCKED)) continue;
        const first = group[anchor]!;
        if (misses[first]! < MAX_MISSES && !this.#claimFrom(anchor)) misses[first]!++;
      }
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
    for (const [from, to] of buffers) this.#codes.fill(BLOCKED, from, to);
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
    const isOpen = (at: number): boolean => (this.#codes[at] ?? BLOCKED) !== BLOCKED;
    let at = from;
    while (isOpen(at) && !ENDS_WORD.includes(text[at]!)) at += direction;
    while (isOpen(at) && !WORD_CHARACTER.test(text[at]!)) at += direction;
    this.#steps -= Math.abs(at - from);
    return isOpen(at) ? at + direction : at;
  }

  /** Fills `#matches` and `#lengths` with the later places that start like `anchor`, and counts them. */
  #measureMatches(anchor: number): number {
    const { offsets, next } = this.#anchors;
    const codes = this.#codes;
    const start = this.#anchors.offsets[anchor]!;
    let room = 0;
    while (room < MAX_PHRASE_CHARS && codes[start + room]! > BLOCKED) room++;
    let count = 0;
    for (let other = next[anchor]!; other !== 0; other = next[other]!) {
      const at = offsets[other]!;
      const limit = Math.min(room, at - start);
      let length = 0;
      while (length < limit && codes[at + length] === codes[start + length]) length++;
      this.#steps -= length + 1;
      if (length < ANCHOR_CHARS) continue;
      this.#matches[count] = at;
      this.#lengths[count++] = length;
    }
    return count;
  }

  #bestLength(start: number, count: number): number {
    // Most anchors end here: even at their longest, their matches would not pay.
    let longest = 0;
    let matchedChars = 0;
    for (let index = 0; index < count; index++) {
      longest = Math.max(longest, this.#lengths[index]!);
      matchedChars += this.#lengths[index]!;
    }
    if (matchedChars * MOST_TOKENS_PER_CHAR < MIN_GAIN) return 0;
    const tokensPerChar =
      (estimateTokens(this.#text.slice(start, start + longest)) / longest) * DENSITY_MARGIN;
    if (matchedChars * tokensPerChar < MIN_GAIN || !isSeam(this.#text, start)) return 0;

    const tally = new Map<number, number>();
    for (let index = 0; index < count; index++) {
      const length = this.#lengths[index]!;
      tally.set(length, (tally.get(length) ?? 0) + 1);
    }
    const candidates: Candidate[] = [];
    let uses = 1;
    for (const shared of [...tally.keys()].sort((left, right) => right - left)) {
      uses += tally.get(shared)!;
      if (gainOf(shared * tokensPerChar, uses) < MIN_GAIN) continue;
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
  return /[^\s\p{Cc}]/u.test(text[at] ?? "");
}

function gainOf(tokens: number, uses: number): number {
  if (tokens < MIN_PHRASE_TOKENS) return 0;
  return uses * (tokens - NAME_TOKENS) - tokens - DEFINITION_TOKENS;
}
