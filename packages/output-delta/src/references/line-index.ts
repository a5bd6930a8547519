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

/** One place where a line occurs, linked to the place before. */
export interface Occurrence {
  readonly base: Base;
  readonly at: number;
  readonly earlier: Occurrence | undefined;
}

/** Shorter lines, such as a closing brace, occur everywhere and say nothing about where to look. */
const MIN_ANCHOR_CHARS = 10;

export function canBeBase({ role }: SentLine): boolean {
  return role !== "marker";
}

/** Finds where a line was sent before, in a time that does not grow with the history. */
export class LineIndex {
  readonly #latest = new Map<number, Occurrence>();

  add(base: Base): void {
    const { gutterLengths, hashes, lines } = base.matchable;
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at]!;
      if (line.text.length - gutterLengths[at]! < MIN_ANCHOR_CHARS || !canBeBase(line)) continue;
      const earlier = this.#latest.get(hashes[at]!);
      // A line that fills a log would otherwise push every other place out of reach.
      if (earlier?.base === base && earlier.earlier?.base === base) continue;
      this.#latest.set(hashes[at]!, { base, at, earlier });
    }
  }

  /** The last place of a line with this hash. */
  latest(hash: number): Occurrence | undefined {
    return this.#latest.get(hash);
  }
}
