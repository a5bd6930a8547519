import { estimateTokens } from "@headroom/types";
import type { Line } from "../engine.ts";
import { isBoundary, isDigitCode, isWordCode } from "./boundary.ts";
import { type PhraseText, toPhraseText } from "./phrase-text.ts";

export interface PhraseUse {
  readonly line: number;
  readonly start: number;
  readonly phrase: number;
}

export interface Phrases {
  readonly phrases: string[];
  /** In the order of the text. */
  readonly uses: PhraseUse[];
}

/** Places that start with the same few characters are compared with each other. */
const ANCHOR_CHARS = 12;
const MAX_PHRASE_CHARS = 500;
const MAX_PHRASES = 400;
const NAME_TOKENS = 2.3;
const DEFINITION_TOKENS = 4;
const MIN_PHRASE_TOKENS = 4.2;
/** The best phrases choose first, so that a rare long one does not cut into them. */
const GAIN_ROUNDS = [80, 7];
const MAX_MISSES = 3;
const STEPS_PER_CHAR = 12;
const MIN_TOTAL_GAIN = 24;

/** The repeated phrases that are worth a name, found in a bounded number of steps. */
export function findPhrases(lines: readonly Line[]): Phrases {
  const source = toPhraseText(lines, ANCHOR_CHARS);
  if (source.text.length < 150) return { phrases: [], uses: [] };
  const finder = new PhraseFinder(source);
  for (const minGain of GAIN_ROUNDS) finder.claimPhrases(minGain);
  if (finder.gain < MIN_TOTAL_GAIN) return { phrases: [], uses: [] };

  let current = 0;
  const uses = Array.from(Float64Array.from(finder.claims).sort(), (claim): PhraseUse => {
    const at = Math.floor(claim / MAX_PHRASES);
    while (source.offsets[current + 1]! <= at) current++;
    const start = at - source.offsets[current]!;
    return { line: source.lineIndexes[current]!, start, phrase: claim % MAX_PHRASES };
  });
  return { phrases: finder.phrases, uses };
}

class PhraseFinder {
  readonly phrases: string[] = [];
  /** Each use, as its offset times `MAX_PHRASES` plus its phrase. */
  readonly claims: number[] = [];
  gain = 0;
  readonly #text: string;
  readonly #codes: Uint16Array;
  /** The offsets at which a phrase may start. */
  readonly #anchors: Int32Array;
  /** For each anchor, the next one that starts alike, or 0. */
  readonly #next: Int32Array;
  /** For each anchor, how many later ones start alike, and the last of them. */
  readonly #later: Int32Array;
  readonly #group: Int32Array;
  readonly #matches: Int32Array;
  readonly #lengths: Int32Array;
  readonly #tally = new Int32Array(MAX_PHRASE_CHARS + 1);
  #steps: number;

  constructor({ text, codes }: PhraseText) {
    this.#text = text;
    this.#codes = codes;
    this.#steps = text.length * STEPS_PER_CHAR;
    const anchors = findAnchors(codes);
    this.#anchors = anchors;
    const count = anchors.length;
    const arrays = new Int32Array(count * 5);
    const part = (index: number): Int32Array => arrays.subarray(count * index, count * (index + 1));
    this.#next = part(0);
    this.#later = part(1);
    this.#group = part(2);
    this.#matches = part(3);
    this.#lengths = part(4);
    this.#link();
  }

  #link(): void {
    const codes = this.#codes;
    const anchors = this.#anchors;
    const bits = 33 - Math.clz32(anchors.length);
    const latest = new Int32Array(1 << bits);
    const hashes = this.#lengths;
    for (let anchor = anchors.length - 1; anchor >= 0; anchor--) {
      const at = anchors[anchor]!;
      let hash = 0;
      for (let offset = 0; offset < ANCHOR_CHARS; offset++)
        hash = (Math.imul(hash, 31) + codes[at + offset]!) | 0;
      hashes[anchor] = hash;
      let slot = Math.imul(hash, 0x9e3779b1) >>> (32 - bits);
      // A few probes are enough: a missed link only misses a saving.
      for (let probe = 0; probe < 8 && latest[slot] && hashes[latest[slot]!] !== hash; probe++) {
        slot = (slot + 1) & (latest.length - 1);
      }
      const next = hashes[latest[slot]!] === hash ? latest[slot]! : 0;
      this.#next[anchor] = next;
      this.#later[anchor] = next ? this.#later[next]! + 1 : 0;
      this.#group[anchor] = next ? this.#group[next]! : anchor;
      latest[slot] = anchor;
    }
  }

  claimPhrases(minGain: number): void {
    const misses = new Uint8Array(this.#anchors.length);
    const minLater = minGain > 20 ? 3 : 1;
    for (let anchor = 0; anchor < this.#anchors.length; anchor++) {
      if (this.#later[anchor]! < minLater || this.#codes[this.#anchors[anchor]!] === 0) continue;
      if (this.#steps < 0 || this.phrases.length === MAX_PHRASES) return;
      const group = this.#group[anchor]!;
      if (misses[group]! < MAX_MISSES && !this.#claimFrom(anchor, minGain)) misses[group]!++;
    }
  }

  /** Names the phrase at `anchor`, at the length that saves most over its later matches. */
  #claimFrom(anchor: number, minGain: number): boolean {
    const start = this.#anchors[anchor]!;
    const count = isVisible(this.#text, start) ? this.#measureMatches(anchor) : 0;
    const length = count > 0 ? this.#bestLength(start, count, minGain) : 0;
    if (length === 0) return false;

    const starts = [start];
    for (let index = 0; index < count; index++) {
      const at = this.#matches[index]!;
      const fits = this.#lengths[index]! >= length && at >= starts[starts.length - 1]! + length;
      if (fits && this.#endsWell(at + length)) starts.push(at);
    }
    const lead = this.#sharedLead(starts, length);
    const gain = gainOf(estimateTokens(this.#text, start - lead, start + length), starts.length);
    if (gain < minGain) return false;
    for (const at of starts) {
      this.#codes.fill(0, at - lead, at + length);
      this.claims.push((at - lead) * MAX_PHRASES + this.phrases.length);
    }
    this.phrases.push(this.#text.slice(start - lead, start + length));
    this.gain += gain;
    return true;
  }

  #measureMatches(anchor: number): number {
    const codes = this.#codes;
    const start = this.#anchors[anchor]!;
    let count = 0;
    for (let other = this.#next[anchor]!; other !== 0; other = this.#next[other]!) {
      const at = this.#anchors[other]!;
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

  #bestLength(start: number, count: number, minGain: number): number {
    let longest = 0;
    for (let index = 0; index < count; index++) {
      const length = this.#lengths[index]!;
      this.#tally[length]!++;
      if (length > longest) longest = length;
    }
    let best = 0;
    let bestGain = minGain - 1;
    let uses = 1;
    for (let shared = longest; shared >= ANCHOR_CHARS; shared--) {
      if (this.#tally[shared] === 0) continue;
      uses += this.#tally[shared]!;
      this.#tally[shared] = 0;
      if (gainOf(shared * 0.7, uses) <= bestGain) continue;
      let length = shared;
      while (length >= ANCHOR_CHARS && !this.#endsWell(start + length)) length--;
      if (length < ANCHOR_CHARS) continue;
      this.#steps -= length;
      const gain = gainOf(estimateTokens(this.#text, start, start + length), uses);
      if (gain > bestGain) [best, bestGain] = [length, gain];
    }
    return best;
  }

  /** A digit after a name would run into its number, and a last space could not be seen. */
  #endsWell(end: number): boolean {
    const text = this.#text;
    return (
      isVisible(text, end - 1) && !isDigitCode(text.charCodeAt(end)) && isPhraseBoundary(text, end)
    );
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
    const startsWell = (at: number): boolean => isPhraseBoundary(this.#text, at - lead);
    while (lead > 0 && (!isVisible(this.#text, first - lead) || !starts.every(startsWell))) lead--;
    return lead;
  }
}

/** Unlike a template, a name may stand anywhere, so it does not cut into an identifier either. */
function isPhraseBoundary(text: string, at: number): boolean {
  return isBoundary(text, at) && text.charCodeAt(at) !== 95 && text.charCodeAt(at - 1) !== 95;
}

function isVisible(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code > 32 && (code < 127 || !/\s/.test(text[at]!));
}

function gainOf(tokens: number, uses: number): number {
  if (tokens < MIN_PHRASE_TOKENS) return 0;
  return uses * (tokens - NAME_TOKENS) - tokens - DEFINITION_TOKENS;
}

/** The starts of words that have room for a phrase after them. */
function findAnchors(codes: Uint16Array): Int32Array {
  const anchors = new Int32Array((codes.length >> 1) + 1);
  let count = 0;
  let inWord = false;
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at]!;
    const isWord = isWordCode(code);
    if (isWord && !inWord) {
      const before = at > 1 ? codes[at - 1]! : 0;
      const inNumber =
        (before === 46 || before === 58) && isDigitCode(code) && isDigitCode(codes[at - 2]!);
      if (before !== 92 && before !== 95 && !inNumber) anchors[count++] = at;
    } else if (code === 0) {
      while (count > 0 && anchors[count - 1]! > at - ANCHOR_CHARS) count--;
    }
    inWord = isWord;
  }
  return anchors.subarray(0, count);
}
