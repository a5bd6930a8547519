import { safeCut } from "./text.ts";

/** A line or a part of one, as positions in the whole text. */
export interface Excerpt {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** A text by line number, counted from 1. Only `\n` ends a line, as in `grep -n` and `sed`. */
export class Lines {
  readonly text: string;
  readonly #starts = [0];

  constructor(text: string) {
    this.text = text;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
      if (at + 1 < text.length) this.#starts.push(at + 1);
    }
  }

  get count(): number {
    return this.#starts.length;
  }

  /** The end of the text for a line past the last. */
  startOf(line: number): number {
    return this.#starts[line - 1] ?? this.text.length;
  }

  /** Where the line's content ends, before its line break. */
  endOf(line: number): number {
    let end = this.startOf(line + 1);
    if (this.text[end - 1] === "\n") end -= this.text[end - 2] === "\r" ? 2 : 1;
    return end;
  }

  lengthOf(line: number): number {
    return this.endOf(line) - this.startOf(line);
  }

  lineAt(position: number): number {
    let low = 1;
    let high = this.count;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.startOf(middle) <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  columnAt(position: number): number {
    return position - this.startOf(this.lineAt(position)) + 1;
  }

  /** The whole line if it fits in `width`, or else that much of it, centred on `around`. */
  excerpt(line: number, width: number, around = 0): Excerpt {
    const lineEnd = this.endOf(line);
    const centred = Math.min(around - Math.floor(width / 2), lineEnd - width);
    const start = Math.max(this.startOf(line), centred);
    const end = Math.min(lineEnd, start + width);
    return { line, start: safeCut(this.text, start), end: safeCut(this.text, end) };
  }

  /** `12: text`, or `12 (columns 1-200 of 9000): text` for part of a line. */
  render({ line, start, end }: Excerpt, mark = ":"): string {
    const length = this.lengthOf(line);
    const from = start - this.startOf(line);
    const part =
      end - start < length ? ` (columns ${from + 1}-${from + end - start} of ${length})` : "";
    return `${line}${part}${mark} ${this.text.slice(start, end)}`;
  }
}
