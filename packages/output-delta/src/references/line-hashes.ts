import { toUtf8 } from "@headroom/types";

const LINE_FEED = 10;
const LINE_FEEDS = 0x0a0a0a0a;

/** A hash of each line of `text` without its gutter. Equal lines have equal hashes. */
export function hashLines(text: string, gutterLengths: Uint8Array): Int32Array {
  const { bytes, words, length } = toUtf8(text);
  bytes[length] = LINE_FEED;
  const hashes = new Int32Array(gutterLengths.length);
  for (let line = 0, at = 0; line < hashes.length && at <= length; line++) {
    at = Math.min(at + gutterLengths[line]!, length);
    // An arrow is three bytes.
    while (bytes[at]! >> 6 === 2) at++;
    let hash = 1;
    let word = words.getInt32(at, true);
    while (lineFeedsIn(word) === 0) {
      hash = mix(hash ^ word);
      at += 4;
      word = words.getInt32(at, true);
    }
    const feeds = lineFeedsIn(word);
    const bitsBefore = 24 - Math.clz32(feeds & -feeds);
    hashes[line] = mix(hash ^ (word & ~(-1 << bitsBefore)));
    at += (bitsBefore >> 3) + 1;
  }
  return hashes;
}

const NO_GUTTER = new Uint8Array(1);

export function hashLine(content: string): number {
  return hashLines(content, NO_GUTTER)[0]!;
}

export function mix(value: number): number {
  const product = Math.imul(value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Its lowest set bit is the top bit of the first byte that is a line feed. */
function lineFeedsIn(word: number): number {
  const zeroed = word ^ LINE_FEEDS;
  return (zeroed - 0x01010101) & ~zeroed & 0x80808080;
}
