import { gutterLength, gutterNumber } from "@headroom/types";
import { excerpt } from "./call-label.ts";

const MAX_QUOTE_CHARS = 100;

/** A text that the model has, as a decoder sees it: a result as it was sent, or a string in an input. */
export class Passage {
  readonly text: string;
  #lines: string[] | undefined;
  #byNumber: Map<number, number[]> | undefined;

  constructor(text: string) {
    this.text = text;
  }

  get lines(): readonly string[] {
    this.#lines ??= this.text.split("\n");
    return this.#lines;
  }

  /** The position of the first line that has this number in its gutter and this quote, or -1. */
  findNumbered(number: number, quote: string): number {
    if (!this.#byNumber) {
      this.#byNumber = new Map();
      for (let index = 0; index < this.lines.length; index++) {
        const text = this.lines[index]!;
        const length = gutterLength(text);
        if (length === 0) continue;
        const own = gutterNumber(text, length);
        if (!this.#byNumber.get(own)?.push(index)) this.#byNumber.set(own, [index]);
      }
    }
    const matches = (index: number): boolean =>
      quoteOf(withoutGutter(this.lines[index]!)) === quote;
    return this.#byNumber.get(number)?.find(matches) ?? -1;
  }
}

export function withoutGutter(text: string): string {
  return text.slice(gutterLength(text));
}

export function quoteOf(content: string): string {
  return excerpt(content, MAX_QUOTE_CHARS);
}
