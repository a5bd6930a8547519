import type { Line } from "../engine.ts";
import { ANCHOR_CHARS, BLOCKED } from "./anchors.ts";
import { type Findings, MAX_PHRASES, PhraseFinder } from "./phrase-finder.ts";
import { toPhraseText } from "./phrase-text.ts";

/** Lists in the order of the text. A large result has too many uses for an object each. */
export interface Phrases {
  readonly phrases: readonly string[];
  /** For each use: its line, where it starts in that line, and its phrase. */
  readonly useLines: Int32Array;
  readonly useStarts: Int32Array;
  readonly usePhrases: Int32Array;
}

const MIN_TEXT_CHARS = 250;
/** A stretch this long stays in the processor's cache, so a large result is no slower per character. */
const STRETCH_CHARS = 1 << 18;

/** The repeated phrases that are worth a name, and where they stand. */
export function findPhrases(lines: readonly Line[]): Phrases | undefined {
  const { text, codes, offsets, lineIndexes } = toPhraseText(lines, ANCHOR_CHARS);
  const findings: Findings = { phrases: new Map(), claims: [] };
  for (let start = 0, end = 0; start + MIN_TEXT_CHARS <= text.length; start = end) {
    const lineEnd = text.slice(start, start + STRETCH_CHARS).lastIndexOf("\n");
    const isCutAtLine = start + STRETCH_CHARS < text.length && lineEnd > STRETCH_CHARS / 2;
    end = start + (isCutAtLine ? lineEnd : STRETCH_CHARS);
    // A cut elsewhere may fall inside a word, so no phrase may reach it.
    if (!isCutAtLine && end < text.length) codes.fill(BLOCKED, end - 1, end + 1);
    new PhraseFinder(
      text.slice(start, end),
      codes.subarray(start, end + 1),
      start,
      findings,
    ).claimPhrases();
  }
  if (findings.claims.length === 0) return undefined;

  const claims = new Float64Array(findings.claims).sort();
  const useLines = new Int32Array(claims.length);
  const useStarts = new Int32Array(claims.length);
  const usePhrases = new Int32Array(claims.length);
  for (let use = 0, current = 0; use < claims.length; use++) {
    const at = Math.floor(claims[use]! / MAX_PHRASES);
    while (offsets[current + 1]! <= at) current++;
    useLines[use] = lineIndexes[current]!;
    useStarts[use] = at - offsets[current]!;
    usePhrases[use] = claims[use]! - at * MAX_PHRASES;
  }
  return { phrases: [...findings.phrases.keys()], useLines, useStarts, usePhrases };
}
