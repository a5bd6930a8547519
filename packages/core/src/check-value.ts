// Every runtime has this, but only the DOM's and Node's type libraries declare it.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const encoder = new TextEncoder();

/**
 * Nine decimal digits that tell our own output from text that only looks like it. Digits, because
 * tokenizers take three at a time. Stored text carries this value, so the formula never changes.
 *
 * @example
 * checkValue("abc"); // "712281928"
 */
export function checkValue(text: string): string {
  // The hash reads four bytes at a time, so the text is padded with zeros.
  const { buffer, byteOffset, byteLength } = encoder.encode(`${text}\0\0\0\0`);
  const words = new DataView(buffer, byteOffset, byteLength);
  const length = byteLength - 4;
  let hash = length;
  for (let at = 0; at <= length; at += 4) {
    hash = Math.imul(hash ^ words.getInt32(at, true), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return String((hash >>> 0) % 1e9).padStart(9, "0");
}
