import { safeCut } from "./text.ts";

/** Positions in the whole text, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A line or a part of one. */
export interface Excerpt extends Span {
  readonly line: number;
}

/**
 * Where each line starts. It is a typed array, as a plain one of millions would exhaust the heap.
 */
export function lineStarts(text: string): Uint32Array {
  const nextStart = (from: number): number => text.indexOf("\n", from) + 1 || text.length;
  let count = 1;
  for (let at = nextStart(0); at < text.length; at = nextStart(at)) count++;
  const starts = new Uint32Array(count);
  for (let line = 1; line < count; line++) starts[line] = nextStart(starts[line - 1]!);
  return starts;
}

/** A text by line number, counted from 1. Only `\n` ends a line, as in `grep -n` and `sed`. */
export class Lines {
  readonly text: string;
  readonly #starts: Uint32Array;

  constructor(text: string, starts = lineStarts(text)) {
    this.text = text;
    this.#starts = starts;
  }

  get count(): number {
    return this.#starts.length;
  }

  /** Where a line starts. For a line past the last, that is the end of the text. */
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

  /** Whether the line lies inside a JSON string, and so is shown without its escapes. */
  isInString(_line: number): boolean {
    return false;
  }

  /** `position`, or the nearest before it at which a cut splits no character. */
  cutAt(position: number): number {
    return safeCut(this.text, position);
  }

  /** The record around `position`, if it fits in `maxChars`. In JSON Lines, that is the line. */
  recordAt(position: number, maxChars: number): Span | undefined {
    const line = this.lineAt(position);
    const [start, end] = [this.startOf(line), this.endOf(line)];
    const isRecord = this.text[start] === "{" && this.text[end - 1] === "}";
    return isRecord && end - start <= maxChars ? { start, end } : undefined;
  }

  /** The whole line if it fits in `width`, or else that much of it, centred on `around`. */
  excerpt(line: number, width: number, around = 0): Excerpt {
    const [lineStart, lineEnd] = [this.startOf(line), this.endOf(line)];
    if (lineEnd - lineStart <= width) return { line, start: lineStart, end: lineEnd };
    const start = Math.max(lineStart, Math.min(around - Math.floor(width / 2), lineEnd - width));
    return { line, start: Math.max(lineStart, this.cutAt(start)), end: this.cutAt(start + width) };
  }

  /** The excerpt's text as a model is to read it. */
  shown({ start, end }: Excerpt): string {
    return this.text.slice(start, end);
  }

  /** `12: text`, or `12 (columns 1-200 of 9000): text` for part of a line. */
  render(excerpt: Excerpt, mark = ":"): string {
    const { line, start, end } = excerpt;
    const length = this.lengthOf(line);
    const from = start - this.startOf(line);
    const part =
      end - start < length ? ` (columns ${from + 1}-${from + end - start} of ${length})` : "";
    return `${line}${part}${mark} ${this.shown(excerpt)}`;
  }
}
