import { corrupt } from "../engine.ts";

/** A reading position in compact JSON. */
export class Cursor {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
  }

  peek(): string {
    return this.text[this.at] ?? "";
  }

  skip(expected: string): boolean {
    if (!this.text.startsWith(expected, this.at)) return false;
    this.at += expected.length;
    return true;
  }

  expect(expected: string): void {
    if (!this.skip(expected)) throw this.#missing(JSON.stringify(expected));
  }

  /** What the sticky `pattern` matches here, if anything. */
  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return undefined;
    const found = this.text.slice(this.at, pattern.lastIndex);
    this.at = pattern.lastIndex;
    return found;
  }

  take(pattern: RegExp, what: string): string {
    const found = this.match(pattern);
    if (found === undefined) throw this.#missing(what);
    return found;
  }

  /** A JSON string as it is written. */
  quoted(): string {
    const { text, at: start } = this;
    this.expect('"');
    for (let backslashes = 1; backslashes % 2 === 1; ) {
      this.until('"');
      for (backslashes = 0; text[this.at - 2 - backslashes] === "\\"; ) backslashes++;
    }
    return text.slice(start, this.at);
  }

  /** The text up to `end`, which is passed over too. */
  until(end: string): string {
    const found = this.text.indexOf(end, this.at);
    if (found < 0) throw this.#missing(JSON.stringify(end));
    const text = this.text.slice(this.at, found);
    this.at = found + end.length;
    return text;
  }

  /** The text before the next `mark`, or all that is left. */
  upTo(mark: string): string {
    const start = this.at;
    const found = this.text.indexOf(mark, start);
    this.at = found < 0 ? this.text.length : found;
    return this.text.slice(start, this.at);
  }

  #missing(what: string): Error {
    return corrupt(`expected ${what} at character ${this.at} of its JSON`);
  }
}
