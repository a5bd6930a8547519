// Stored references find their lines by these rules, so they never change.

/** Padding, a number, and one of: arrow, tab, colon, hyphen, bar, space. */
const GUTTER = /^ {0,12}\d{1,9}[→\t:| -]/;

/** The length of the padding, number and one-character separator that open `line`, or 0. */
export function gutterLength(line: string): number {
  return GUTTER.exec(line)?.[0].length ?? 0;
}

/** The number in a gutter of the given length. */
export function gutterNumber(line: string, length: number): number {
  return length > 0 ? Number(line.slice(0, length - 1)) : 0;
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

/** Like `findGutters`, but gives nothing where no line starts with a number. */
export function guttersIfAny(lines: readonly { readonly text: string }[]): Gutters | undefined {
  let gutters: Gutters | undefined;
  let previousLength = 0;
  lines.forEach(({ text }, index) => {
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
  });
  return gutters;
}

function noGutters(count: number): Gutters {
  return { lengths: new Uint8Array(count), numbers: new Int32Array(count) };
}
