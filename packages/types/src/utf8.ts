// Every runtime has this, but only the DOM's and Node's type libraries declare it.
declare const TextEncoder: new () => {
  encodeInto(text: string, into: Uint8Array): { written: number };
};

const SPARE_BYTES = 4;
const encoder = new TextEncoder();
const shared = new Uint8Array(1 << 18);

/**
 * `text` as UTF-8, valid until the next call, with room for four more bytes after `length`. A loop
 * over bytes runs several times as fast as one over a string.
 */
export function toUtf8(text: string): { bytes: Uint8Array; length: number } {
  const needed = text.length * 3 + SPARE_BYTES;
  const bytes = needed <= shared.length ? shared : new Uint8Array(needed);
  return { bytes, length: encoder.encodeInto(text, bytes).written };
}
