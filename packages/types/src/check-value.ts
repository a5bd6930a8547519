/**
 * Nine decimal digits that tell our own output from text that only looks like it. Digits, because
 * tokenizers take three at a time. Stored text carries this value, so the formula never changes.
 */
export function checkValue(text: string): string {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return String((hash >>> 0) % 1e9).padStart(9, "0");
}
