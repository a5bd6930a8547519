import { toUtf8 } from "./utf8.ts";

/**
 * Nine decimal digits that tell our own output from text that only looks like it. Digits, because
 * tokenizers take three at a time. Stored text carries this value, so the formula never changes.
 */
export function checkValue(text: string): string {
  const { bytes, length } = toUtf8(text);
  bytes.fill(0, length, length + 4);
  let hash = length;
  for (let at = 0; at <= length; at += 4) {
    const word =
      bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
    hash = Math.imul(hash ^ word, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return String((hash >>> 0) % 1e9).padStart(9, "0");
}
