import { toUtf8, type Utf8 } from "./utf8.ts";

/**
 * Nine decimal digits that tell our own output from text that only looks like it. Digits, because
 * tokenizers take three at a time. Stored text carries this value, so the formula never changes.
 */
export function checkValue(text: string): string {
  return checkValueOf(toUtf8(text));
}

export function checkValueOf({ bytes, words, length }: Utf8): string {
  for (let at = length; at < length + 4; at++) bytes[at] = 0;
  let hash = length;
  for (let at = 0; at <= length; at += 4) {
    hash = Math.imul(hash ^ words.getInt32(at, true), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return String((hash >>> 0) % 1e9).padStart(9, "0");
}
