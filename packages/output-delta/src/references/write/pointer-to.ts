import type { Pointer } from "../notation.ts";
import { firstQuote, isFindable, lastQuote } from "../quotes.ts";
import { gutterOf, isNumbered } from "../seen-text.ts";
import type { TextWithFacts } from "../window/line-index.ts";
import type { Run } from "./find-runs.ts";
import type { Writing } from "./rendering.ts";

/** A reader takes in this many lines at a glance. Past it, the last one is quoted too. */
const MAX_LINES_TO_COUNT = 4;
const MAX_STARTS_TRIED = 8;

/** Trims a run to lines that a reader can find by a quote, and gives that run with its pointer. */
export function pointerTo(
  found: Run,
  target: TextWithFacts,
  writing: Writing,
): [Run, Pointer] | undefined {
  const { base, sign } = found;
  const shift = found.baseStart - found.start;
  const end = endOf(found, target);
  const call = writing.nameOf(base.entry.call);
  if (!call) return undefined;
  const { outputs } = base.entry.call;
  const earlier =
    base.field === undefined ? outputs.slice(0, Math.max(0, outputs.indexOf(base.seen))) : [];

  for (let start = found.start; start < Math.min(end, found.start + MAX_STARTS_TRIED); start++) {
    const first = firstQuote(base.seen, start + shift, earlier);
    const line = base.seen.lines[start + shift]!;
    if (first === undefined) continue;
    const run = { ...found, start, length: end - start, baseStart: start + shift };
    const needsLast = !isNumbered(line) && run.length > MAX_LINES_TO_COUNT;
    const pointer = {
      call,
      field: base.field,
      lead: gutterOf(target.seen.lines[start]!) || sign,
      number: isNumbered(line) ? line.number : undefined,
      count: run.length,
      first,
      last: needsLast ? lastQuote(base.seen, end - 1 + shift) : undefined,
    };
    return [run, pointer];
  }
  return undefined;
}

/**
 * Where a run should end: on a line that a reader can find, and before any heading whose members go
 * on past the run.
 */
function endOf({ start, length, base, baseStart }: Run, { seen, facts }: TextWithFacts): number {
  let end = start + length;
  if (!isNumbered(base.seen.lines[baseStart]!)) {
    const mayEnd = (at: number): boolean =>
      isFindable(seen.lines[at]!.content) || facts[at]!.role === "member";
    while (end > start && !mayEnd(end - 1)) end--;
  }
  if (facts[end]?.role !== "member") return end;
  let heading = end - 1;
  while (heading >= start && facts[heading]!.role === "member") heading--;
  return heading >= start && facts[heading]!.role === "heading" ? heading : end;
}
