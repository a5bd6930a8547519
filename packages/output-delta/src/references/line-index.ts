import { findGutters, type SentLine } from "@headroom/types";
import type { Entry } from "./ledger.ts";
import type { Passage } from "./passage.ts";

/** Lines made ready for matching: their numbers are set apart, since an edit shifts them. */
export class Matchable {
  readonly lines: readonly SentLine[];
  readonly contents: readonly string[];
  readonly gutterLengths: Uint8Array;
  readonly numbers: Int32Array;

  constructor(lines: readonly SentLine[]) {
    const { lengths, numbers } = findGutters(lines);
    this.lines = lines;
    this.gutterLengths = lengths;
    this.numbers = numbers;
    this.contents = lines.map(({ text }, index) =>
      lengths[index] ? text.slice(lengths[index]) : text,
    );
  }

  /** Whether this line's gutter is what a decoder makes by counting on from the line above. */
  continues(index: number): boolean {
    const length = this.gutterLengths[index]!;
    const above = this.gutterLengths[index - 1]!;
    if (length === 0 || above === 0) return length === above;
    const number = this.numbers[index]!;
    if (number !== this.numbers[index - 1]! + 1) return false;
    const { text } = this.lines[index]!;
    const previous = this.lines[index - 1]!.text;
    if (text.charCodeAt(length - 1) !== previous.charCodeAt(above - 1)) return false;
    if (length === above && text.charCodeAt(0) > 48) return true;
    const fill = previous[0] === "0" ? "0" : " ";
    return text.slice(0, length - 1) === String(number).padStart(above - 1, fill);
  }
}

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
  readonly #latest = new Map<string, Occurrence>();

  add(base: Base): void {
    const { contents, lines } = base.matchable;
    for (let at = 0; at < contents.length; at++) {
      const content = contents[at]!;
      if (content.length < MIN_ANCHOR_CHARS || !canBeBase(lines[at]!)) continue;
      const earlier = this.#latest.get(content);
      // A line that fills a log would otherwise push every other place out of reach.
      if (earlier?.base === base && earlier.earlier?.base === base) continue;
      this.#latest.set(content, { base, at, earlier });
    }
  }

  latest(content: string): Occurrence | undefined {
    return content.length < MIN_ANCHOR_CHARS ? undefined : this.#latest.get(content);
  }
}
