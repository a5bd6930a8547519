import { isDigitCode, isWordCode } from "./boundary.ts";

/** Places that start with the same few characters are compared with each other. */
export const ANCHOR_CHARS = 12;

/** The places at which a phrase may start, with those that start alike linked together. */
export interface Anchors {
  readonly count: number;
  readonly offsets: Int32Array;
  /** For each anchor: the next that starts alike, or 0, and the last that does. */
  readonly next: Int32Array;
  readonly group: Int32Array;
}

const MAX_PROBES = 8;
const IS_WORD = Uint8Array.from({ length: 256 }, (_, code) =>
  Number(isWordCode(code) || code === 95),
);

/** Kept from call to call, since allocating them costs more than searching a short text. */
let tables = tablesFor(1024);

function tablesFor(
  anchors: number,
): Record<"offsets" | "next" | "group" | "hashes" | "latest", Int32Array> {
  const table = (): Int32Array => new Int32Array(anchors);
  const latest = new Int32Array(anchors * 4);
  return { offsets: table(), next: table(), group: table(), hashes: table(), latest };
}

/** Valid until the next call. */
export function findAnchors(codes: Uint8Array): Anchors {
  const most = (codes.length >> 1) + 2;
  if (most > tables.offsets.length) tables = tablesFor(Math.ceil(most * 1.25));
  const { offsets, next, group, hashes, latest } = tables;

  // Every place is written down, and kept only if a word starts there: a branch here is slow.
  let count = 0;
  let inWord = 0;
  for (let at = 0, end = codes.length - ANCHOR_CHARS; at < end; at++) {
    const isWord = IS_WORD[codes[at]!]!;
    offsets[count] = at;
    count += isWord & ~inWord;
    inWord = isWord;
  }

  const bits = 33 - Math.clz32(count);
  const lastSlot = (1 << bits) - 1;
  latest.fill(0, 0, lastSlot + 1);
  const words = new DataView(codes.buffer, codes.byteOffset);
  for (let anchor = count - 1; anchor >= 0; anchor--) {
    const at = offsets[anchor]!;
    const first = words.getInt32(at, true);
    const second = words.getInt32(at + 4, true);
    const third = words.getInt32(at + 8, true);
    next[anchor] = 0;
    if (zeroBytes(first) | zeroBytes(second) | zeroBytes(third) || splitsToken(codes, at)) continue;
    const hash = mix(mix(mix(first) ^ second) ^ third);
    hashes[anchor] = hash;
    let slot = hash >>> (32 - bits);
    // A few probes are enough: a missed link only misses a saving.
    for (
      let probe = 0;
      probe < MAX_PROBES && latest[slot] && hashes[latest[slot]!] !== hash;
      probe++
    ) {
      slot = (slot + 1) & lastSlot;
    }
    const following = hashes[latest[slot]!] === hash ? latest[slot]! : 0;
    next[anchor] = following;
    group[anchor] = following ? group[following]! : anchor;
    latest[slot] = anchor;
  }
  return { count, offsets, next, group };
}

function mix(value: number): number {
  return Math.imul(value ^ (value >>> 15), 0x9e3779b1);
}

/** Not zero if any of the four bytes is. */
function zeroBytes(word: number): number {
  return (word - 0x01010101) & ~word & 0x80808080;
}

/** Whether `at` is inside an escape, a decimal number or a time of day. */
function splitsToken(codes: Uint8Array, at: number): boolean {
  if (at < 2) return false;
  const before = codes[at - 1];
  return (
    before === 92 ||
    ((before === 46 || before === 58) && isDigitCode(codes[at]!) && isDigitCode(codes[at - 2]!))
  );
}
