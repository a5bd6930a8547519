import { gutterLength, gutterNumber } from "@headroom/core";
import { excerpt } from "./call-label.ts";

const MAX_QUOTE_CHARS = 100;

/** A text that the model has, as a decoder sees it: a result as it was sent, or a string in an input. */
export class Passage {
  readonly text: string;
  #lines: string[] | undefined;
  #chains: Chains | undefined;

  constructor(text: string) {
    this.text = text;
  }

  get lines(): readonly string[] {
    this.#lines ??= this.text.split("\n");
    return this.#lines;
  }

  /** The position of the first line that has this number in its gutter and this quote, or -1. */
  findNumbered(number: number, quote: string): number {
    const { lines } = this;
    this.#chains ??= chainByNumber(lines);
    const { first, next } = this.#chains;
    for (let at = first[number % lines.length]!; at >= 0; at = next[at]!) {
      const text = lines[at]!;
      const length = gutterLength(text);
      if (gutterNumber(text, length) === number && quoteOf(text.slice(length)) === quote) return at;
    }
    return -1;
  }
}

/** Links the lines whose numbers leave the same remainder, in their order. -1 ends a chain. */
interface Chains {
  readonly first: Int32Array;
  readonly next: Int32Array;
}

function chainByNumber(lines: readonly string[]): Chains {
  const first = new Int32Array(lines.length).fill(-1);
  const next = new Int32Array(lines.length);
  for (let at = lines.length - 1; at >= 0; at--) {
    const length = gutterLength(lines[at]!);
    if (length === 0) continue;
    const chain = gutterNumber(lines[at]!, length) % lines.length;
    next[at] = first[chain]!;
    first[chain] = at;
  }
  return { first, next };
}

export function withoutGutter(text: string): string {
  return text.slice(gutterLength(text));
}

export function quoteOf(content: string): string {
  return excerpt(content, MAX_QUOTE_CHARS);
}
