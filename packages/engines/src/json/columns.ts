import { estimateTokens } from "@headroom/types";
import { type Affixes, commonAffixes } from "../text/boundary.ts";
import { deriveColumns } from "./derive.ts";
import type { ValueGraph, ValueNode } from "./graph.ts";
import { HOLE, writeKey } from "./syntax.ts";

export interface Column {
  /** Its key as written, or its dotted path where an inner record is spread into columns. */
  readonly label: string;
  readonly cells: readonly ValueNode[];
  /** The value of most rows, which only the other rows then state. */
  readonly usual?: ValueNode;
  /** What every string in it starts and ends with. */
  readonly affixes?: Affixes;
}

const MAX_SPREAD_KEYS = 8;
const MAX_SPREAD_DEPTH = 3;
const MIN_USUAL_SHARE = 2 / 3;
const AFFIX_TOKENS = 5;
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
): Column[] {
  const positions = new Map<readonly string[], Map<string, number>>();
  const rows = records.map((record) => {
    if (!positions.has(record.keys)) {
      positions.set(record.keys, new Map(record.keys.map((key, index) => [key, index])));
    }
    return positions.get(record.keys)!;
  });
  return keys.flatMap((key) => {
    const label = prefix + writeKey(key);
    const usualPosition = rows[0]!.get(key)!;
    const cells = records.map(
      ({ items }, row) => items[rows[row] === rows[0] ? usualPosition : rows[row]!.get(key)!]!,
    );
    if (depth === MAX_SPREAD_DEPTH || !shouldSpread(cells)) return { label, cells };
    for (const cell of cells) cell.holders--;
    return spread(cells, cells[0]!.keys, `${label}.`, depth + 1);
  });
}

/** Small records that all have the same keys, unless they repeat enough to be named instead. */
function shouldSpread(cells: readonly ValueNode[]): boolean {
  const { keys } = cells[0]!;
  if (keys.length === 0 || keys.length > MAX_SPREAD_KEYS) return false;
  if (!cells.every((cell) => cell.keys === keys)) return false;
  const distinct = new Set(cells).size;
  return distinct > 1 && (keys.length <= 2 || distinct * 2 > cells.length);
}

function factor(column: Column): Column {
  const { label, cells } = column;
  const usual = majority(cells);
  let count = 0;
  for (const cell of cells) if (cell === usual) count++;
  if (count === cells.length) return { label, cells, usual };
  const valueTokens = Math.min(2, usual.items.length > 0 ? 2 : estimateTokens(usual.text)) + 0.5;
  const pays = count * valueTokens > (cells.length - count) * (estimateTokens(label) + 1) + 3;
  if (pays && count >= cells.length * MIN_USUAL_SHARE) return { label, cells, usual };
  const affixes = findAffixes(cells);
  return affixes ? { label, cells, affixes } : column;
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

function findAffixes(cells: readonly ValueNode[]): Affixes | undefined {
  const texts: string[] = [];
  for (const { kind, text } of cells) {
    if (kind === "literal" && text === "null") continue;
    if (kind !== "string" || text === "" || text.length > MAX_AFFIXED_CHARS) return undefined;
    texts.push(text);
  }
  if (texts.length < 3) return undefined;
  const affixes = commonAffixes(texts);
  const shared = affixes.prefix + affixes.suffix;
  if (shared === "" || shared.includes(HOLE)) return undefined;
  const first = texts[0]!;
  const middle = estimateTokens(first, affixes.prefix.length, first.length - affixes.suffix.length);
  const saved = estimateTokens(first) - middle;
  // Where few values recur, a short name for each whole value is cheaper than any middle.
  if (middle > 3 && new Set(cells).size * 3 < texts.length) return undefined;
  return saved * texts.length > estimateTokens(shared) + AFFIX_TOKENS + 6 ? affixes : undefined;
}
