import type { Run } from "./find-runs.ts";
import type { Base, Described, LineFacts } from "./line-index.ts";
import { MARKER, type Present, type Rendering, referenceTo } from "./rendering.ts";
import { withGutter } from "./seen-text.ts";

/** A run that a pointer is to stand for. */
export interface Taken {
  readonly run: Run;
  /** The line that takes its place. */
  readonly text: string;
  readonly phrases: readonly string[];
  readonly gain: number;
}

export interface WithPointers extends Rendering {
  /** The base of the longest pointer. */
  readonly mainBase: Base;
}

/** The body with these pointers, which are in order, in the place of their runs. */
export function layOut(target: Described, taken: readonly Taken[], present: Present): WithPointers {
  const lines: string[] = [];
  const facts: LineFacts[] = [];
  /** Where each line that stays is in the text as sent, under its header. */
  const sentAt = target.facts.map(() => 0);
  let copied = present.bodyStart;
  const copyUpTo = (end: number): void => {
    for (const first = copied; copied < end; copied++) {
      const line = target.seen.lines[copied]!;
      // The line after a pointer shows its number.
      lines.push(copied === first ? withGutter(line) : line.text);
      sentAt[copied] = facts.push(target.facts[copied]!);
    }
  };
  const references = taken.map(({ run, text }) => {
    copyUpTo(run.start);
    const from = 1 + (run.base.seen === target.seen ? sentAt[run.baseStart]! : run.baseStart);
    const reference = referenceTo(run.base, present, lines.length, [from, from + run.length - 1]);
    lines.push(text);
    facts.push(MARKER);
    copied += run.length;
    return reference;
  });
  copyUpTo(target.facts.length);
  return {
    lines,
    facts,
    references,
    phrases: [...new Set(taken.flatMap(({ phrases }) => phrases))],
    gain: taken.reduce((sum, { gain }) => sum + gain, 0),
    mainBase: taken.reduce((best, other) => (other.run.length > best.run.length ? other : best)).run
      .base,
  };
}
