import { codeAt, findGutters, type SentLine } from "@headroom/types";
import { hashLines, mix } from "./line-hashes.ts";

/** Lines made ready for matching: their numbers are set apart, since an edit shifts them. */
export class Matchable {
  readonly lines: readonly SentLine[];
  readonly gutterLengths: Uint8Array;
  readonly numbers: Int32Array;
  /** Of each line's content. */
  readonly hashes: Int32Array;
  /** Of the whole text. */
  readonly hash: number;

  constructor(text: string, lines: readonly SentLine[]) {
    const { lengths, numbers } = findGutters(lines);
    const hashes = hashLines(text, lengths);
    let hash = text.length;
    for (let index = 0; index < hashes.length; index++) {
      hash = mix(hash ^ hashes[index]!) ^ numbers[index]!;
    }
    this.lines = lines;
    this.gutterLengths = lengths;
    this.numbers = numbers;
    this.hashes = hashes;
    this.hash = hash;
  }

  /** A line without its gutter. */
  content(index: number): string {
    return this.lines[index]!.text.slice(this.gutterLengths[index]!);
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
    if (codeAt(text, length - 1) !== codeAt(previous, above - 1)) return false;
    if (length === above && codeAt(text, 0) > 48) return true;
    const fill = previous[0] === "0" ? "0" : " ";
    return text.slice(0, length - 1) === String(number).padStart(above - 1, fill);
  }
}
