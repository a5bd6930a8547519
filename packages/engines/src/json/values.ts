// The JSON of a result, as the engine holds it between reading and writing.

import type { Affixes } from "../affixes.ts";

/**
 * - `literal`: a number, `true`, `false`, `null`, or a string whose escapes must keep their spelling.
 * - `file`: a string that is a file's text.
 * - `embedded`: a short string that holds JSON, in the layout that `text` names. The JSON is its
 *   first item, and any white space after it the second.
 * - `template`: a string built from other values of its record.
 */
export type NodeKind = "literal" | "string" | "file" | "embedded" | "template" | "array" | "object";

/** One distinct value. Equal values share a node where they can, so comparing them costs nothing. */
export interface ValueNode {
  readonly id: number;
  readonly kind: NodeKind;
  readonly text: string;
  readonly items: readonly ValueNode[];
  readonly keys: readonly string[];
  readonly keySet: KeySet | undefined;
  /** How many places hold this value, not counting those that spread it into columns. */
  holders: number;
  shape: Shape | undefined;
  /** Its position among the records of `shape`. */
  row: number;
  /** How often it will be written, which decides whether it gets a name. */
  uses: number;
  written: string | undefined;
}

/** The objects that have the same keys in the same order. */
export interface KeySet {
  readonly id: number;
  readonly keys: readonly string[];
  readonly records: ValueNode[];
  /** One of them may be a map, or stands inside a string, so their order must come back. */
  keepsOrder: boolean;
}

/** Records that share keys, which are then written once. */
export interface Shape {
  /** The keys that every record has. A record's other keys are written out beside its cells. */
  readonly keys: ReadonlySet<string>;
  /** Those without a default come first, in the order of a row's cells. */
  readonly columns: readonly Column[];
  readonly cellCount: number;
  /** The columns' positions in the order of the keys, where that order must come back and differs. */
  readonly order: readonly number[] | undefined;
}

export interface Cells {
  /** The key as written, or its dotted path where an inner record is spread into columns. */
  readonly label: string;
  readonly cells: readonly ValueNode[];
}

export interface Column extends Cells {
  /** The value of most rows, which only the other rows then state. */
  readonly usual: ValueNode | undefined;
  readonly affixes: ColumnAffixes | undefined;
}

/** What a column's strings start and end with. */
export interface ColumnAffixes extends Affixes {
  /** The cells that do not, which are written whole, with their key. */
  readonly outliers: ReadonlySet<ValueNode>;
}

/** Whether `nodes` hold fewer than `limit` distinct values. */
export function hasFewerThan(nodes: readonly ValueNode[], limit: number): boolean {
  const distinct = new Set<ValueNode>();
  return nodes.every((node) => distinct.add(node).size < limit);
}
