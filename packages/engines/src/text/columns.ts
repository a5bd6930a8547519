import { type Engine, type Line, line } from "../engine.ts";
import { headingsIn } from "../shorthand.ts";
import { type Band, findAlignedTables, hasEmptyCell } from "./aligned.ts";
import { decodeSections } from "./sections.ts";

const HEADING = /^\[(\d{1,9}) rows, aligned at ((?:\d>? ?){1,400})\]$/;
const MIN_ROWS = 8;
const MAX_COLUMNS = 40;
const MIN_SAVING = 50;
/** Rows that do not fit keep their padding, and too many of those would be confusing. */
const MIN_FITTING_SHARE = 0.7;
const WORD = /[^ ]+/g;

/** Where a column's cells start or, if `isRight`, end. */
interface Stop {
  readonly at: number;
  readonly isRight: boolean;
}

interface Cell {
  readonly start: number;
  end: number;
}

/** Takes the padding out of column-aligned tables, as `ps`, `ls -l` and `kubectl` print them. */
export const columns: Engine = {
  id: "columns",
  reads: ["prose"],

  encode(lines) {
    const packed: Line[] = [];
    let copied = 0;
    let hasQuotes = false;
    for (const { start, end, bands } of findAlignedTables(lines, MIN_ROWS)) {
      const table = pack(lines.slice(start, end), bands);
      if (!table) continue;
      while (copied < start) packed.push(lines[copied++]!);
      for (const row of table) packed.push(row);
      hasQuotes ||= table.some(({ kind, text }) => kind === "row" && text.includes('"'));
      copied = end;
    }
    if (copied === 0 || lines.some(({ text }) => HEADING.test(text))) return undefined;
    const words = "padding between columns is cut to one space";
    return {
      lines: packed.concat(lines.slice(copied)),
      words: hasQuotes ? `${words}; a cell with spaces got quotes` : words,
    };
  },

  decode(body, { version }) {
    return decodeSections(body.lines(), HEADING, ([, count, places = ""], section) => {
      const stops = places
        .split(" ")
        .map((stop) => ({ at: Number.parseInt(stop, 10), isRight: stop.endsWith(">") }));
      return section.take(Number(count)).map((row) => align(row, stops, version > 1));
    });
  },

  shorthandIn: (lines) =>
    headingsIn(lines, HEADING, "says where the columns below it were aligned"),
};

function pack(rows: readonly Line[], bands: readonly Band[]): Line[] | undefined {
  if (bands.length < 2 || rows.some(({ text }) => hasEmptyCell(text, bands))) return undefined;
  const cells = rows.map(({ text }) => cellsOf(text, bands.slice(0, MAX_COLUMNS)));
  const stops = findStops(cells);
  if (stops.length < 2) return undefined;
  let mayFit = rows.length;
  let saving = 0;
  const packed: Line[] = [];
  for (const [index, row] of rows.entries()) {
    const text = squeeze(row.text, cells[index]!, stops.length);
    const fits = row.role === "content" && align(text, stops, true) === row.text;
    if (fits) saving += (row.text.match(/ {2}(?=\S)/g)?.length ?? 0) - (text.includes('"') ? 2 : 0);
    // A row that stays as it was is known by its padding, and a rule may have none.
    else if (
      --mayFit < rows.length * MIN_FITTING_SHARE ||
      align(row.text, stops, true) !== row.text
    )
      return undefined;
    packed.push(
      row.role === "content" ? line(fits ? text : row.text, "row", "content", row.hangsOn) : row,
    );
  }
  if (saving < MIN_SAVING + 2 * stops.length) return undefined;
  const places = stops.map(({ at, isRight }) => (isRight ? `${at}>` : at)).join(" ");
  return [line(`[${rows.length} rows, aligned at ${places}]`, "fixed", "definition"), ...packed];
}

/** A word goes on the cell before it if one space parts them and it starts in no later column. */
function cellsOf(text: string, bands: readonly Band[]): Cell[] {
  const cells: Cell[] = [];
  for (const { index: start, 0: word } of text.matchAll(WORD)) {
    const end = start + word.length;
    const previous = cells.at(-1);
    const next = bands[cells.length];
    if (previous && !next) {
      previous.end = text.length;
      break;
    }
    if (previous?.end === start - 1 && end <= next![0]) previous.end = end;
    else cells.push({ start, end });
  }
  return cells;
}

/** The last column runs to the end of its line, so it needs no quotes. */
function squeeze(text: string, cells: readonly Cell[], columnCount: number): string {
  const squeezed = cells.slice(0, columnCount).map(({ start, end }, column) => {
    if (column === columnCount - 1) return text.slice(start);
    const cell = text.slice(start, end);
    return cell.includes(" ") ? `"${cell}"` : cell;
  });
  return squeezed.join(" ");
}

/** A row that still has two spaces together was left as it was. Format 1 had no quotes. */
function align(row: string, stops: readonly Stop[], mayQuote: boolean): string {
  if (row.includes("  ")) return row;
  let aligned = "";
  let from = 0;
  for (const [column, { at, isRight }] of stops.entries()) {
    const quote =
      mayQuote && row[from] === '"' && column < stops.length - 1 ? row.indexOf('"', from + 1) : -1;
    const isQuoted = quote > 0 && row.slice(from, quote).includes(" ");
    const space = row.indexOf(" ", isQuoted ? quote : from);
    const cell = isQuoted
      ? row.slice(from + 1, quote)
      : row.slice(from, space < 0 ? row.length : space);
    const gap = at - aligned.length - (isRight ? cell.length : 0);
    aligned += " ".repeat(Math.max(gap, from === 0 ? 0 : 1)) + cell;
    if (space < 0) return aligned;
    from = space + 1;
  }
  return `${aligned} ${row.slice(from)}`;
}

/** The places at which most rows start, or end, each of their cells. */
function findStops(rows: readonly Cell[][]): Stop[] {
  const stops: Stop[] = [];
  for (let column = 0; ; column++) {
    const cells = rows.flatMap((row) => row[column] ?? []);
    const start = commonest(cells.map((cell) => cell.start));
    const end = commonest(cells.map((cell) => cell.end));
    if (Math.max(start.count, end.count) * 2 <= rows.length) return stops;
    const isRight = end.count > start.count;
    stops.push({ at: (isRight ? end : start).value, isRight });
  }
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
