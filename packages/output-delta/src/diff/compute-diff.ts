import { matchLines } from "./match-lines.ts";

export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  /** Each begins with a space, `-` or `+`, and has no line feed. */
  lines: string[];
  /** The positions in `lines` of those that end their text with no line feed after them. */
  unterminated?: number[];
}

export interface DiffResult {
  hunks: Hunk[];
  added: number;
  removed: number;
  identical: boolean;
}

const CONTEXT_LINES = 3;
const MAX_DIFF_CHARS = 16_000_000;

interface Change {
  readonly oldFrom: number;
  readonly oldTo: number;
  readonly newFrom: number;
  readonly newTo: number;
}

/** Each line keeps its line feed, so that a last line without one differs from the same with one. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/**
 * The line diff of two texts, or `null` if it would take too much work.
 *
 * @example
 * computeDiff("a\nb\n", "a\nc\n")?.hunks[0].lines; // [" a", "-b", "+c"]
 */
export function computeDiff(previous: string, next: string): DiffResult | null {
  if (previous === next) return { hunks: [], added: 0, removed: 0, identical: true };
  if (Math.max(previous.length, next.length) > MAX_DIFF_CHARS) return null;
  const before = splitLines(previous);
  const after = splitLines(next);
  const ids = new Map<string, number>();
  const idOf = (text: string): number => ids.get(text) ?? ids.set(text, ids.size).size - 1;
  const partners = matchLines(Int32Array.from(before, idOf), Int32Array.from(after, idOf));
  if (!partners) return null;

  const groups: Change[][] = [];
  let added = 0;
  let removed = 0;
  for (const change of findChanges(partners, after.length)) {
    const last = groups.at(-1);
    if (last && change.oldFrom - last.at(-1)!.oldTo <= 2 * CONTEXT_LINES) last.push(change);
    else groups.push([change]);
    added += change.newTo - change.newFrom;
    removed += change.oldTo - change.oldFrom;
  }
  return {
    hunks: groups.map((group) => toHunk(group, before, after)),
    added,
    removed,
    identical: false,
  };
}

function findChanges(partners: Int32Array, newCount: number): Change[] {
  const changes: Change[] = [];
  let oldFrom = 0;
  let newFrom = 0;
  for (let oldTo = 0; oldTo <= partners.length; oldTo++) {
    const newTo = partners[oldTo] ?? newCount;
    if (newTo < 0) continue;
    if (oldTo > oldFrom || newTo > newFrom) changes.push({ oldFrom, oldTo, newFrom, newTo });
    oldFrom = oldTo + 1;
    newFrom = newTo + 1;
  }
  return changes;
}

function toHunk(changes: readonly Change[], before: string[], after: string[]): Hunk {
  const first = changes[0]!;
  const last = changes.at(-1)!;
  const lead = Math.min(CONTEXT_LINES, first.oldFrom);
  const trail = Math.min(CONTEXT_LINES, before.length - last.oldTo);
  const hunk: Hunk = {
    oldStart: first.oldFrom - lead + 1,
    oldLines: lead + last.oldTo - first.oldFrom + trail,
    newStart: first.newFrom - lead + 1,
    newLines: lead + last.newTo - first.newFrom + trail,
    lines: [],
  };
  const add = (sign: string, source: string[], from: number, to: number): void => {
    for (const text of source.slice(from, to)) {
      const isTerminated = text.endsWith("\n");
      if (!isTerminated) hunk.unterminated = [...(hunk.unterminated ?? []), hunk.lines.length];
      hunk.lines.push(sign + (isTerminated ? text.slice(0, -1) : text));
    }
  };
  let shown = first.oldFrom - lead;
  for (const { oldFrom, oldTo, newFrom, newTo } of changes) {
    add(" ", before, shown, oldFrom);
    add("-", before, oldFrom, oldTo);
    add("+", after, newFrom, newTo);
    shown = oldTo;
  }
  add(" ", before, shown, shown + trail);
  return hunk;
}
