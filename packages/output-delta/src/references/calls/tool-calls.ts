import { type CallInput, wordsOf } from "./call-input.ts";
import type { Call } from "./ledger.ts";

/** What sets a call apart: passages that its input has, and words that it lacks. */
export interface Traits {
  readonly has: readonly string[];
  readonly lacks: readonly string[];
}

/** Identical calls, in the order they were made. */
export interface Twins {
  readonly input: CallInput;
  readonly calls: Call[];
}

export function fits(input: CallInput, { has, lacks }: Traits): boolean {
  const isIn = (passage: string): boolean => input.has(wordsOf(passage));
  return has.every(isIn) && !lacks.some(isIn);
}

/** The calls of one tool, found by the words in their inputs. */
export class ToolCalls {
  /** Most tools are never pointed at, so a call is filed only when one is looked for. */
  #unfiled: Call[] = [];
  readonly #all: Twins[] = [];
  readonly #byIdentity = new Map<string, Twins>();
  readonly #byWord = new Map<string, Twins[]>();

  add(call: Call): void {
    this.#unfiled.push(call);
  }

  twinsOf(input: CallInput): Twins | undefined {
    this.#file();
    return this.#byIdentity.get(input.identity);
  }

  /** Those that have the rarest word of these passages, among which are all that have them all. */
  candidates(passages: readonly string[]): readonly Twins[] {
    this.#file();
    return passages
      .flatMap(wordsOf)
      .map((word) => this.#byWord.get(word) ?? [])
      .reduce((fewest, others) => (others.length < fewest.length ? others : fewest), this.#all);
  }

  /** The `back`th latest call before `current` that fits. */
  find(traits: Traits, back: number, current: Call): Call | undefined {
    return this.candidates(traits.has)
      .filter(({ input }) => fits(input, traits))
      .flatMap(({ calls }) => calls.slice(-back - 1))
      .filter((call) => call !== current)
      .sort((left, right) => right.serial - left.serial)[back - 1];
  }

  #file(): void {
    for (const call of this.#unfiled) {
      const { input } = call;
      if (this.#byIdentity.get(input.identity)?.calls.push(call)) continue;
      const twins = { input, calls: [call] };
      this.#all.push(twins);
      this.#byIdentity.set(input.identity, twins);
      for (const word of input.words) {
        if (!this.#byWord.get(word)?.push(twins)) this.#byWord.set(word, [twins]);
      }
    }
    this.#unfiled = [];
  }
}
