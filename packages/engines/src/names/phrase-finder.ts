import { estimateTokens, unitAt } from "@headroom/core";
import { isBoundary, isDigitCode } from "../text/boundary.ts";
import { ANCHOR_CHARS, type Anchors, findAnchors } from "./anchors.ts";
import { findScopes } from "./scopes.ts";

/** What has been found in a result so far. */
export interface Findings {
  /** Each phrase's position in the order of finding. */
  readonly phrases: Map<string, number>;
  /** Each use, as its offset times `MAX_PHRASES` plus its phrase. */
  readonly claims: number[];
  gain: number;
}

const MAX_PHRASE_CHARS = 500;
export const MAX_PHRASES = 400;
const NAME_TOKENS = 2.3;
const DEFINITION_TOKENS = 4;
const MIN_PHRASE_TOKENS = 4.2;
const MIN_GAIN = 7;
const MAX_MISSES = 4;
const STEPS_PER_CHAR = 20;

/** Searches one stretch of text, which starts at `origin`, in a bounded number of steps. */
export class PhraseFinder {
  readonly #findings: Findings;
  readonly #origin: number;
  readonly #text: string;
  readonly #codes: Uint16Array;
  #scopes: Int32Array | undefined;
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

  claimPhrases(): void {
    const { count, offsets, next, group } = this.#anchors;
    const misses = new Map<number, number>();
    for (let anchor = 0; anchor < count; anchor++) {
      if (next[anchor] === 0 || this.#codes[offsets[anchor]!] === 0) continue;
      if (this.#steps < 0) return;
      const missed = misses.get(group[anchor]!) ?? 0;
      if (missed < MAX_MISSES && !this.#claimFrom(anchor)) misses.set(group[anchor]!, missed + 1);
    }
  }

  /** Names the phrase at `anchor`, at the length that saves most over its later matches. */
  #claimFrom(anchor: number): boolean {
    const start = this.#anchors.offsets[anchor]!;
    const count = isVisible(this.#text, start) ? this.#measureMatches(anchor) : 0;
    const length = count > 0 ? this.#bestLength(start, count) : 0;
    if (length === 0) return false;

    const starts = [start];
    for (let index = 0; index < count; index++) {
      const at = this.#matches[index]!;
      const fits = this.#lengths[index]! >= length && at >= starts[starts.length - 1]! + length;
      if (fits && this.#endsWell(at, at + length)) starts.push(at);
    }
    const lead = this.#sharedLead(starts, length);
    const phrase = this.#text.slice(start - lead, start + length);
    const exact = starts.filter((at) => this.#text.slice(at - lead, at + length) === phrase);
    const gain = gainOf(estimateTokens(phrase), exact.length);
    const { phrases, claims } = this.#findings;
    const index = phrases.get(phrase) ?? phrases.size;
    if (gain < MIN_GAIN || index === MAX_PHRASES) return false;
    for (const at of exact) {
      this.#codes.fill(0, at - lead, at + length);
      claims.push((this.#origin + at - lead) * MAX_PHRASES + index);
    }
    phrases.set(phrase, index);
    this.#findings.gain += gain;
    return true;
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
    let best = 0;
    let bestGain = MIN_GAIN - 1;
    let uses = 1;
    for (const shared of [...tally.keys()].sort((left, right) => right - left)) {
      uses += tally.get(shared)!;
      if (gainOf(shared * 0.7, uses) <= bestGain) continue;
      let length = shared;
      while (length >= ANCHOR_CHARS && !this.#endsWell(start, start + length)) length--;
      if (length < ANCHOR_CHARS) continue;
      this.#steps -= length;
      const gain = gainOf(estimateTokens(this.#text.slice(start, start + length)), uses);
      if (gain > bestGain) [best, bestGain] = [length, gain];
    }
    return best;
  }

  /** A digit after a name would run into its number, and a last space could not be seen. */
  #endsWell(start: number, end: number): boolean {
    const text = this.#text;
    if (!this.#keepsQuotesPaired(start, end)) return false;
    return (
      isVisible(text, end - 1) && !isDigitCode(unitAt(text, end)) && isPhraseBoundary(text, end)
    );
  }

  #keepsQuotesPaired(start: number, end: number): boolean {
    if (!/["'`]/.test(this.#text.slice(start, end))) return true;
    this.#scopes ??= findScopes(this.#text);
    return this.#scopes[start] === this.#scopes[end];
  }

  /** How far all the uses can grow to the left, over marks such as `<` or `/`. */
  #sharedLead(starts: readonly number[], length: number): number {
    const codes = this.#codes;
    const first = starts[0]!;
    let lead = 0;
    const isShared = (at: number, index: number): boolean =>
      codes[at - lead - 1] === codes[first - lead - 1] &&
      (index === 0 || at - lead > starts[index - 1]! + length);
    while (lead < first && lead < 40 && codes[first - lead - 1] !== 0 && starts.every(isShared))
      lead++;
    const startsWell = (at: number): boolean =>
      this.#keepsQuotesPaired(at - lead, at) && isPhraseBoundary(this.#text, at - lead);
    while (lead > 0 && (!isVisible(this.#text, first - lead) || !starts.every(startsWell))) lead--;
    return lead;
  }
}

/** Unlike a template, a name may stand anywhere, so it does not cut into an identifier either. */
function isPhraseBoundary(text: string, at: number): boolean {
  return isBoundary(text, at) && unitAt(text, at) !== 95 && unitAt(text, at - 1) !== 95;
}

function isVisible(text: string, at: number): boolean {
  const code = unitAt(text, at);
  return code > 32 && (code < 127 || !/\s/.test(text[at]!));
}

function gainOf(tokens: number, uses: number): number {
  if (tokens < MIN_PHRASE_TOKENS) return 0;
  return uses * (tokens - NAME_TOKENS) - tokens - DEFINITION_TOKENS;
}
