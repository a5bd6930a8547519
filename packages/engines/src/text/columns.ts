import { type Engine, isFreeProse, type Line, line } from "../engine.ts";
import { decodeSections } from "./sections.ts";

const HEADING = /^\[(\d+) rows, aligned at ((?:\d{1,4}>? ?)+)\]$/;
const SPACE = 32;
const MIN_ROWS = 8;
const MAX_COLUMNS = 40;
const MAX_ROW_CHARS = 9999;
const MIN_SAVING = 50;
/** Rows that do not fit keep their padding, and too many of those would be confusing. */
const MIN_FITTING_SHARE = 0.7;

/** Where a column's cells start or, if `isRight`, end. */
interface Stop {
  readonly at: number;
  readonly isRight: boolean;
}

/** Takes the padding out of column-aligned tables, as `ps`, `ls -l` and `kubectl` print them. */
export const columns: Engine = {
  id: "columns",
  reads: ["prose"],

  encode(lines) {
    const packed: Line[] = [];
    let copied = 0;
    for (let start = 0; start + MIN_ROWS <= lines.length; ) {
      // One row that is not padded rules out every table that would hold it.
      if (!isPaddedRow(lines[start + MIN_ROWS - 1])) {
        start += MIN_ROWS;
        continue;
      }
      let end = start;
      while (end < lines.length && isPaddedRow(lines[end])) end++;
      const table = end - start >= MIN_ROWS ? pack(lines.slice(start, end)) : undefined;
      if (table) {
        while (copied < start) packed.push(lines[copied++]!);
        for (const row of table) packed.push(row);
        copied = end;
      }
      start = end + 1;
    }
    if (copied === 0 || lines.some(({ text }) => HEADING.test(text))) return undefined;
    return {
      lines: packed.concat(lines.slice(copied)),
      words: "padding between columns is cut to one space",
    };
  },

  decode(body) {
    return decodeSections(body.lines(), HEADING, ([, count, places = ""], section) => {
      const stops = places
        .split(" ")
        .map((stop) => ({ at: Number.parseInt(stop, 10), isRight: stop.endsWith(">") }));
      return section.take(Number(count)).map((row) => align(row, stops));
    });
  },
};

function isPaddedRow(row: Line | undefined): boolean {
  if (!row || !isFreeProse(row) || row.text.length > MAX_ROW_CHARS) return false;
  return /\S {2}/.test(row.text);
}

function pack(rows: readonly Line[]): Line[] | undefined {
  const stops = findStops(rows);
  if (stops.length < 2) return undefined;
  let mayFit = rows.length;
  let saving = 0;
  const packed: Line[] = [];
  for (const row of rows) {
    const text = row.text.replace(/^ +| +(?= )/g, "");
    const fits = align(text, stops) === row.text;
    if (fits) saving += row.text.match(/ {2}(?=\S)/g)?.length ?? 0;
    else if (--mayFit < rows.length * MIN_FITTING_SHARE) return undefined;
    packed.push(fits ? line(text, "row", "content", row.hangsOn) : row);
  }
  if (saving < MIN_SAVING + 2 * stops.length) return undefined;
  const places = stops.map(({ at, isRight }) => (isRight ? `${at}>` : at)).join(" ");
  return [line(`[${rows.length} rows, aligned at ${places}]`, "fixed", "definition"), ...packed];
}

/** A row that still has two spaces together was left as it was. */
function align(row: string, stops: readonly Stop[]): string {
  if (row.includes("  ")) return row;
  let aligned = "";
  let from = 0;
  for (const { at, isRight } of stops) {
    const space = row.indexOf(" ", from);
    const cell = row.slice(from, space < 0 ? row.length : space);
    const gap = at - aligned.length - (isRight ? cell.length : 0);
    aligned += " ".repeat(Math.max(gap, from === 0 ? 0 : 1)) + cell;
    if (space < 0) return aligned;
    from = space + 1;
  }
  return `${aligned} ${row.slice(from)}`;
}

/** The places at which most of a sample of the rows start, or end, each of their words. */
function findStops(rows: readonly Line[]): Stop[] {
  const stride = Math.ceil(rows.length / 24);
  const sample = rows.filter((_, index) => index % stride === 0).map(({ text }) => wordEdges(text));
  const stops: Stop[] = [];
  for (let column = 0; column < MAX_COLUMNS; column++) {
    const filled = sample.filter((edges) => edges.length > 2 * column);
    const start = commonest(filled.map((edges) => edges[2 * column]!));
    const end = commonest(filled.map((edges) => edges[2 * column + 1]!));
    if (Math.max(start.count, end.count) * 2 <= sample.length) break;
    const isRight = end.count > start.count;
    stops.push({ at: (isRight ? end : start).value, isRight });
  }
  return stops;
}

/** Where each word starts and where it ends, by turns. */
function wordEdges(text: string): number[] {
  const edges: number[] = [];
  for (let at = 0; at < text.length && edges.length < 2 * MAX_COLUMNS; at++) {
    if (text.charCodeAt(at) === SPACE) continue;
    const space = text.indexOf(" ", at);
    const end = space < 0 ? text.length : space;
    edges.push(at, end);
    at = end;
  }
  return edges;
}

function commonest(values: readonly number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  let best = { value: 0, count: 0 };
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best.count) best = { value, count };
  }
  return best;
}
