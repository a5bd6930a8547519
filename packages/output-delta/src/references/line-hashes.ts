import { toUtf8 } from "@headroom/core";

const LINE_FEED = 10;
const LINE_FEEDS = 0x0a0a0a0a;

/** A hash of each of the `count` lines of `text` without its gutter. Equal lines have equal hashes. */
export function hashLines(text: string, count: number, gutterLengths?: Uint8Array): number[] {
  const { bytes, words, length } = toUtf8(text);
  bytes[length] = LINE_FEED;
  const hashes = new Array<number>(count);
  for (let line = 0, at = 0; line < count; line++) {
    at = Math.min(at + (gutterLengths ? gutterLengths[line]! : 0), length);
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

export function hashLine(content: string): number {
  return hashLines(content, 1)[0]!;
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
