import {
  checkValue,
  commonPrefixLength,
  type Frame,
  forEachNumber,
  guttersIfAny,
  NUMBERS_ID,
  numberedLine,
  parseFrame,
} from "@headroom/core";

export const UNNUMBERED = -1;

/** A line with its number set apart, since an edit shifts the numbers. */
export interface SeenLine {
  /** As it was sent, so perhaps without its number. */
  readonly text: string;
  /** The number with its padding and separator; empty where there is none or numbers are sparse. */
  readonly gutter: string;
  readonly number: number;
  readonly content: string;
}

/** A text as the model has it: a result as it was sent, or a string in a call's input. */
export class SeenText {
  readonly text: string;
  readonly frame: Frame | undefined;
  #check: string | undefined;
  #lines: SeenLine[] | undefined;
  #byNumber: Map<number, number[]> | undefined;
  readonly #sorted = new Map<number, Start[]>();

  constructor(text: string) {
    this.text = text;
    this.frame = parseFrame(text);
  }

  /** The text without its header, if it has one. */
  get body(): string {
    return this.frame?.body ?? this.text;
  }

  /** Six digits that are the same for two texts that differ only in their explanations. */
  get check(): string {
    const { frame, text } = this;
    this.#check ??= checkValue(frame ? bareHeader(frame) + frame.body : text).slice(3);
    return this.#check;
  }

  /** Whether `other` is this text, explanations aside. */
  isSameResult(other: SeenText): boolean {
    if (!this.frame || !other.frame) return this.text === other.text;
    return this.body === other.body && bareHeader(this.frame) === bareHeader(other.frame);
  }

  /** One for each line of `text`, with the numbers that were left out put back. */
  get lines(): readonly SeenLine[] {
    this.#lines ??= numbered(this.text.split("\n"), this.frame);
    return this.#lines;
  }

  /** The line with this number, or with none, that starts with `quote` after its indent; or -1. */
  locate(number: number, quote: string): number {
    const starts = this.#startsOf(number);
    const found = starts[firstNotBefore(starts, quote)];
    return found?.text.startsWith(quote) ? found.index : -1;
  }

  /**
   * How many characters of this line's start tell it from every other line. Gives `undefined` if an
   * earlier line is equal to it.
   */
  distinctLength(index: number): number | undefined {
    const { number, content } = this.lines[index]!;
    const starts = this.#startsOf(number);
    const text = content.trim();
    const at = firstNotBefore(starts, text);
    if (starts[at]!.index !== index) return undefined;
    const after = starts[firstNotBefore(starts, `${text}\0`)];
    const sharedWith = (other?: Start): number => commonPrefixLength(text, other?.text ?? "");
    return Math.max(sharedWith(starts[at - 1]), sharedWith(after)) + 1;
  }

  /** The lines with one number, sorted by their text, so that a look-up reads only a few. */
  #startsOf(number: number): Start[] {
    this.#byNumber ??= groupByNumber(this.lines);
    let starts = this.#sorted.get(number);
    if (!starts) {
      starts = (this.#byNumber.get(number) ?? [])
        .map((index) => ({ index, text: this.lines[index]!.content.trim() }))
        .sort((left, right) => Number(left.text > right.text) - Number(left.text < right.text));
      this.#sorted.set(number, starts);
    }
    return starts;
  }
}

interface Start {
  readonly index: number;
  readonly text: string;
}

/**
 * A header without its explanations and check value. It keeps a header's opening, so that a frame
 * is never taken for a plain text with the same body.
 */
function bareHeader({ version, notes }: Frame): string {
  const settings = notes.map(({ id, setting = "" }) => `${id}(${setting})`);
  return `[headroom v${version} #000000000 ${settings.join()}]\n`;
}

export function hasSparseNumbers(frame: Pick<Frame, "notes"> | undefined): boolean {
  return frame?.notes.some(({ id }) => id === NUMBERS_ID) ?? false;
}

/** A line's gutter, also where sparse numbers leave it out. */
export function gutterOf({ gutter, number }: Omit<SeenLine, "text">): string {
  return gutter || number === UNNUMBERED ? gutter : numberedLine(number, "");
}

/** A line as it reads with its number shown. */
export function withGutter(line: Omit<SeenLine, "text">): string {
  return gutterOf(line) + line.content;
}

/** The gutter of the line `distance` lines below one with this gutter. */
export function gutterAfter(gutter: string, distance: number): string {
  const number = String(Number(gutter.slice(0, -1)) + distance);
  return number.padStart(gutter.length - 1, gutter[0] === "0" ? "0" : " ") + gutter.at(-1);
}

export function isNumbered({ number }: SeenLine): boolean {
  return number !== UNNUMBERED;
}

function numbered(texts: readonly string[], frame: Frame | undefined): SeenLine[] {
  const lines = texts.map((text) => ({ text, gutter: "", number: UNNUMBERED, content: text }));
  if (hasSparseNumbers(frame)) {
    forEachNumber(texts, (index, number, content) => {
      lines[index]!.number = number;
      lines[index]!.content = content;
    });
    return lines;
  }
  const gutters = guttersIfAny(lines);
  gutters?.lengths.forEach((length, index) => {
    const line = lines[index]!;
    if (length === 0) return;
    line.number = gutters.numbers[index]!;
    line.gutter = line.text.slice(0, length);
    line.content = line.text.slice(length);
  });
  return lines;
}

function groupByNumber(lines: readonly SeenLine[]): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  lines.forEach(({ number }, index) => {
    if (!groups.get(number)?.push(index)) groups.set(number, [index]);
  });
  return groups;
}

function firstNotBefore(starts: readonly Start[], text: string): number {
  let low = 0;
  for (let high = starts.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (starts[middle]!.text < text) low = middle + 1;
    else high = middle;
  }
  return low;
}
