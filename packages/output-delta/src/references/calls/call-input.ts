import { isRecord, matchesIn } from "@headroom/core";

// Stored references find their call by these words, so how they are cut must never change.
const WORD = /[\w.\-\u00a1-\u1fff\u3001-\ufefe]+/g;
const GAP = /[^\w.\-\u00a1-\u1fff\u3001-\ufefe]+/g;
const NOT_DATA = "\0";

/** One string or number in an input, or one list of them. */
export interface InputValue {
  readonly key: string;
  /** The key, a space, and the value. */
  readonly text: string;
}

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** The first `most` words of a text, with their places. */
export function wordsIn(text: string, most: number): RegExpExecArray[] {
  return matchesIn(text, WORD, most);
}

/** A text's words with one space around each, so that a run of them is found by `includes`. */
export function spaced(text: string): string {
  return ` ${text} `.replace(GAP, " ");
}

/** A call's input as a model reads it: words, in values. Nothing is worked out until it is asked for. */
export class CallInput {
  readonly json: string;
  #identity: string | undefined;
  #values: InputValue[] | undefined;
  #words: string | undefined;

  constructor(input: unknown) {
    this.json = jsonOf(input ?? {});
  }

  /** Whether it is the same data, in whatever order the keys came. */
  equals(other: CallInput): boolean {
    if (this.json.length !== other.json.length) return false;
    return this.json === other.json || this.identity === other.identity;
  }

  get identity(): string {
    this.#identity ??= [this.json.length, ...this.values.map(({ text }) => text)].join("\0");
    return this.#identity;
  }

  /** An input that is not JSON data did not come from a model, which could not tell it from another. */
  get isData(): boolean {
    return this.json !== NOT_DATA;
  }

  get values(): readonly InputValue[] {
    this.#values ??= this.isData ? valuesIn(JSON.parse(this.json)) : [];
    return this.#values;
  }

  /** Whether one of its values has these `spaced` words, one after the other. */
  has(words: string): boolean {
    this.#words ??= ` \n${this.values.map(({ text }) => spaced(text)).join("\n")}`;
    return this.#words.includes(words);
  }
}

function jsonOf(input: unknown): string {
  try {
    return JSON.stringify(input) ?? NOT_DATA;
  } catch {
    return NOT_DATA;
  }
}

function valuesIn(data: unknown): InputValue[] {
  const values: InputValue[] = [];
  const queue: [key: string, value: unknown][] = [["", data]];
  for (const [key, value] of queue) {
    if (isRecord(value))
      for (const name of Object.keys(value).sort()) queue.push([name, value[name]]);
    else if (Array.isArray(value) && value.some((item) => typeof item === "object")) {
      for (const item of value) queue.push([key, item]);
    } else values.push({ key, text: `${key} ${Array.isArray(value) ? value.join(" ") : value}` });
  }
  return values;
}
