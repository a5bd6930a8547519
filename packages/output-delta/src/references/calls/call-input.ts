import { charsIn, isRecord, MAX_CALL_INPUT_CHARS, matchesIn } from "@headroom/core";
import { SeenText } from "../seen-text.ts";

// Stored references find their call by these words, so how they are cut must never change.
const WORD = /[\w.\-\u00a1-\u1fff\u3001-\ufefe]+/g;
const GAP = /[^\w.\-\u00a1-\u1fff\u3001-\ufefe]+/g;
const NOT_DATA = "\0";

/** The keys under which an input says what to run or look for, the most telling first. */
export const ACTION_KEYS = ["command", "cmd", "pattern", "query", "url"];
export const PATH_KEY = /(?:path|file|filename)$/i;
/** Keys that do not change what a call does, such as its description or its time limit. */
const INCIDENTAL_KEY =
  /^(?:description|explanation|justification|reason(?:ing)?|purpose|thought|summary|title)$|timeout|background|yield_time|max_output/i;

const WAIT =
  /\bsleep [\d.]{1,9}[sm]? ?(?:&&|;) ?|, ?"?(?:timeout|yield_time|max_output)\w{0,9}"?: ?\d{1,12}/g;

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

/** A call's input as a flat list of values, for comparing and naming calls. Each view is lazy. */
export class CallInput {
  readonly json: string;
  /** The memory that the input takes, in characters. */
  readonly chars: number;
  #identity: string | undefined;
  #values: InputValue[] | undefined;
  #essentials: InputValue[] | undefined;
  #essentialsKey: string | undefined;
  #requestKey: string | undefined;
  #words: string | undefined;

  constructor(input: unknown) {
    const inStrings = charsIn(input);
    const json = inStrings > MAX_CALL_INPUT_CHARS ? NOT_DATA : jsonOf(input ?? {});
    this.json = json.length > MAX_CALL_INPUT_CHARS ? NOT_DATA : json;
    this.chars = Math.max(inStrings, json.length);
  }

  /** Equal for the same data, in whatever order the keys came. */
  get identity(): string {
    this.#identity ??= [this.json.length, ...this.values.map(({ text }) => text)].join("\0");
    return this.#identity;
  }

  /**
   * False for an input that is huge or is not JSON data. No pointer names such a call, since the
   * model did not write that input and could not recognise it.
   */
  get isData(): boolean {
    return this.json !== NOT_DATA;
  }

  get values(): readonly InputValue[] {
    this.#values ??= this.isData ? valuesIn(JSON.parse(this.json)) : [];
    return this.#values;
  }

  /** The values that say what the call did, so not its description or its time limit. */
  get essentials(): readonly InputValue[] {
    const { values } = this;
    this.#essentials ??= values.some(isSubject)
      ? values.filter(({ key }) => !INCIDENTAL_KEY.test(key))
      : [...values];
    return this.#essentials;
  }

  /** A key that is equal for two calls of a tool whose `essentials` are equal. */
  get essentialsKey(): string {
    this.#essentialsKey ??= this.essentials.map(({ text }) => text).join("\0");
    return this.#essentialsKey;
  }

  /** Like `essentialsKey`, but it also ignores waiting: `sleep 5 && tail log` equals `tail log`. */
  get requestKey(): string {
    if (this.#requestKey === undefined) {
      const telling = this.values.filter(({ key }) => !INCIDENTAL_KEY.test(key));
      this.#requestKey = withoutWaits(telling.length > 0 ? telling : this.values);
    }
    return this.#requestKey;
  }

  /** Whether one of its values has these `spaced` words, one after the other. */
  has(words: string): boolean {
    this.#words ??= ` \n${this.values.map(({ text }) => spaced(text)).join("\n")}`;
    return this.#words.includes(words);
  }
}

/** Whether a value is a call's command, query or path. */
export function isSubject({ key }: InputValue): boolean {
  return ACTION_KEYS.includes(key) || PATH_KEY.test(key);
}

/** The values as one text, less any `sleep` before a command and any limit that a script sets. */
export function withoutWaits(values: readonly InputValue[]): string {
  return values.map(({ text }) => text.replace(WAIT, "")).join("\0");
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

const MAX_DEPTH = 4;
const MAX_VALUES = 2000;
const PLAIN_KEY = /^[\w-]{1,60}$/;

/** The strings of several lines in a call's input, by their dotted path. */
export function inputTexts(input: unknown): Map<string, SeenText> {
  const found = new Map<string, SeenText>();
  let budget = MAX_VALUES;

  function visit(fields: Record<string, unknown>, prefix: string, depth: number): void {
    for (const key of Object.keys(fields).sort()) {
      if (budget-- <= 0) return;
      if (!PLAIN_KEY.test(key)) continue;
      const value = fields[key];
      if (hasLines(value)) found.set(prefix + key, new SeenText(value));
      else if (isContainer(value) && depth < MAX_DEPTH) visit(value, `${prefix}${key}.`, depth + 1);
    }
  }

  if (hasLines(input)) found.set("input", new SeenText(input));
  else if (isContainer(input)) visit(input, "", 1);
  return found;
}

function hasLines(value: unknown): value is string {
  return typeof value === "string" && value.includes("\n");
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
