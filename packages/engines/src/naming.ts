import { checkValue } from "@headroom/core";

/** What a name already means to the model, from an earlier result that it can still see. */
export type MeaningOf = (name: string) => string | undefined;

/** A series of names, such as §100 to §999. It may go on past `size`, where all those are taken. */
export interface NameSeries {
  readonly size: number;
  nameAt(position: number): string;
}

/** Three digits, which tokenizers take as one token, after a sign. */
export function numbersAfter(sign: string): NameSeries {
  return { size: 900, nameAt: (position) => sign + (100 + position) };
}

/** After this many names that are taken, the search goes on among the longer ones. */
const MAX_TRIES = 40;

/**
 * Hands out the names of one result. A name comes from a hash of its meaning, so the same thing
 * keeps its name from result to result, and two things hardly ever get the same one. Where the
 * earlier results are known, they never do.
 */
export class Namer {
  readonly #series: NameSeries;
  readonly #meaningOf: MeaningOf | undefined;
  readonly #taken = new Set<string>();
  #nextLong: number;

  constructor(series: NameSeries, meaningOf: MeaningOf | undefined) {
    this.#series = series;
    this.#meaningOf = meaningOf;
    this.#nextLong = series.size;
  }

  nameFor(meaning: string): string {
    const { size, nameAt } = this.#series;
    const first = Number(checkValue(meaning));
    for (let tries = 0; ; tries++) {
      const name = nameAt(tries < MAX_TRIES ? (first + tries * 7) % size : this.#nextLong++);
      if (this.#taken.has(name) || (this.#meaningOf?.(name) ?? meaning) !== meaning) continue;
      this.#taken.add(name);
      return name;
    }
  }
}
