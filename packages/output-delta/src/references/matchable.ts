import { codeAt, type Gutters, guttersIfAny, lengthOf } from "@headroom/core";
import type { SentLine } from "@headroom/types";
import { hashLines, mix } from "./line-hashes.ts";

/** Lines made ready for matching: their numbers are set apart, since an edit shifts them. */
export class Matchable {
  readonly lines: readonly SentLine[];
  /** Of each line's content. */
  readonly hashes: readonly number[];
  /** Of the whole text. */
  readonly hash: number;
  readonly #gutters: Gutters | undefined;

  constructor(text: string, lines: readonly SentLine[]) {
    this.lines = lines;
    this.#gutters = guttersIfAny(lines);
    this.hashes = hashLines(text, lines.length, this.#gutters?.lengths);
    let hash = lengthOf(text);
    for (let index = 0; index < lines.length; index++) {
      hash = mix(hash ^ this.hashes[index]!) ^ this.number(index);
    }
    this.hash = hash;
  }

  /** 0 for a line without a gutter. */
  gutterLength(index: number): number {
    return this.#gutters ? this.#gutters.lengths[index]! : 0;
  }

  /** The number in a line's gutter. */
  number(index: number): number {
    return this.#gutters ? this.#gutters.numbers[index]! : 0;
  }

  /** A line without its gutter. */
  content(index: number): string {
    return this.lines[index]!.text.slice(this.gutterLength(index));
  }

  /** Whether this line's gutter is what a decoder makes by counting on from the line above. */
  continues(index: number): boolean {
    const length = this.gutterLength(index);
    const above = this.gutterLength(index - 1);
    if (length === 0 || above === 0) return length === above;
    const number = this.number(index);
    if (number !== this.number(index - 1) + 1) return false;
    const { text } = this.lines[index]!;
    const previous = this.lines[index - 1]!.text;
    if (codeAt(text, length - 1) !== codeAt(previous, above - 1)) return false;
    if (length === above && codeAt(text, 0) > 48) return true;
    const fill = previous[0] === "0" ? "0" : " ";
    return text.slice(0, length - 1) === String(number).padStart(above - 1, fill);
  }
}
