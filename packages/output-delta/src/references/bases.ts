import { type Base, LineIndex } from "./line-index.ts";
import { checkOf, withoutWords } from "./notation.ts";

/** All that a reference may point at. */
export class Bases {
  readonly index = new LineIndex();
  /** Results that hold no reference, by their check value. */
  readonly #wholes = new Map<string, Base>();

  add(base: Base, isWhole: boolean): void {
    this.index.add(base);
    if (isWhole) this.#wholes.set(checkOf(base.seen.text), base);
  }

  /** The latest result that was sent whole and is this text, explanations aside. */
  wholeLike(text: string): Base | undefined {
    const base = this.#wholes.get(checkOf(text));
    return base && withoutWords(base.seen.text) === withoutWords(text) ? base : undefined;
  }
}
