/** Longer text is passed on as it is. */
export const MAX_INPUT_CHARS = 16_000_000;
/** Text with more lines is passed on as it is. Lines inside JSON strings count too. */
export const MAX_INPUT_LINES = 500_000;
/** JSON with more values is passed on as it is. An object or array counts as four values. */
export const MAX_JSON_VALUES = 1_500_000;
/** Text with more lines of JSON is passed on as it is: each takes about a kilobyte of memory. */
export const MAX_JSON_LINES = 120_000;
/** JSON that is nested deeper is not read as JSON. */
export const MAX_JSON_DEPTH = 200;
/** A body that would decode to more than this was not written by us. */
export const MAX_DECODED_CHARS = 2 * MAX_INPUT_CHARS;
/** In shorter text, a header would cost more than compression could save. */
export const MIN_INPUT_CHARS = 200;

/**
 * The most that one character adds to a count, on average. It lets short texts skip the counting.
 */
const MAX_WEIGHT = 3;
const LINE_FEEDS = { "\n": 1, "\\n": 1 };
const RETURNS = { "\r": 1, "\\r": 1 };
/**
 * JSON's values are counted without parsing, by adding up these marks. An object takes about four
 * times a number's memory, so it counts one for its comma and three for its bracket.
 */
const VALUE_WEIGHTS = {
  ",": 1,
  "[": 3,
  "{": 3,
  // A record on a line of its own is a document of its own.
  "\n{": 5,
  // Inside a string, an escape may stand for any of the others.
  "\\u00": 3,
};

/**
 * Says in words which size limit `text` exceeds, or gives `undefined` if it is within them all.
 *
 * @example
 * sizeLimitPassed("\n".repeat(2e6)); // "longer than the limit of 500000 lines"
 */
export function sizeLimitPassed(text: string): string | undefined {
  if (text.length > MAX_INPUT_CHARS)
    return `longer than the limit of ${MAX_INPUT_CHARS} characters`;
  if ([LINE_FEEDS, RETURNS].some((breaks) => hasMoreThan(MAX_INPUT_LINES - 1, breaks, text))) {
    return `longer than the limit of ${MAX_INPUT_LINES} lines`;
  }
  const hasTooManyValues = hasMoreThan(MAX_JSON_VALUES, VALUE_WEIGHTS, text) && /[[{]/.test(text);
  return hasTooManyValues ? `more than the limit of ${MAX_JSON_VALUES} JSON values` : undefined;
}

function hasMoreThan(limit: number, weights: Record<string, number>, text: string): boolean {
  if (text.length * MAX_WEIGHT <= limit) return false;
  let count = 0;
  for (const [mark, weight] of Object.entries(weights)) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      count += weight;
      if (count > limit) return true;
    }
  }
  return false;
}
