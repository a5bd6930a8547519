// Stored references find their lines by these rules, so they never change.

/** Padding, a number, and one of: arrow, tab, colon, hyphen, bar, space. */
const GUTTER = /^ {0,12}\d{1,9}[→\t:| -]/;

/**
 * The length of a line's gutter, or 0. A gutter is what a tool puts before a file's line: padding,
 * a number and a one-character separator.
 *
 * @example
 * gutterLength("  12→x"); // 5
 */
export function gutterLength(line: string): number {
  return GUTTER.exec(line)?.[0].length ?? 0;
}

/**
 * The number in a gutter of the given length.
 *
 * @example
 * gutterNumber("  12→x", 5); // 12
 */
export function gutterNumber(line: string, length: number): number {
  return length > 0 ? Number(line.slice(0, length - 1)) : 0;
}

export interface Gutters {
  /** For each line, the length of its gutter; 0 where it has none. */
  readonly lengths: Uint8Array;
  readonly numbers: Int32Array;
}

/**
 * Each line's gutter. A number counts only if the line above or below continues the sequence, so
 * that a date or a time is not taken for a line number.
 *
 * @example
 * findGutters([{ text: "7→a" }, { text: "8→b" }]).numbers; // [7, 8]
 */
export function findGutters(lines: readonly { readonly text: string }[]): Gutters {
  return guttersIfAny(lines) ?? noGutters(lines.length);
}

/**
 * Like `findGutters`, but gives nothing where no line starts with a number.
 *
 * @example
 * guttersIfAny([{ text: "a" }]); // undefined
 */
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
