import { type CallInput, spaced, wordsOf } from "./call-input.ts";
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

/** A test of whether a call has these traits. */
export function fitsWith(traits: Traits): (call: { readonly input: CallInput }) => boolean {
  const [has, lacks] = [traits.has.map(spaced), traits.lacks.map(spaced)];
  return ({ input }) =>
    has.every((words) => input.has(words)) && !lacks.some((words) => input.has(words));
}

/** Up to this many different calls, reading them all is quicker than an index of their words. */
export const FEW_CALLS = 100;

/** The calls of one tool, found by the words in their inputs. */
export class ToolCalls {
  /** Most tools are never pointed at, so a call is filed only when one is looked for. */
  #unfiled: Call[] = [];
  readonly #all: Twins[] = [];
  readonly #byIdentity = new Map<string, Twins>();
  readonly #byWord = new Map<string, Twins[]>();
  #indexed = 0;

  add(call: Call): void {
    this.#unfiled.push(call);
  }

  twinsOf(input: CallInput): Twins | undefined {
    this.#file();
    return this.#byIdentity.get(input.identity);
  }

  /** Some of the calls, among which are all that have these passages. */
  candidates(passages: readonly string[]): readonly Twins[] {
    this.#file();
    if (this.#all.length <= FEW_CALLS) return this.#all;
    this.#index();
    return passages
      .flatMap(wordsOf)
      .map((word) => this.#byWord.get(word) ?? [])
      .reduce((fewest, others) => (others.length < fewest.length ? others : fewest), this.#all);
  }

  /** The `back`th latest call before `current` that fits. */
  find(traits: Traits, back: number, current: Call): Call | undefined {
    const fitting = this.candidates(traits.has).filter(fitsWith(traits));
    const latest = fitting
      .flatMap(({ calls }) => calls.slice(-back - 1))
      .filter((call) => call !== current);
    return latest.sort((left, right) => left.serial - right.serial).at(-back);
  }

  #file(): void {
    for (const call of this.#unfiled) {
      const { input } = call;
      if (this.#byIdentity.get(input.identity)?.calls.push(call)) continue;
      const twins = { input, calls: [call] };
      this.#all.push(twins);
      this.#byIdentity.set(input.identity, twins);
    }
    this.#unfiled = [];
  }

  #index(): void {
    for (const twins of this.#all.slice(this.#indexed)) {
      for (const word of new Set(twins.input.values.flatMap(({ text }) => wordsOf(text)))) {
        if (!this.#byWord.get(word)?.push(twins)) this.#byWord.set(word, [twins]);
      }
    }
    this.#indexed = this.#all.length;
  }
}
