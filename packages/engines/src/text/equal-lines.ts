import { codeAt, lengthOf } from "@headroom/core";
import type { Line } from "../engine.ts";

/** A larger table is slow to search. Lines first met after this many are not pointed at. */
const MAX_KNOWN_LINES = 20_000;
const MIN_REPEATED_CHARS = 100;
const SAMPLE_BITS = 14;
/** How many lines have each sample, counted up to two. All zero between uses. */
const SAMPLE_COUNTS = new Uint8Array(1 << SAMPLE_BITS);

/** For each line, the first line that equals it; or nothing, where too little repeats to pay. */
export function findEqualLines(lines: readonly Line[]): number[] | undefined {
  // Looking a line up means reading all of it, so a few of its characters are compared first.
  const samples: number[] = [];
  let alikeChars = 0;
  for (const { text, kind } of lines) {
    const sample = kind === "numbered" ? 0 : sampleOf(text);
    samples.push(sample);
    if (sample === 0) continue;
    if (SAMPLE_COUNTS[sample] !== 0) alikeChars += lengthOf(text) + 1;
    SAMPLE_COUNTS[sample] = SAMPLE_COUNTS[sample] === 0 ? 1 : 2;
  }
  try {
    return alikeChars < MIN_REPEATED_CHARS ? undefined : compare(lines, samples);
  } finally {
    for (const sample of samples) SAMPLE_COUNTS[sample] = 0;
  }
}

function compare(lines: readonly Line[], samples: readonly number[]): number[] | undefined {
  const firsts: number[] = [];
  const firstSeen = new Map<string, number>();
  let known = 0;
  let repeatedChars = 0;
  for (let index = 0; index < lines.length; index++) {
    const { text } = lines[index]!;
    const hasAlike = SAMPLE_COUNTS[samples[index]!] === 2;
    const first = hasAlike ? firstSeen.get(text) : undefined;
    firsts.push(first ?? index);
    if (first !== undefined) repeatedChars += lengthOf(text) + 1;
    else if (samples[index] !== 0 && known++ < MAX_KNOWN_LINES && hasAlike) {
      firstSeen.set(text, index);
    }
  }
  return repeatedChars < MIN_REPEATED_CHARS ? undefined : firsts;
}

/** Equal lines have equal samples. None is 0. */
function sampleOf(text: string): number {
  const length = lengthOf(text);
  const quarter = length >> 2;
  const codes =
    codeAt(text, quarter) ^
    (codeAt(text, length >> 1) << 6) ^
    (codeAt(text, length - 1 - quarter) << 12) ^
    (codeAt(text, length - 2) << 18);
  return Math.imul(codes ^ (length << 24), 0x9e3779b1) >>> (32 - SAMPLE_BITS) || 1;
}
