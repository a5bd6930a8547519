import type { SentLine } from "@headroom/types";
import type { LedgerEntry } from "../calls/ledger.ts";
import { longStringIn } from "../long-strings.ts";
import type { SeenText } from "../seen-text.ts";

/** What is known of a line: its role, and the definitions that it hangs on. */
export type LineFacts = Omit<SentLine, "text">;

/** A text whose lines may be matched. */
export interface TextWithFacts {
  readonly seen: SeenText;
  readonly facts: readonly LineFacts[];
}

/** A text that the model has and that pointers may lead to, with the call that it belongs to. */
export interface Base extends TextWithFacts {
  readonly entry: LedgerEntry;
  /** A string in the call's input; absent for its result. */
  readonly field: string | undefined;
}

export interface Occurrence {
  readonly base: Base;
  readonly index: number;
  /** The place of the same line before this one. */
  readonly earlier: Occurrence | undefined;
}

/** Shorter lines, such as a closing brace, occur everywhere and say nothing about where to look. */
const MIN_ANCHOR_CHARS = 10;
/** Past some thousands of characters, V8 hashes a string by its length alone. */
const MAX_KEY_CHARS = 2000;

/** Finds where a line was sent before, in a time that does not grow with the history. */
export class LineIndex {
  readonly #latest = new Map<string, Occurrence>();
  readonly #strings = new Map<string, Occurrence>();

  add(base: Base): void {
    base.seen.lines.forEach(({ content }, index) => {
      const facts = base.facts[index]!;
      if (content.length < MIN_ANCHOR_CHARS || facts.role === "marker") return;
      const string = base.field === undefined ? longStringIn(content) : undefined;
      if (string) this.#strings.set(keyOf(string.source), { base, index, earlier: undefined });
      const key = keyOf(content);
      const earlier = this.#latest.get(key);
      // Keep two places per text at most, or a line that a log repeats would crowd out other texts.
      if (earlier?.base === base && earlier.earlier?.base === base) return;
      this.#latest.set(key, { base, index, earlier });
    });
  }

  /** The last line of a result whose longest JSON string may be this one. */
  latestString(source: string): Occurrence | undefined {
    return this.#strings.get(keyOf(source));
  }

  /** The last place of a line that may equal this one. */
  latest(content: string): Occurrence | undefined {
    return content.length < MIN_ANCHOR_CHARS ? undefined : this.#latest.get(keyOf(content));
  }
}

function keyOf(text: string): string {
  if (text.length <= MAX_KEY_CHARS) return text;
  return text.slice(0, MAX_KEY_CHARS / 2) + text.slice(-MAX_KEY_CHARS / 2);
}
