import type { Traits } from "../notation.ts";
import { type CallInput, spaced, wordsOf } from "./call-input.ts";

/** Identical calls, in the order they were made. */
export interface Twins<Call> {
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
export class ToolCalls<Call extends { readonly serial: number; readonly input: CallInput }> {
  /** In the order they were made. */
  readonly calls: Call[] = [];
  /** How many calls are grouped by input so far. Grouping is lazy, as most are never looked up. */
  #filed = 0;
  readonly #all: Twins<Call>[] = [];
  readonly #byIdentity = new Map<string, Twins<Call>>();
  readonly #byWord = new Map<string, Twins<Call>[]>();
  #indexed = 0;

  add(call: Call): void {
    this.calls.push(call);
  }

  /** A short list that includes every call with these passages. It may include other calls too. */
  candidates(passages: readonly string[]): readonly Twins<Call>[] {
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

  /** The latest few calls that fit, latest first. Common traits are looked for only in recent calls. */
  latestFitting(traits: Traits, most: number): Call[] {
    return this.candidates(traits.has)
      .slice(-FEW_CALLS)
      .filter(fitsWith(traits))
      .flatMap(({ calls }) => calls.slice(-most))
      .sort((left, right) => right.serial - left.serial)
      .slice(0, most);
  }

  #file(): void {
    for (const call of this.calls.slice(this.#filed)) {
      const { input } = call;
      if (this.#byIdentity.get(input.identity)?.calls.push(call)) continue;
      const twins = { input, calls: [call] };
      this.#all.push(twins);
      this.#byIdentity.set(input.identity, twins);
    }
    this.#filed = this.calls.length;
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
