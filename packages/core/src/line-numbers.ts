// Sparse line numbers. Engines write them; references put them back to match lines, and thin them
// again around their pointers. Stored text is read with these rules, so they never change.

import { codeUnitAt } from "./code-unit-at.ts";

/** The note of a frame whose body has sparse numbers. */
export const NUMBERS_ID = "numbers";

const ARROW = "→";
const [ZERO, NINE] = [48, 57];
const SHOWN_EVERY = 10;
/** One number, or the range that a pointer stands for. */
const NUMBERED = /^(0|[1-9]\d{0,8})(?:-([1-9]\d{0,8}))?→/;

export interface Numbered {
  readonly first: number;
  /** Set only where the line stands for a range. */
  readonly last: number | undefined;
  /** The length of the prefix: the number or range, and its arrow. */
  readonly length: number;
}

/**
 * Puts a line number and an arrow before a line.
 *
 * @example
 * numberedLine(10, "x"); // "10→x"
 */
export function numberedLine(number: number, content: string): string {
  return `${number}${ARROW}${content}`;
}

/**
 * The number or range that we put before a line, if it has one.
 *
 * @example
 * readNumbered("3-9→x"); // { first: 3, last: 9, length: 4 }
 */
export function readNumbered(line: string | undefined = ""): Numbered | undefined {
  // Most lines are turned away by their first character, which is quicker than any pattern.
  const first = codeUnitAt(line, 0);
  const match = first >= ZERO && first <= NINE ? NUMBERED.exec(line) : null;
  if (!match) return undefined;
  const last = match[2] === undefined ? undefined : Number(match[2]);
  return { first: Number(match[1]), last, length: match[0].length };
}

/**
 * Whether a line's number is shown, given its neighbours' numbers: every tenth is, and those at
 * both ends of a run.
 *
 * @example
 * showsNumber(10, 11, 12); // false
 */
export function showsNumber(
  above: number | undefined,
  own: number,
  below: number | undefined,
): boolean {
  return own % SHOWN_EVERY === 0 || above !== own - 1 || below !== own + 1;
}

/**
 * Drops the line numbers that a reader can work out. The line after a pointer keeps its number.
 *
 * @example
 * thinNumbers(["1→a", "2→b", "3→c"]); // ["1→a", "b", "3→c"]
 */
export function thinNumbers(lines: readonly string[]): string[] {
  const numbers = lines.map(readNumbered);
  return lines.map((line, index) => {
    const [above, own, below] = [numbers[index - 1], numbers[index], numbers[index + 1]];
    if (!own || own.last !== undefined) return line;
    const before = above?.last === undefined ? above?.first : undefined;
    return showsNumber(before, own.first, below?.first) ? line : line.slice(own.length);
  });
}

/**
 * Numbers the lines between two numbers, where there are exactly as many as numbers are missing.
 *
 * @example
 * fillNumbers(["1→a", "b", "3→c"]); // ["1→a", "2→b", "3→c"]
 */
export function fillNumbers(lines: readonly string[], write = numberedLine): string[] {
  const filled = [...lines];
  forEachNumber(lines, (index, number, content) => {
    filled[index] = write(number, content);
  });
  return filled;
}

/**
 * Visits each line that has one number, shown or not, by the rule of `fillNumbers`.
 *
 * @example
 * forEachNumber(["1→a", "b", "3→c"], (index, number) => console.log(number)); // 1, 2, 3
 */
export function forEachNumber(
  lines: readonly string[],
  visit: (index: number, number: number, content: string) => void,
): void {
  let above: Numbered | undefined;
  let aboveIndex = 0;
  lines.forEach((line, index) => {
    const own = readNumbered(line);
    if (!own) return;
    if (above && above.last === undefined && own.first - above.first === index - aboveIndex) {
      for (let at = aboveIndex + 1; at < index; at++)
        visit(at, above.first + at - aboveIndex, lines[at]!);
    }
    if (own.last === undefined) visit(index, own.first, line.slice(own.length));
    above = own;
    aboveIndex = index;
  });
}
