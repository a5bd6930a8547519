/** Longer text is passed on as it is. */
export const MAX_INPUT_CHARS = 16_000_000;
/** So is text with more lines, those inside JSON strings included. */
export const MAX_INPUT_LINES = 500_000;
/** So is JSON with more keys and values, which are counted by the marks before them. */
export const MAX_JSON_VALUES = 500_000;
/** And JSON that is nested deeper. */
export const MAX_JSON_DEPTH = 200;
/** A body that would decode to more than this was not written by us. */
export const MAX_DECODED_CHARS = 2 * MAX_INPUT_CHARS;
/** Shorter text cannot pay for a frame. */
export const MIN_INPUT_CHARS = 200;

const LINE_BREAKS = [
  ["\n", "\\n"],
  ["\r", "\\r"],
];
/** Inside a string, an escape may stand for any of the others. */
const BEFORE_VALUES = [",", "[", "{", '":', "\\u00"];

/**
 * Which limit of size `text` passes, in words, if any.
 *
 * @example
 * sizeLimitPassed("\n".repeat(2e6)); // "longer than the limit of 500000 lines"
 */
export function sizeLimitPassed(text: string): string | undefined {
  if (text.length > MAX_INPUT_CHARS)
    return `longer than the limit of ${MAX_INPUT_CHARS} characters`;
  if (LINE_BREAKS.some((breaks) => hasMoreThan(MAX_INPUT_LINES - 1, breaks, text))) {
    return `longer than the limit of ${MAX_INPUT_LINES} lines`;
  }
  const hasTooManyValues = hasMoreThan(MAX_JSON_VALUES, BEFORE_VALUES, text) && /[[{]/.test(text);
  return hasTooManyValues ? `more than the limit of ${MAX_JSON_VALUES} JSON values` : undefined;
}

function hasMoreThan(limit: number, marks: readonly string[], text: string): boolean {
  if (text.length <= limit) return false;
  let count = 0;
  for (const mark of marks) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (++count > limit) return true;
    }
  }
  return false;
}
