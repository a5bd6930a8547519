import type { Excerpt, Lines, Span } from "../lines.ts";
import { MAX_KEPT_MATCHES } from "./find.ts";

const DEFAULT_CONTEXT = 2;
/** How much of a long line is shown, besides the match itself. */
const WINDOW_CHARS = 300;
const MAX_RECORD_CHARS = 6000;
/** Room for a row's number and columns. */
const LABEL_CHARS = 60;
const SEPARATOR = "--";

export interface HitLayout {
  /** Lines on each side of a hit. If it is not given, a hit in JSON also brings its whole record. */
  readonly context: number | undefined;
  /** The most hits to show. */
  readonly limit: number;
  readonly maxChars: number;
}

export interface ShownHits {
  readonly text: string;
  readonly count: number;
  /** The first span that is not shown. */
  readonly next: Span | undefined;
}

interface Row {
  readonly excerpt: Excerpt;
  readonly isHit: boolean;
}

/** Hits as `grep -n -C` prints them: `12: a hit`, `13- a line near it`, and `--` between groups. */
export function showHits(lines: Lines, spans: readonly Span[], layout: HitLayout): ShownHits {
  const { limit, maxChars } = layout;
  const rows: Row[] = [];
  /** For each line that is shown, the index of its latest row. */
  const rowOf = new Map<number, number>();
  const costOf = (row: Row | undefined): number => (row ? lines.render(row.excerpt).length + 1 : 0);
  const widest = Math.max(LABEL_CHARS, Math.floor(maxChars / 2) - LABEL_CHARS);
  let room = maxChars;
  let count = 0;

  /** Adds the hit and its surroundings, if they fit. */
  const add = (span: Span, context: number, record: Span | undefined): boolean => {
    const line = lines.lineAt(span.start);
    const [recordStart, recordEnd] = record
      ? [lines.lineAt(record.start), lines.lineAt(record.end - 1)]
      : [line, line];
    const rowAt = (at: number): Row => {
      const isInRecord = record && at >= recordStart && at <= recordEnd;
      const wanted = WINDOW_CHARS + (at === line ? span.end - span.start : 0);
      const width = isInRecord
        ? Math.max(wanted, record.end - record.start + WINDOW_CHARS)
        : wanted;
      const around = at === line ? Math.floor((span.start + span.end) / 2) : 0;
      return { excerpt: lines.excerpt(at, Math.min(width, widest), around), isHit: at === line };
    };

    // A line that was shown near an earlier hit becomes a hit where it stands.
    const earlier = rowOf.get(line) ?? -1;
    const replaced = rows[earlier]?.isHit === false ? rows[earlier] : undefined;
    const added: Row[] = [];
    const last = Math.min(lines.count, Math.max(line + context, recordEnd));
    for (let at = Math.max(1, Math.min(line - context, recordStart)); at <= last; at++) {
      if (at === line ? !replaced : !rowOf.has(at)) added.push(rowAt(at));
    }
    const growth = replaced ? costOf(rowAt(line)) - costOf(replaced) : 0;
    const cost = added.reduce((sum, row) => sum + costOf(row), growth + 2 * (SEPARATOR.length + 1));
    if (cost > room && (count > 0 || context > 0 || record)) return false;

    if (replaced) rows[earlier] = rowAt(line);
    for (const row of added) rowOf.set(row.excerpt.line, rows.push(row) - 1);
    room -= cost;
    return true;
  };

  const isShown = ({ start, end }: Span): boolean => {
    const line = lines.lineAt(start);
    const row = rows[rowOf.get(line) ?? -1];
    if (!row?.isHit || start < row.excerpt.start) return false;
    return Math.min(end, lines.endOf(line)) <= row.excerpt.end;
  };

  let context = layout.context ?? DEFAULT_CONTEXT;
  const recordChars = layout.context === undefined ? Math.min(MAX_RECORD_CHARS, widest) : 0;
  const next = spans.find((span, index) => {
    // The last span that was kept may not be the last there is, so the next page starts with it.
    if (isShown(span)) return index === MAX_KEPT_MATCHES - 1;
    if (count >= limit || index === MAX_KEPT_MATCHES - 1) return true;
    let record = lines.recordAt(span.start, recordChars);
    while (!add(span, context, record)) {
      if (count > 0) return true;
      // Even the first hit does not fit, so it gets fewer surroundings.
      if (context === 0) record = undefined;
      context = Math.floor(context / 2);
    }
    count++;
    return false;
  });

  const text = rows.flatMap(({ excerpt, isHit }, index) => {
    const step = excerpt.line - (rows[index - 1] ?? { excerpt }).excerpt.line;
    const row = lines.render(excerpt, isHit ? ":" : "-");
    return context > 0 && step !== 0 && step !== 1 ? [SEPARATOR, row] : [row];
  });
  return { text: text.join("\n"), count, next };
}
