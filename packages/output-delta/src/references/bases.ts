import { bodyOf } from "./as-diff.ts";
import { type Base, LineIndex } from "./line-index.ts";
import { isSameResult } from "./notation.ts";
import type { SeenText } from "./seen-text.ts";

const KEY_CHARS = 200;

/** All that a reference may point at. */
export class Bases {
  readonly index = new LineIndex();
  /** Results that lean on no other. Of two with one key, the later is kept. */
  readonly #wholes = new Map<string, { base: Base; whole: SeenText }>();

  add(base: Base, whole?: SeenText): void {
    this.index.add(base);
    if (whole) this.#wholes.set(keyOf(whole), { base, whole });
  }

  /** A result that leans on no other and is this text, explanations aside. */
  wholeLike(text: SeenText): Base | undefined {
    const found = this.#wholes.get(keyOf(text));
    return found && isSameResult(found.whole, text) ? found.base : undefined;
  }
}

function keyOf(text: SeenText): string {
  const body = bodyOf(text);
  return `${body.length} ${body.slice(0, KEY_CHARS)}${body.slice(-KEY_CHARS)}`;
}
