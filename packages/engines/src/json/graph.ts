import { MAX_STRING_DEPTH, MIN_NESTED_CHARS } from "@headroom/nested";
import { margins, wholeDocument } from "./documents.ts";
import { hasPathField, mayBeFileText } from "./file-text.ts";
import { type Json, type JsonObject, SpelledNumber } from "./parse.ts";
import type { Shape } from "./shapes.ts";

/**
 * - `literal`: a number, `true`, `false` or `null`.
 * - `file`: a string that is a file's text.
 * - `embedded`: a short string that holds JSON, which is its first item. Any white space after it is the second.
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
  /** How many places hold this value and will write it by itself. */
  holders: number;
  shape: Shape | undefined;
  /** Its position among the records of `shape`. */
  row: number;
  uses: number;
  written: string | undefined;
}

/** The objects that have the same keys in the same order. */
export interface KeySet {
  readonly keys: readonly string[];
  readonly records: ValueNode[];
}

const NONE: readonly never[] = [];
/** Larger tables are slow to search, and a value that is common has been met by then. */
const MAX_KNOWN_VALUES = 30_000;
const MIN_EMBEDDED_CHARS = 60;

/** All the values of one result. */
export class ValueGraph {
  /** Outer records before the ones inside them. */
  readonly keySets: KeySet[] = [];
  readonly #byKeys = new Map<string, KeySet>();
  readonly #latestByFirstKey = new Map<string | undefined, KeySet>();
  readonly #scalars = new Map<Json, ValueNode>();
  readonly #others = new Map<string, ValueNode>();
  readonly #containers = new Map<number, ValueNode>();
  #count = 0;

  add(value: Json, depth: number): ValueNode {
    if (typeof value !== "object" || value === null) {
      return this.#scalars.get(value) ?? this.#addScalar(value, depth);
    }
    if (value instanceof SpelledNumber) return this.leaf("literal", value.spelling);
    if (!Array.isArray(value)) return this.#addObject(value, depth);
    const items: ValueNode[] = [];
    for (const item of value) items.push(this.add(item, depth));
    return this.#container("array", items);
  }

  leaf(kind: NodeKind, text: string): ValueNode {
    let node = this.#others.get(kind + text);
    if (!node) {
      node = this.#create(kind, text, NONE, NONE);
      this.#others.set(kind + text, node);
    }
    return node;
  }

  #addScalar(value: string | number | boolean | null, depth: number): ValueNode {
    const isString = typeof value === "string";
    const inner = isString && mayEmbed(value, depth) ? wholeDocument(value) : undefined;
    const node =
      inner === undefined
        ? this.#create(isString ? "string" : "literal", String(value), NONE, NONE)
        : this.#embed(value as string, inner);
    if (this.#scalars.size < MAX_KNOWN_VALUES) this.#scalars.set(value, node);
    return node;
  }

  #embed(text: string, inner: Json): ValueNode {
    const [, after] = margins(text);
    const items = [this.add(inner, MAX_STRING_DEPTH)];
    if (after !== "") items.push(this.add(after, MAX_STRING_DEPTH));
    return this.#container("embedded", items);
  }

  #addObject(record: JsonObject, depth: number): ValueNode {
    const keySet = this.#keySetOf(Object.keys(record));
    let namesFile: boolean | undefined;
    const items: ValueNode[] = [];
    for (const key of keySet.keys) {
      const value = record[key]!;
      const isLong = typeof value === "string" && mayBeFileText(value);
      if (isLong) namesFile ??= hasPathField(record);
      items.push(isLong && namesFile ? this.leaf("file", value) : this.add(value, depth));
    }
    return this.#container("object", items, keySet);
  }

  #keySetOf(keys: readonly string[]): KeySet {
    const latest = this.#latestByFirstKey.get(keys[0]);
    const isLatest =
      latest?.keys.length === keys.length && keys.every((key, index) => key === latest.keys[index]);
    if (isLatest) return latest;
    const name = JSON.stringify(keys);
    let keySet = this.#byKeys.get(name);
    if (!keySet) {
      keySet = { keys, records: [] };
      this.#byKeys.set(name, keySet);
      this.keySets.push(keySet);
    }
    this.#latestByFirstKey.set(keys[0], keySet);
    return keySet;
  }

  #container(kind: NodeKind, items: readonly ValueNode[], keySet?: KeySet): ValueNode {
    const keys = keySet?.keys ?? NONE;
    let hash = kind.length + (keys[0]?.length ?? 0) * 16;
    for (const item of items) hash = Math.imul(hash ^ item.id, 0x01000193) + 1;
    hash &= 0x3fffffff;
    const known = this.#containers.get(hash);
    const isKnown =
      known?.kind === kind &&
      known.keys === keys &&
      known.items.length === items.length &&
      items.every((item, index) => item === known.items[index]);
    if (isKnown) return known;

    // A list that grew by pushing holds spare room, which adds up over a large result.
    const node = this.#create(kind, "", items.slice(), keys);
    for (const item of items) item.holders++;
    if (this.#containers.size < MAX_KNOWN_VALUES) this.#containers.set(hash, node);
    keySet?.records.push(node);
    return node;
  }

  #create(
    kind: NodeKind,
    text: string,
    items: readonly ValueNode[],
    keys: readonly string[],
  ): ValueNode {
    const id = this.#count++;
    return {
      id,
      kind,
      text,
      items,
      keys,
      holders: 0,
      shape: undefined,
      row: 0,
      uses: 0,
      written: undefined,
    };
  }
}

/** Longer strings are re-entered with definitions of their own; these share the result's. */
function mayEmbed(text: string, depth: number): boolean {
  const isShort = text.length >= MIN_EMBEDDED_CHARS && text.length < MIN_NESTED_CHARS;
  const opener = text.charCodeAt(0);
  return isShort && depth < MAX_STRING_DEPTH && (opener === 91 || opener === 123);
}

/** Whether `nodes` hold fewer than `limit` distinct values. */
export function hasFewerThan(nodes: readonly ValueNode[], limit: number): boolean {
  const distinct = new Set<ValueNode>();
  return nodes.every((node) => distinct.add(node).size < limit);
}
