import { estimateTokens } from "@headroom/core";
import { type Affixes, commonAffixes } from "../text/boundary.ts";
import { deriveColumns } from "./derive.ts";
import { hasFewerThan, type ValueGraph, type ValueNode } from "./graph.ts";
import { HOLE, writeKey } from "./syntax.ts";

export interface Cells {
  /** The key as written, or its dotted path where an inner record is spread into columns. */
  readonly label: string;
  readonly cells: readonly ValueNode[];
}

export interface Column extends Cells {
  /** The value of most rows, which only the other rows then state. */
  readonly usual: ValueNode | undefined;
  /** What its strings start and end with. One that does not is written with its key. */
  readonly affixes: Affixes | undefined;
}

const MAX_SPREAD_KEYS = 8;
const MAX_SPREAD_DEPTH = 3;
const MIN_USUAL_SHARE = 2 / 3;
const MAX_SAMPLE = 100;
const AFFIX_TOKENS = 11;
/** This share of a column at each end of its order need not fit its affixes. */
const OUTLIER_SHARE = 0.1;
const MAX_AFFIXED_CHARS = 300;

export function planColumns(
  records: readonly ValueNode[],
  keys: readonly string[],
  graph: ValueGraph,
): Column[] {
  const columns = deriveColumns(spread(records, keys, "", 0), graph).map(factor);
  const listed = columns.filter(({ usual }) => !usual);
  // Cells after a block of text would be far from the rest of their row.
  const hasText = new Set(listed.filter(({ cells }) => cells.some(isLong)));
  return [
    ...listed.filter((column) => !hasText.has(column)),
    ...hasText,
    ...columns.filter(({ usual }) => usual),
  ];
}

function isLong({ kind, text, items }: ValueNode): boolean {
  return (
    (kind === "array" && items.length > 2 && items[0]!.kind === "object") || text.includes("\n")
  );
}

function spread(
  records: readonly ValueNode[],
  keys: readonly string[],
  prefix: string,
  depth: number,
): Cells[] {
  const rows = alignValues(records, keys);
  const columns: Cells[] = [];
  keys.forEach((key, position) => {
    const label = prefix + writeKey(key);
    const cells: ValueNode[] = [];
    for (const values of rows) cells.push(values[position]!);
    if (depth < MAX_SPREAD_DEPTH && shouldSpread(cells)) {
      for (const cell of cells) cell.holders--;
      columns.push(...spread(cells, cells[0]!.keys, `${label}.`, depth + 1));
    } else columns.push({ label, cells });
  });
  return columns;
}

/** Each record's values in the order of `keys`. */
function alignValues(
  records: readonly ValueNode[],
  keys: readonly string[],
): (readonly ValueNode[])[] {
  const orders = new Map<readonly string[], number[]>();
  return records.map((record) => {
    if (record.keys === keys) return record.items;
    if (!orders.has(record.keys)) {
      const positions = new Map(record.keys.map((key, index) => [key, index]));
      orders.set(
        record.keys,
        keys.map((key) => positions.get(key)!),
      );
    }
    return orders.get(record.keys)!.map((index) => record.items[index]!);
  });
}

/** Small records that all have the same keys, unless they repeat enough to be named instead. */
function shouldSpread(cells: readonly ValueNode[]): boolean {
  const { keys } = cells[0]!;
  if (keys.length === 0 || keys.length > MAX_SPREAD_KEYS) return false;
  if (!cells.every((cell) => cell.keys === keys)) return false;
  return (
    cells.some((cell) => cell !== cells[0]) &&
    (keys.length <= 2 || !hasFewerThan(cells, (cells.length + 1) / 2))
  );
}

function factor(column: Cells): Column {
  const { label, cells } = column;
  const usual = majority(cells);
  let count = 0;
  for (const cell of cells) if (cell === usual) count++;
  if (count === cells.length) return { label, cells, usual, affixes: undefined };
  const valueTokens = Math.min(2, usual.items.length > 0 ? 2 : estimateTokens(usual.text)) + 0.5;
  const pays = count * valueTokens > (cells.length - count) * (estimateTokens(label) + 1) + 3;
  if (pays && count >= cells.length * MIN_USUAL_SHARE)
    return { label, cells, usual, affixes: undefined };
  return { label, cells, usual: undefined, affixes: findAffixes(column) };
}

/** The value that more than half the cells have, if there is one. */
function majority(cells: readonly ValueNode[]): ValueNode {
  let leader = cells[0]!;
  let lead = 0;
  for (const cell of cells) {
    if (lead === 0) leader = cell;
    lead += cell === leader ? 1 : -1;
  }
  return leader;
}

/** Whether a cell can be written as what stands between its column's affixes. */
export function fitsAffixes({ kind, text }: ValueNode, { prefix, suffix }: Affixes): boolean {
  const end = text.length - suffix.length;
  return (
    kind === "string" &&
    end > prefix.length &&
    text.slice(0, prefix.length) === prefix &&
    text.slice(end) === suffix
  );
}

export function isNull({ kind, text }: ValueNode): boolean {
  return kind === "literal" && text === "null";
}

function findAffixes({ label, cells }: Cells): Affixes | undefined {
  const filled = cells.filter((cell) => !isNull(cell));
  const isText = ({ kind, text }: ValueNode): boolean =>
    kind === "string" && text !== "" && text.length <= MAX_AFFIXED_CHARS && !text.includes("\n");
  if (filled.length < 3 || !filled.every(isText)) return undefined;
  const texts = filled.map(({ text }) => text);

  const ofAll = commonAffixes(texts);
  const gainOf = (affixes: Affixes): number => {
    const shared = affixes.prefix + affixes.suffix;
    if (shared === "" || shared.includes(HOLE)) return 0;
    const fitting =
      affixes === ofAll ? filled : filled.filter((cell) => fitsAffixes(cell, affixes));
    const { text } = fitting[0]!;
    const middle = estimateTokens(
      text.slice(affixes.prefix.length, text.length - affixes.suffix.length),
    );
    // Where few values recur, a short name for each whole value is cheaper than any middle.
    if (middle > 5 && hasFewerThan(fitting, fitting.length / 3)) return 0;
    const outliers = (filled.length - fitting.length) * (estimateTokens(label) + 1);
    const saved = (estimateTokens(text) - middle) * fitting.length;
    return saved - outliers - estimateTokens(shared) - AFFIX_TOKENS;
  };

  const stride = Math.ceil(texts.length / MAX_SAMPLE);
  const sample = texts.filter((_, index) => index % stride === 0);
  const skipped = Math.floor(sample.length * OUTLIER_SHARE);
  const ofMost = skipped > 0 ? commonAffixes(sample.sort().slice(skipped, -skipped)) : ofAll;
  const gainOfAll = gainOf(ofAll);
  const sharesMore = ofMost.prefix.length > ofAll.prefix.length;
  if (sharesMore && gainOf(ofMost) > Math.max(0, gainOfAll) + AFFIX_TOKENS) return ofMost;
  return gainOfAll > 0 ? ofAll : undefined;
}
