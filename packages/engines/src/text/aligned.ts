import { isFreeProse, type Line } from "../engine.ts";

const MIN_ROWS = 3;
const MAX_ROW_CHARS = 9999;
const MAX_SAMPLED_ROWS = 60;
const MAX_SAMPLED_CHARS = 400;
/** Where no more rows than this have a character, there is a gap between two columns. */
const STRAY_SHARE = 0.1;
const PADDED = /\S {2}/;
/** The two columns of `git status --short` and its like. `M ` is staged, and ` M` is not. */
const STATUS_COLUMNS = /^(?: [MTADRCU]|[MTADRCU?!][ MTADRCU?!]) {1,7}(?=\S)/;
const RULE = /^[-=+─━ ]{8,}\r?$/;

/** Where a column's cells stand, from the first character up to the last. */
export type Band = readonly [start: number, end: number];

/** Neighbouring lines that are padded like a table. */
export interface AlignedTable {
  readonly start: number;
  readonly end: number;
  readonly bands: readonly Band[];
}

export function findAlignedTables(lines: readonly Line[], minRows = MIN_ROWS): AlignedTable[] {
  const tables: AlignedTable[] = [];
  for (let start = 0; start + minRows <= lines.length; ) {
    let end = start;
    while (isPadded(lines[end]) || (end > start && isRule(lines[end]))) end++;
    if (end - start >= minRows)
      tables.push({ start, end, bands: findBands(lines.slice(start, end)) });
    start = end + 1;
  }
  return tables;
}

/** Whether a row leaves a column empty before one that it fills. Only its place then tells which. */
export function hasEmptyCell(text: string, bands: readonly Band[]): boolean {
  if (bands.length < 3 || /[|│]/.test(text)) return false;
  const length = text.trimEnd().length;
  return bands.slice(0, -1).some((_, index) => {
    const next = bands[index + 1]![0];
    return length > next && text.slice(bands[index - 1]?.[1] ?? 0, next).trim() === "";
  });
}

export function hasStatusColumns(text: string): boolean {
  return text[2] === " " && STATUS_COLUMNS.test(text);
}

/** Where the last cell of a row starts, in which each cell is known by its place. */
export function lastCellStart(text: string): number {
  return Math.max(STATUS_COLUMNS.exec(text)?.[0].length ?? 0, text.trimEnd().lastIndexOf("  ") + 1);
}

export function isRule(row: Line | undefined): boolean {
  return row !== undefined && RULE.test(row.text);
}

function isPadded(row: Line | undefined): boolean {
  // A row that reports a failure stays as it is, but does not end its table.
  if (!row || row.json || !(isFreeProse(row) || row.role === "notice")) return false;
  return row.text.length <= MAX_ROW_CHARS && PADDED.test(row.text);
}

/**
 * Finds the columns as the stretches in which most rows have a character. The first row is most
 * likely the columns' names, so its characters always count.
 */
function findBands(rows: readonly Line[]): Band[] {
  const stride = Math.ceil(rows.length / MAX_SAMPLED_ROWS);
  const sample = rows.filter((row, index) => index % stride === 0 && !isRule(row));
  const [names = "", ...others] = sample.map(({ text }) =>
    text.slice(0, MAX_SAMPLED_CHARS).trimEnd(),
  );
  const filled: number[] = new Array(MAX_SAMPLED_CHARS + 1).fill(0);
  for (const text of others) {
    for (let at = 0; at < text.length; at++) if (text[at] !== " ") filled[at]!++;
  }
  const isFilled = (at: number): boolean =>
    filled[at]! > others.length * STRAY_SHARE || (at < names.length && names[at] !== " ");

  const hasNames = !/(?:^| )[\d(]/.test(names);
  const bands: Band[] = [];
  for (let start = 0, end = 0; start < MAX_SAMPLED_CHARS; start = ++end) {
    while (isFilled(end)) end++;
    if (end === start) continue;
    const previous = bands.at(-1);
    const fills = (text: string): boolean => text.slice(start, end).trim() !== "";
    // The second word of a name, or a later word of some cells, is no column of its own.
    const isColumn = hasNames ? fills(names) && others.some(fills) : others.every(fills);
    const goesOn = previous?.[1] === start - 1 && !isColumn;
    if (goesOn) bands[bands.length - 1] = [previous[0], end];
    else bands.push([start, end]);
  }
  // Words in the last cell line up by chance, and have no padding before them.
  const isPaddedIn = (text: string, [start, end]: Band): boolean =>
    / {2}\S/.test(text.slice(Math.max(0, start - 2), end));
  const last = bands.findLastIndex(
    (band) =>
      others.filter((text) => isPaddedIn(text, band)).length * 4 > others.length ||
      isPaddedIn(names, band),
  );
  return bands.slice(0, last + 2);
}
