import { estimateTokens } from "@headroom/core";
import type { SentLine } from "@headroom/types";
import { shouldEmitDelta } from "../diff/should-emit-delta.ts";
import { excerpt } from "./call-label.ts";
import { findRuns, type Run } from "./find-runs.ts";
import type { Entry, Ledger } from "./ledger.ts";
import type { Base, LineIndex } from "./line-index.ts";
import type { Matchable } from "./matchable.ts";
import { withHeader, writeDiffIntro, writePointer, writeWhole } from "./notation.ts";
import { quoteOf } from "./passage.ts";

/** Where one pointer in a sent text leads. Lines are 1-based and count the text as it was sent. */
export interface Reference {
  /** The line of this result that holds the pointer. */
  readonly line: number;
  /** The call it points into: 0 for this call, 1 for the one before, and so on. */
  readonly callsBack: number;
  readonly source: "output" | "input";
  /** The dotted path of the string in the input. */
  readonly field?: string;
  readonly from: number;
  readonly to: number;
}

/** One way to say a result in terms of earlier ones. */
export interface Rendering {
  readonly lines: readonly SentLine[];
  readonly references: readonly Reference[];
}

export interface Place {
  readonly entry: Entry;
  readonly ledger: Ledger;
}

const MIN_POINTER_GAIN = 10;
const MAX_LAST_QUOTE_CHARS = 40;
const MAX_REPEATED_CHARS = 600;
const MAX_COUNTED_TOKENS = 400;
/** A frame's first line comes before the rendering's. */
const FIRST_LINE = 2;

export function marker(text: string): SentLine {
  return { text, role: "marker", hangsOn: "" };
}

export function textOf({ lines }: Rendering): string {
  return lines.map((line) => line.text).join("\n");
}

function referenceTo(
  base: Base,
  { entry }: Place,
  at: number,
  from: number,
  to: number,
): Reference {
  const line = at + FIRST_LINE;
  const callsBack = entry.serial - base.entry.serial;
  return base.field === undefined
    ? { line, callsBack, source: "output", from, to }
    : { line, callsBack, source: "input", field: base.field, from, to };
}

/** Every run that the model already has, as a pointer. `gain` is a floor on the tokens saved. */
export function withPointers(
  target: Matchable,
  index: LineIndex,
  place: Place,
): Rendering & { gain: number; runs: Run[] } {
  const lines: SentLine[] = [];
  const references: Reference[] = [];
  const runs: Run[] = [];
  let copied = 0;
  let gain = 0;
  findRuns(target, index, (run) => {
    const pointer = pointerTo(run, target, place);
    const saved = pointer ? tokensOf(target, run) - estimateTokens(pointer) : 0;
    if (!pointer || saved < MIN_POINTER_GAIN) return false;
    while (copied < run.start) lines.push(target.lines[copied++]!);
    references.push(
      referenceTo(run.base, place, lines.length, run.baseStart + 1, run.baseStart + run.length),
    );
    lines.push(marker(pointer));
    runs.push(run);
    copied += run.length;
    gain += saved;
    return true;
  });
  return {
    lines: runs.length > 0 ? lines.concat(target.lines.slice(copied)) : target.lines,
    references,
    gain,
    runs,
  };
}

function tokensOf({ lines }: Matchable, { start, length }: Run): number {
  let tokens = 0;
  for (let index = start; index < start + length && tokens < MAX_COUNTED_TOKENS; index++) {
    tokens += estimateTokens(lines[index]!.text) + 0.5;
  }
  // Leaves room for the estimate to be too high.
  return tokens * 0.9;
}

function pointerTo(
  { start, length, base, baseStart, sign }: Run,
  target: Matchable,
  { entry, ledger }: Place,
): string | undefined {
  const source = base.matchable;
  const isNumbered = source.gutterLength(baseStart) > 0;
  const from = isNumbered ? source.number(baseStart) : baseStart + 1;
  const first = quoteOf(source.content(baseStart));
  // The same number and line may stand twice in one result, and a reader would take the first.
  if (isNumbered && base.passage.findNumbered(from, first) !== baseStart) return undefined;
  return writePointer({
    call: ledger.nameOf(base.entry, entry),
    gutter: target.lines[start]!.text.slice(0, target.gutterLength(start)),
    sign,
    field: base.field,
    from,
    to: from + length - 1,
    first,
    last: isNumbered
      ? undefined
      : excerpt(source.content(baseStart + length - 1), MAX_LAST_QUOTE_CHARS),
  });
}

function noticesOf(lines: readonly SentLine[]): SentLine[] {
  return lines.filter(({ role }) => role === "notice").map(({ text }) => marker(text));
}

/** A result that is exactly an earlier one. Its failures and host blocks are shown again. */
export function asWhole(base: Base, place: Place): Rendering {
  const { matchable } = base;
  const { lines } = matchable;
  const isNumbered = (_: unknown, index: number): boolean => matchable.gutterLength(index) > 0;
  const numberedStart = lines.findIndex(isNumbered);
  const isFile = numberedStart >= 0 && numberedStart < 4;
  const firstShown = lines.findIndex(({ role, text }) => role !== "marker" && text.trim() !== "");
  const start = Math.max(0, isFile ? numberedStart : firstShown);
  const count = lines.length - (lines.at(-1)!.text === "" ? 1 : 0);
  const [from, to] = isFile
    ? [matchable.number(start), matchable.number(lines.findLastIndex(isNumbered))]
    : [start + 1, count];
  const name = place.ledger.nameOf(base.entry, place.entry);
  const notices = noticesOf(lines);
  return {
    lines: [...notices, marker(writeWhole(name, from, to, quoteOf(matchable.content(start))))],
    references: [referenceTo(base, place, notices.length, 1, count)],
  };
}

/** The definitions at the top of a result that a diff may use, so that it reads without its base. */
function definitionsFor(diff: string, lines: readonly SentLine[]): SentLine[] {
  const end = lines.findIndex(({ role }, at) => at > 0 && role !== "definition");
  const used = lines.slice(1, end).filter(({ text, hangsOn }) => {
    const name = /^(\S+) = /.exec(text)?.[1];
    return name === undefined ? hangsOn !== "" && text.includes("(") : diff.includes(name);
  });
  const chars = used.reduce((sum, { text }) => sum + text.length, 0);
  return chars <= MAX_REPEATED_CHARS ? used.map(({ text }) => marker(text)) : [];
}

/** A result that differs a little from an earlier one, where all lines mean what they did there. */
export function asDiff(
  text: string,
  target: Matchable,
  base: Base,
  place: Place,
): Rendering | undefined {
  const before = base.matchable.lines;
  const definitions = (lines: readonly SentLine[]): string =>
    lines
      .filter(
        ({ role }, at) =>
          role === "definition" || role === "heading" || (role === "marker" && at > 0),
      )
      .map((line) => line.text)
      .join("\n");
  if (definitions(before) !== definitions(target.lines)) return undefined;

  const header = target.lines[0]!;
  const hasHeader = header.role === "marker" && before[0]!.role === "marker";
  const { body } = shouldEmitDelta(
    hasHeader ? withHeader(base.passage.text, header.text) : base.passage.text,
    text,
  );
  if (body === undefined) return undefined;
  const notices = noticesOf(target.lines);
  // A failure that the diff itself shows need not stand twice, but a host's block stays as it is.
  const hasHostBlock = notices.some((notice) => notice.text.includes("<system-reminder>"));
  const shown = notices.filter((notice) => hasHostBlock || !body.includes(`\n+${notice.text}\n`));
  const lead = hasHeader ? [header, ...definitionsFor(body, target.lines), ...shown] : shown;
  const intro = writeDiffIntro(place.ledger.nameOf(base.entry, place.entry), hasHeader);
  return {
    lines: [...lead, marker(intro), ...body.slice(0, -1).split("\n").map(marker)],
    references: [referenceTo(base, place, lead.length, 1, before.length)],
  };
}
