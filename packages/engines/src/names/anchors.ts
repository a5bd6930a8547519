import { isDigitCode, isWordCode } from "../text/boundary.ts";

/** Places that start with the same few characters are compared with each other. */
export const ANCHOR_CHARS = 12;

const QUOTES = new Set([...`"'\``].map((mark) => mark.charCodeAt(0)));

/** The places at which a phrase may start, with those that start alike linked together. */
export interface Anchors {
  readonly count: number;
  readonly offsets: readonly number[];
  /** For each anchor: the next that starts alike, or 0, and the first that does. */
  readonly next: readonly number[];
  readonly group: readonly number[];
}

export function findAnchors(text: string, codes: Uint16Array): Anchors {
  const offsets: number[] = [];
  const next: number[] = [];
  const group: number[] = [];
  const latest = new Map<string, number>();
  let wasWord = false;
  for (let at = 0, blank = -1; at < codes.length - ANCHOR_CHARS; at++) {
    const isWord = isWordCode(codes[at]!) || codes[at] === 95;
    const startsWord = (isWord || QUOTES.has(codes[at]!)) && !wasWord;
    wasWord = isWord;
    if (!startsWord) continue;
    if (blank < at) blank = codes.indexOf(0, at) >>> 0;
    if (blank < at + ANCHOR_CHARS || splitsToken(codes, at)) continue;
    const opening = text.slice(at, at + ANCHOR_CHARS);
    const previous = latest.get(opening);
    const anchor = offsets.push(at) - 1;
    next.push(0);
    group.push(previous === undefined ? anchor : group[previous]!);
    if (previous !== undefined) next[previous] = anchor;
    latest.set(opening, anchor);
  }
  return { count: offsets.length, offsets, next, group };
}

/** Whether `at` is inside an escape, a decimal number or a time of day. */
function splitsToken(codes: Uint16Array, at: number): boolean {
  if (at < 2) return false;
  const before = codes[at - 1];
  return (
    before === 92 ||
    ((before === 46 || before === 58) && isDigitCode(codes[at]!) && isDigitCode(codes[at - 2]!))
  );
}
