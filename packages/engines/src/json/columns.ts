import { commonPrefixLength, estimateTokens } from "@headroom/core";
import { commonAffixes, HOLE, hasAffixes, withoutAffixes } from "../affixes.ts";
import { deriveColumns } from "./derive.ts";
import type { ValueGraph } from "./graph.ts";
import { writeKey } from "./syntax.ts";
import {
  type Cells,
  type Column,
  type ColumnAffixes,
  hasFewerThan,
  type ValueNode,
} from "./values.ts";

const MAX_SPREAD_KEYS = 12;
const MAX_SPREAD_DEPTH = 3;
const MIN_USUAL_SHARE = 2 / 3;
const MAX_SAMPLE = 100;
/** A full stop or a pair of quotes is too little to send the reader to a definition for. */
const MIN_SHARED_CHARS = 4;
const AFFIX_TOKENS = 11;
/** This share of a column at each end of its order need not fit its affixes. */
const OUTLIER_SHARE = 0.1;
const MAX_AFFIXED_CHARS = 300;

/** Columns, from the first up to the last, that must come back in their order. */
type OrderedRange = readonly [start: number, end: number];

export function planColumns(
  records: readonly ValueNode[],
  keys: readonly string[],
  keepsOrder: boolean,
  graph: ValueGraph,
  plain: boolean,
): { columns: Column[]; order: number[] | undefined } {
  const spreadOut: Cells[] = [];
  const ordered: OrderedRange[] = [];
  spread(records, keys, "", 0, { columns: spreadOut, ordered });
  if (keepsOrder) ordered.push([0, spreadOut.length]);

  const inKeyOrder = (plain ? spreadOut : deriveColumns(spreadOut, graph)).map((column) =>
    factor(column, plain),
  );
  // Cells after a block of text would be far from the rest of their row.
  const groups = inKeyOrder.map(({ usual, cells }) => (usual ? 2 : cells.some(isLong) ? 1 : 0));
  const ranks = [...inKeyOrder.keys()].sort((left, right) => groups[left]! - groups[right]!);
  const order: number[] = new Array(ranks.length);
  ranks.forEach((rank, position) => {
    order[rank] = position;
  });
  const hasMoved = ordered.some(([start, end]) =>
    order.slice(start + 1, end).some((position, at) => position < order[start + at]!),
  );
  return { columns: ranks.map((rank) => inKeyOrder[rank]!), order: hasMoved ? order : undefined };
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
  into: { columns: Cells[]; ordered: OrderedRange[] },
): void {
  const rows = alignValues(records, keys);
  keys.forEach((key, position) => {
    const label = prefix + writeKey(key);
    const cells = rows.map((values) => values[position]!);
    if (depth === MAX_SPREAD_DEPTH || !shouldSpread(cells)) {
      into.columns.push({ label, cells });
      return;
    }
    for (const cell of cells) cell.holders--;
    const start = into.columns.length;
    spread(cells, cells[0]!.keys, `${label}.`, depth + 1, into);
    if (cells[0]!.keySet!.keepsOrder) into.ordered.push([start, into.columns.length]);
  });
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

/**
 * Whether a column of small records with equal keys becomes several, such as `owner.id` and
 * `owner.name`. Records that repeat often are better given a name each.
 */
function shouldSpread(cells: readonly ValueNode[]): boolean {
  const { keys } = cells[0]!;
  if (keys.length === 0 || keys.length > MAX_SPREAD_KEYS) return false;
  if (!cells.every((cell) => cell.keys === keys)) return false;
  return (
    cells.some((cell) => cell !== cells[0]) &&
    (keys.length <= 2 || !hasFewerThan(cells, (cells.length + 1) / 2))
  );
}

function factor(column: Cells, plain: boolean): Column {
  const { label, cells } = column;
  const usual = majority(cells);
  // Numbered keys, as in a ranking, stay in view in their order.
  const count = /(?:^|\.)\d{1,20}$/.test(label) ? 0 : cells.filter((cell) => cell === usual).length;
  if (count === cells.length) return { label, cells, usual, affixes: undefined };
  const valueTokens = Math.min(2, usual.items.length > 0 ? 2 : estimateTokens(usual.text)) + 0.5;
  const pays = count * valueTokens > (cells.length - count) * (estimateTokens(label) + 1) + 3;
  if (pays && count >= cells.length * MIN_USUAL_SHARE)
    return { label, cells, usual, affixes: undefined };
  return { label, cells, usual: undefined, affixes: plain ? undefined : findAffixes(column) };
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

export function isNull({ kind, text }: ValueNode): boolean {
  return kind === "literal" && text === "null";
}

function findAffixes({ label, cells }: Cells): ColumnAffixes | undefined {
  const filled = cells.filter((cell) => !isNull(cell));
  const isText = ({ kind, text }: ValueNode): boolean =>
    kind === "string" && text !== "" && text.length <= MAX_AFFIXED_CHARS && !text.includes("\n");
  if (filled.length < 3 || !filled.every(isText)) return undefined;
  const texts = filled.map(({ text }) => text);

  const gainOf = (affixes: ColumnAffixes): number => {
    const shared = affixes.prefix + affixes.suffix;
    if (shared.length < MIN_SHARED_CHARS || shared.includes(HOLE)) return 0;
    const fitting = filled.filter((cell) => !affixes.outliers.has(cell));
    const { text } = fitting[0]!;
    const middle = estimateTokens(withoutAffixes(text, affixes));
    // Where few values recur, a short name for each whole value is cheaper than any middle.
    if (middle > 5 && hasFewerThan(fitting, fitting.length / 3)) return 0;
    const outliers = (filled.length - fitting.length) * (estimateTokens(label) + 1);
    const saved = (estimateTokens(text) - middle) * fitting.length;
    return saved - outliers - estimateTokens(shared) - AFFIX_TOKENS;
  };
  const ofAll = { ...commonAffixes(texts), outliers: new Set<ValueNode>() };
  const gainOfAll = gainOf(ofAll);

  const stride = Math.ceil(texts.length / MAX_SAMPLE);
  const sample = texts.filter((_, index) => index % stride === 0);
  const skipped = Math.floor(sample.length * OUTLIER_SHARE);
  const most = skipped > 0 ? sample.sort().slice(skipped, -skipped) : [];
  // In sorted texts, all start with what the first and the last start with.
  const mayShareMore =
    most.length > 0 && commonPrefixLength(most[0]!, most.at(-1)!) > ofAll.prefix.length;
  const shared = mayShareMore ? commonAffixes(most) : ofAll;
  if (shared.prefix.length > ofAll.prefix.length) {
    const outliers = new Set(filled.filter(({ text }) => !hasAffixes(text, shared)));
    const ofMost = { ...shared, outliers };
    if (gainOf(ofMost) > Math.max(0, gainOfAll) + AFFIX_TOKENS) return ofMost;
  }
  return gainOfAll > 0 ? ofAll : undefined;
}
