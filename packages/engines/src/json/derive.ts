import { isWholePiece } from "../seams.ts";
import type { ValueGraph } from "./graph.ts";
import { fitsInTemplate } from "./syntax.ts";
import { type Cells, hasFewerThan, type ValueNode } from "./values.ts";

const MAX_COLUMNS = 120;
const MAX_SOURCES = 4;
const MAX_PATTERNS = 12;
const MAX_CHARS = 400;
const MIN_DERIVED_SHARE = 0.6;

/** Fixed text, and columns whose values go in between. */
type Pattern = readonly (string | Cells)[];

/** Rewrites strings that are built from other values of their row, like a URL from an id. */
export function deriveColumns(columns: readonly Cells[], graph: ValueGraph): readonly Cells[] {
  const rows = columns[0]!.cells.length;
  const sample = [...new Set([0, rows >> 1, rows - 1])];
  const sizeOf = ({ cells }: Cells): number =>
    sample.reduce((sum, row) => sum + cells[row]!.text.length, 0);
  // A column may use only those before it in this order, so no definition is circular.
  const ranked = columns
    .filter(
      ({ cells }) =>
        sample.some((row) => isPlain(cells[row]!)) && cells.some((cell) => cell !== cells[0]),
    )
    .slice(0, MAX_COLUMNS)
    .sort((left, right) => sizeOf(left) - sizeOf(right));

  return columns.map((column) => {
    const rank = ranked.indexOf(column);
    const targets = sample.filter((row) => column.cells[row]!.kind === "string");
    if (rank <= 0 || targets.length < 2) return column;
    const sources: Cells[] = [];
    for (let index = rank - 1; index >= 0 && sources.length < MAX_SOURCES; index--) {
      const source = ranked[index]!;
      let hits = 0;
      for (const row of targets)
        if (locate(column.cells[row]!.text, source.cells[row]!) >= 0) hits++;
      if (hits >= 2 && !source.label.includes('"')) sources.push(source);
    }
    return sources.length > 0 ? derive(column, sources, graph) : column;
  });
}

function isPlain({ kind, text }: ValueNode): boolean {
  if (kind === "literal") return /^\d/.test(text);
  return kind === "string" && text !== "" && text.length <= MAX_CHARS;
}

/** Where `value` stands in `text` as a value of its own, or -1. */
function locate(text: string, value: ValueNode): number {
  if (value.text.length > text.length || !text.includes(value.text) || !isPlain(value)) return -1;
  const at = text.lastIndexOf(value.text);
  return isWholePiece(text, at, at + value.text.length) ? at : -1;
}

function derive(column: Cells, sources: readonly Cells[], graph: ValueGraph): Cells {
  const known: { pattern: Pattern; rows: number[] }[] = [];
  column.cells.forEach((cell, row) => {
    if (cell.kind !== "string" || !isPlain(cell)) return;
    const match = known.find(({ pattern }) => builds(pattern, row, cell.text));
    if (match) match.rows.push(row);
    else if (known.length < MAX_PATTERNS && fitsInTemplate(cell.text)) {
      const pattern = patternOf(cell.text, sources, row);
      const isDerived = pattern.some((part) => typeof part !== "string");
      if (isDerived && builds(pattern, row, cell.text)) known.push({ pattern, rows: [row] });
    }
  });
  const shared = known.filter(({ rows }) => rows.length > 1);
  const derived = shared.reduce((sum, { rows }) => sum + rows.length, 0);
  const strings = column.cells.filter(({ kind }) => kind === "string");
  const isSimpler = !hasFewerThan(strings, shared.length * 2);
  if (derived < strings.length * MIN_DERIVED_SHARE || !isSimpler) return column;

  const cells = [...column.cells];
  for (const { pattern, rows } of shared) {
    const parts = pattern.map((part) => (typeof part === "string" ? part : `\${${part.label}}`));
    const template = graph.leaf("template", `\`${parts.join("")}\``);
    for (const row of rows) cells[row] = template;
  }
  return { label: column.label, cells };
}

function patternOf(text: string, sources: readonly Cells[], row: number): Pattern {
  for (const [index, source] of sources.entries()) {
    const value = source.cells[row]!;
    const at = locate(text, value);
    if (at < 0) continue;
    const rest = sources.slice(index + 1);
    const after = text.slice(at + value.text.length);
    return [...patternOf(text.slice(0, at), rest, row), source, ...patternOf(after, rest, row)];
  }
  return text === "" ? [] : [text];
}

/** Whether `pattern` gives this row's `text`, with each value between seams. */
function builds(pattern: Pattern, row: number, text: string): boolean {
  let at = 0;
  for (const part of pattern) {
    const isFixed = typeof part === "string";
    const piece = isFixed ? part : part.cells[row]!.text;
    if (!text.startsWith(piece, at)) return false;
    if (!isFixed && !(isPlain(part.cells[row]!) && isWholePiece(text, at, at + piece.length)))
      return false;
    at += piece.length;
  }
  return at === text.length;
}
