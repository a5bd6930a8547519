import { isRecord } from "@headroom/core";

// Stored references find their call by these words, so how they are cut must never change.
const WORD = /[\w.\-\u00a1-\u1fff\u3001-\ufefe]+/g;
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

export function wordMatches(text: string): RegExpExecArray[] {
  return [...text.matchAll(WORD)];
}

/** A call's input as a model reads it: words, in values. Nothing is worked out until it is asked for. */
export class CallInput {
  readonly json: string;
  #identity: string | undefined;
  #values: InputValue[] | undefined;
  #words: Set<string> | undefined;
  #pairs: Set<string> | undefined;

  constructor(input: unknown) {
    this.json = attempt(() => JSON.stringify(input ?? {}));
  }

  /** Equal for equal data, in whatever order its keys came. */
  get identity(): string {
    this.#identity ??= attempt(() => JSON.stringify(JSON.parse(this.json), withSortedKeys));
    return this.#identity;
  }

  /** An input that is not JSON data did not come from a model, which could not tell it from another. */
  get isData(): boolean {
    return this.identity !== NOT_DATA;
  }

  get values(): readonly InputValue[] {
    this.#values ??= this.isData ? valuesIn(JSON.parse(this.identity)) : [];
    return this.#values;
  }

  get words(): ReadonlySet<string> {
    this.#words ??= new Set(this.values.flatMap(({ text }) => wordsOf(text)));
    return this.#words;
  }

  /** Whether it has these words, with each two neighbours side by side. */
  has(words: readonly string[]): boolean {
    if (!words.every((word) => this.words.has(word))) return false;
    if (words.length < 2) return true;
    this.#pairs ??= new Set(this.values.flatMap(({ text }) => pairsOf(wordsOf(text))));
    return pairsOf(words).every((pair) => this.#pairs!.has(pair));
  }
}

function attempt(write: () => string | undefined): string {
  try {
    return write() ?? NOT_DATA;
  } catch {
    return NOT_DATA;
  }
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)),
  );
}

function pairsOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

function valuesIn(data: unknown): InputValue[] {
  const values: InputValue[] = [];
  const queue: [key: string, value: unknown][] = [["", data]];
  for (const [key, value] of queue) {
    if (isRecord(value)) for (const member of Object.entries(value)) queue.push(member);
    else if (Array.isArray(value) && value.some((item) => typeof item === "object")) {
      for (const item of value) queue.push([key, item]);
    } else values.push({ key, text: `${key} ${Array.isArray(value) ? value.join(" ") : value}` });
  }
  return values;
}
