import { codeAt } from "./code-at.ts";

const SPACE = 32;
const ZERO = 48;
const MAX_PADDING = 12;
const MAX_DIGITS = 9;

function isSeparator(code: number): boolean {
  // Arrow, tab, colon, hyphen, bar, space.
  return (
    code === 0x2192 || code === 9 || code === 58 || code === 45 || code === 124 || code === SPACE
  );
}

/** The length of the padding, number and one-character separator that open `line`, or 0. */
export function gutterLength(line: string): number {
  let at = 0;
  let code = codeAt(line, 0);
  while (code === SPACE && at < MAX_PADDING) code = codeAt(line, ++at);
  const digitsAt = at;
  while ((code - ZERO) >>> 0 < 10 && at - digitsAt < MAX_DIGITS) code = codeAt(line, ++at);
  return at > digitsAt && isSeparator(code) ? at + 1 : 0;
}

/** The number in a gutter of the given length. */
export function gutterNumber(line: string, length: number): number {
  let value = 0;
  for (let at = length - 2, unit = 1; at >= 0; at--, unit *= 10) {
    const code = codeAt(line, at);
    if (code === SPACE) break;
    value += (code - ZERO) * unit;
  }
  return value;
}

export interface Gutters {
  /** For each line, the length of its gutter; 0 where it has none. */
  readonly lengths: Uint8Array;
  readonly numbers: Int32Array;
}

/** A number is a gutter only where a neighbour counts on from it, which dates and times do not. */
export function findGutters(lines: readonly { readonly text: string }[]): Gutters {
  return guttersIfAny(lines) ?? noGutters(lines.length);
}

/** Like `findGutters`, but allocates nothing where no line starts with a number. */
export function guttersIfAny(lines: readonly { readonly text: string }[]): Gutters | undefined {
  let gutters: Gutters | undefined;
  let previousLength = 0;
  for (let index = 0; index < lines.length; index++) {
    const { text } = lines[index]!;
    const length = gutterLength(text);
    if (length > 0) {
      gutters ??= noGutters(lines.length);
      const { lengths, numbers } = gutters;
      numbers[index] = gutterNumber(text, length);
      if (previousLength > 0 && numbers[index] === numbers[index - 1]! + 1) {
        lengths[index - 1] = previousLength;
        lengths[index] = length;
      }
    }
    previousLength = length;
  }
  return gutters;
}

function noGutters(count: number): Gutters {
  return { lengths: new Uint8Array(count), numbers: new Int32Array(count) };
}
