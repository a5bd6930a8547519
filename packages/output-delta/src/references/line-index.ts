import { lengthOf } from "@headroom/core";
import type { SentLine } from "@headroom/types";
import type { Entry } from "./ledger.ts";
import type { Matchable } from "./matchable.ts";
import type { Passage } from "./passage.ts";

/** Lines that the model has, and where. */
export interface Base {
  readonly entry: Entry;
  readonly field: string | undefined;
  readonly passage: Passage;
  readonly matchable: Matchable;
}

/** One place where a line occurs, as a handle into the index. 0 is nowhere. */
export type Occurrence = number;

/** Shorter lines, such as a closing brace, occur everywhere and say nothing about where to look. */
const MIN_ANCHOR_CHARS = 10;
const FIRST_CAPACITY = 256;
/** Chance fills no such stretch of a table; only lines made to collide do. */
const MAX_PROBES = 256;

// What is kept of each occurrence.
const BASE = 0;
const LINE = 1;
const EARLIER = 2;
const FIELDS = 3;

export function canBeBase({ role }: SentLine): boolean {
  return role !== "marker";
}

/**
 * Finds where a line was sent before, in a time that does not grow with the history. It holds
 * numbers alone: an object for each line would keep the garbage collector busy.
 */
export class LineIndex {
  readonly #bases: Base[] = [];
  #occurrences = new Int32Array(FIRST_CAPACITY * FIELDS);
  #end = FIELDS;
  /** A hash table, at most half full. Each slot is a line's hash, then its latest occurrence. */
  #slots = new Int32Array(FIRST_CAPACITY * 4);

  add(base: Base): void {
    const { matchable } = base;
    const { hashes, lines } = matchable;
    const own = this.#bases.push(base) - 1;
    this.#reserve(lines.length);
    const slots = this.#slots;
    const occurrences = this.#occurrences;
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at]!;
      const length = lengthOf(line.text) - matchable.gutterLength(at);
      if (length < MIN_ANCHOR_CHARS || !canBeBase(line)) continue;
      const slot = slotOf(slots, hashes[at]!);
      const earlier = slots[slot + 1]!;
      // A line that fills a log would otherwise push every other place out of reach.
      if (this.#isIn(earlier, own) && this.#isIn(this.before(earlier), own)) continue;
      const added = this.#end;
      occurrences[added + BASE] = own;
      occurrences[added + LINE] = at;
      occurrences[added + EARLIER] = earlier;
      slots[slot] = hashes[at]!;
      slots[slot + 1] = added;
      this.#end += FIELDS;
    }
  }

  /** The last place of a line with this hash. */
  latest(hash: number): Occurrence {
    return this.#slots[slotOf(this.#slots, hash) + 1]!;
  }

  /** The place of the same line before this one. */
  before(occurrence: Occurrence): Occurrence {
    return this.#occurrences[occurrence + EARLIER]!;
  }

  baseOf(occurrence: Occurrence): Base {
    return this.#bases[this.#occurrences[occurrence + BASE]!]!;
  }

  lineOf(occurrence: Occurrence): number {
    return this.#occurrences[occurrence + LINE]!;
  }

  #isIn(occurrence: Occurrence, base: number): boolean {
    return occurrence !== 0 && this.#occurrences[occurrence + BASE] === base;
  }

  #reserve(more: number): void {
    const needed = this.#end / FIELDS + more;
    if (needed * FIELDS <= this.#occurrences.length) return;
    const capacity = 2 ** (32 - Math.clz32(needed));
    const occurrences = new Int32Array(capacity * FIELDS);
    occurrences.set(this.#occurrences);
    const old = this.#slots;
    const slots = new Int32Array(capacity * 4);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const slot = slotOf(slots, old[from]!);
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
    this.#occurrences = occurrences;
    this.#slots = slots;
  }
}

/** The slot that holds `hash`, or else the one to put it in. A wrong one only misses a saving. */
function slotOf(slots: Int32Array, hash: number): number {
  const mask = slots.length - 2;
  let slot = hash & mask;
  for (
    let probe = 0;
    probe < MAX_PROBES && slots[slot + 1] !== 0 && slots[slot] !== hash;
    probe++
  ) {
    slot = (slot + 2) & mask;
  }
  return slot;
}
