import { lengthOf } from "./code-at.ts";

// Every runtime has this, but only the DOM's and Node's type libraries declare it.
declare const TextEncoder: new () => {
  encodeInto(text: string, into: Uint8Array): { written: number };
};

export interface Utf8 {
  /** Has room for four more bytes after `length`. */
  readonly bytes: Uint8Array;
  /** The same bytes, to read four at a time. */
  readonly words: DataView;
  readonly length: number;
}

const SPARE_BYTES = 4;
const encoder = new TextEncoder();
const sharedBytes = new Uint8Array(1 << 18);
const sharedWords = new DataView(sharedBytes.buffer);

/**
 * `text` and then `rest` as UTF-8, valid until the next call. A loop over bytes runs several times
 * as fast as one over a string.
 */
export function toUtf8(text: string, rest = ""): Utf8 {
  const needed = (lengthOf(text) + lengthOf(rest)) * 3 + SPARE_BYTES;
  const bytes = needed <= sharedBytes.length ? sharedBytes : new Uint8Array(needed);
  let length = encoder.encodeInto(text, bytes).written;
  if (rest !== "") length += encoder.encodeInto(rest, bytes.subarray(length)).written;
  return { bytes, words: bytes === sharedBytes ? sharedWords : new DataView(bytes.buffer), length };
}
