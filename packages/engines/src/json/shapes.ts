import { planColumns } from "./columns.ts";
import type { ValueGraph } from "./graph.ts";
import type { KeySet, ValueNode } from "./values.ts";

/** Sets of keys that differ so little that one shape serves them all. */
interface Family {
  keys: ReadonlySet<string>;
  readonly members: KeySet[];
  count: number;
  keepsOrder: boolean;
}

const MAX_SHAPES = 150;
const MAX_RELATIVES = 12;
const KEY_TOKENS = 2.2;
const SHAPE_TOKENS = 5;
const ROW_TOKENS = 1;
/** What it costs to explain shapes at all. */
const MIN_TOTAL_GAIN = 40;

/** Gives a shape to every record, at any depth, that has enough relatives to pay for one. */
export function assignShapes(graph: ValueGraph, plain: boolean): void {
  const families = findFamilies(graph.keySets).filter(
    (family) => gainOf(family.keys.size, family.count) > 0,
  );
  const total = families.reduce((sum, { keys, count }) => sum + gainOf(keys.size, count), 0);
  if (total < MIN_TOTAL_GAIN) return;

  let assigned = 0;
  for (const { keys, members, keepsOrder } of families) {
    // A record that an outer shape has spread into columns is not written by itself.
    const records: ValueNode[] = [];
    for (const member of members)
      for (const record of member.records) if (record.holders > 0) records.push(record);
    if (gainOf(keys.size, records.length) <= 0 || isMap(records)) continue;
    const { columns, order } = planColumns(records, [...keys], keepsOrder, graph, plain);
    const shape = { keys, columns, order, cellCount: columns.filter(({ usual }) => !usual).length };
    records.forEach((record: ValueNode, row) => {
      record.shape = shape;
      record.row = row;
    });
    if (++assigned === MAX_SHAPES) return;
  }
}

/** A few objects that hold only objects are more likely maps, whose keys are data and stay in view. */
function isMap(records: readonly ValueNode[]): boolean {
  return records.length < 4 && records[0]!.items.every(({ kind }) => kind === "object");
}

function gainOf(keyCount: number, records: number): number {
  return keyCount * KEY_TOKENS * (records - 1) - SHAPE_TOKENS - ROW_TOKENS * records;
}

/** Joins key sets that differ by so little that a second definition would cost more. */
function findFamilies(keySets: readonly KeySet[]): Family[] {
  const familyOf = new Map<KeySet, Family>();
  const byFirstKey = new Map<string | undefined, Family[]>();
  for (const keySet of keySets.toSorted((a, b) => b.records.length - a.records.length)) {
    const relatives = byFirstKey.get(keySet.keys[0]) ?? [];
    byFirstKey.set(keySet.keys[0], relatives);
    let family = relatives.find((relative) => join(relative, keySet));
    if (!family) {
      const { keys, records, keepsOrder } = keySet;
      family = { keys: new Set(keys), members: [keySet], count: records.length, keepsOrder };
      if (relatives.length < MAX_RELATIVES) relatives.push(family);
    }
    familyOf.set(keySet, family);
  }
  return [...new Set(keySets.map((keySet) => familyOf.get(keySet)!))];
}

/** Adds `keySet` to the family and returns true, if that costs less than a shape of its own. */
function join(family: Family, keySet: KeySet): boolean {
  const shared = keySet.keys.filter((key) => family.keys.has(key));
  const count = keySet.records.length;
  const spelledOut =
    (family.keys.size - shared.length) * family.count +
    (keySet.keys.length - shared.length) * count;
  // A definition also repeats the defaults, which are about as long as the keys.
  const ownDefinition = keySet.keys.length * (count > 1 ? 2 : 1) + (count > 1 ? 2 : 0);
  if (shared.length < 2 || spelledOut >= ownDefinition) return false;
  // Keys outside the shape come back last, which keeps the order only if they were last.
  const keepsOrder = family.keepsOrder || keySet.keepsOrder;
  const leads = (keys: readonly string[]): boolean => shared.every((key, at) => key === keys[at]);
  if (keepsOrder && !(leads(keySet.keys) && leads([...family.keys]))) return false;
  family.keepsOrder = keepsOrder;
  if (shared.length < family.keys.size) family.keys = new Set(shared);
  family.members.push(keySet);
  family.count += count;
  return true;
}
