/** Places that start with the same few characters are compared with each other. */
export const ANCHOR_CHARS = 12;

/** For each ASCII character, whether a phrase may start right after it. Seams are checked later. */
const MAY_PRECEDE = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[^\w.@+-]/.test(String.fromCharCode(code))),
);
const SPACE = 32;
/** In the place of a character's code: no phrase may run over it. */
export const BLOCKED = 0;

/** The places at which a phrase may start, with those that start alike linked together. */
export interface Anchors {
  readonly count: number;
  readonly offsets: readonly number[];
  /** For each anchor: the next that starts alike, or 0, and the first that does. */
  readonly next: readonly number[];
  readonly group: readonly number[];
}

export function findAnchors(codes: Uint16Array): Anchors {
  const offsets: number[] = [];
  const next: number[] = [];
  const group: number[] = [];
  const latest = new Map<number, number>();
  for (let start = 0, end = 0; start < codes.length; start = end + 1) {
    // Each round takes the characters between two blocked places.
    for (end = start; end < codes.length - 1 && codes[end] !== BLOCKED; ) end++;
    for (let at = start; at + ANCHOR_CHARS <= end; at++) {
      if (codes[at]! <= SPACE || (at > 0 && MAY_PRECEDE[codes[at - 1]!] !== 1)) continue;
      const opening = openingAt(codes, at);
      const previous = latest.get(opening);
      const anchor = offsets.push(at) - 1;
      next.push(0);
      group.push(previous === undefined ? anchor : group[previous]!);
      if (previous !== undefined) next[previous] = anchor;
      latest.set(opening, anchor);
    }
  }
  return { count: offsets.length, offsets, next, group };
}

/** A number for the characters at `at`. It spares a string for each word. */
function openingAt(codes: Uint16Array, at: number): number {
  let opening = 0;
  for (let end = at + ANCHOR_CHARS; at < end; at++) {
    opening = (Math.imul(opening, 131) + codes[at]!) & 0x3fffffff;
  }
  return opening;
}
