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
  const length = line.length;
  let at = 0;
  while (at < length && at < MAX_PADDING && line.charCodeAt(at) === SPACE) at++;
  const digitsAt = at;
  while (at < length && at - digitsAt < MAX_DIGITS && (line.charCodeAt(at) - ZERO) >>> 0 < 10) at++;
  return at > digitsAt && at < length && isSeparator(line.charCodeAt(at)) ? at + 1 : 0;
}

/** The number in a gutter of the given length. */
export function gutterNumber(line: string, length: number): number {
  let value = 0;
  for (let at = 0; at < length - 1; at++) {
    const code = line.charCodeAt(at);
    if (code !== SPACE) value = value * 10 + code - ZERO;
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
  const lengths = new Uint8Array(lines.length);
  const numbers = new Int32Array(lines.length);
  let previousLength = 0;
  for (let index = 0; index < lines.length; index++) {
    const { text } = lines[index]!;
    const length = gutterLength(text);
    if (length > 0) {
      numbers[index] = gutterNumber(text, length);
      if (previousLength > 0 && numbers[index] === numbers[index - 1]! + 1) {
        lengths[index - 1] = previousLength;
        lengths[index] = length;
      }
    }
    previousLength = length;
  }
  return { lengths, numbers };
}
