/** Longer text is passed on as it is. */
export const MAX_INPUT_CHARS = 16_000_000;
/** So is text with more lines, those inside JSON strings included. */
export const MAX_INPUT_LINES = 1_000_000;
/** And JSON that is nested deeper. */
export const MAX_JSON_DEPTH = 200;
/** A body that would decode to more than this was not written by us. */
export const MAX_DECODED_CHARS = 2 * MAX_INPUT_CHARS;
/** Shorter text cannot pay for a frame. */
export const MIN_INPUT_CHARS = 200;

/** Which limit of size `text` passes, in words, if any. */
export function sizeLimitPassed(text: string): string | undefined {
  if (text.length > MAX_INPUT_CHARS)
    return `longer than the limit of ${MAX_INPUT_CHARS} characters`;
  if (text.length <= MAX_INPUT_LINES) return undefined;
  let lines = 1;
  for (const lineBreak of ["\n", "\\n"]) {
    for (let at = text.indexOf(lineBreak); at >= 0; at = text.indexOf(lineBreak, at + 1)) {
      if (++lines > MAX_INPUT_LINES) return `longer than the limit of ${MAX_INPUT_LINES} lines`;
    }
  }
  return undefined;
}
