import {
  HeadroomError,
  hasKeysOfMap,
  hasValuesOfMap,
  isFileName,
  type JsonNode,
  mayBeFileText,
  namesFile,
  pathIn,
  readJsonAt,
} from "@headroom/core";
import { MAX_STRING_DEPTH, MIN_NESTED_CHARS } from "@headroom/nested";
import { layoutOf, withoutEscapes } from "./layout.ts";
import type { KeySet, NodeKind, ValueNode } from "./values.ts";

const NONE: readonly never[] = [];
/** Equal values are shared only among the first so many. A common value is sure to be one of them. */
const MAX_KNOWN_VALUES = 30_000;
/** Each takes about a kilobyte, and JSON with so many has too little in common to shrink. */
const MAX_KEY_SETS = 50_000;
/** So many key sets with one first key are compared key by key, which is quicker than a look-up. */
const MAX_COMPARED_KEY_SETS = 8;
const HASH_FACTOR = 0x9e3779b1;
const HASH_MASK = 0x3fffffff;
const MIN_EMBEDDED_CHARS = 60;
const MAX_EMBEDDED_DEPTH = 50;
/** No shorter string is worth a block. */
const MIN_FILE_SOURCE_CHARS = 24;

/** Where a value stands. */
export interface Place {
  /** How many strings deep. */
  readonly depth: number;
  /** Inside a string, where every character must come back. */
  readonly isExact: boolean;
  /** In a reply that wraps a file, whichever of its strings that is. */
  readonly wrapsFile: boolean;
}

const IN_SHORT_STRING: Place = { depth: MAX_STRING_DEPTH, isExact: true, wrapsFile: false };

/** All the values of one result. */
export class ValueGraph {
  /** Outer records before the ones inside them. */
  readonly keySets: KeySet[] = [];
  /** The strings that may be entered. */
  readonly longStrings: ValueNode[] = [];
  readonly #byKeys = new Map<string, KeySet>();
  readonly #byFirstKey = new Map<unknown, KeySet[]>();
  readonly #bySource = new Map<string, ValueNode>();
  readonly #byKindAndText = new Map<string, ValueNode>();
  readonly #byItems = new Map<number, ValueNode>();
  #count = 0;

  /** `text` is a string's value, where the caller has decoded it already. */
  add(value: JsonNode, place: Place, text?: string): ValueNode {
    if (value.kind === "object") return this.#addObject(value, place);
    if (value.kind === "array") {
      return this.#container(
        "array",
        "",
        value.children.map((item) => this.add(item, place)),
      );
    }
    if (place.isExact && hasOwnSpelling(value)) return this.leaf("literal", value.source);
    const { source } = value;
    let node = this.#bySource.get(source);
    if (node) return node;
    node =
      value.kind === "string"
        ? this.#addString(text ?? value.string!, place)
        : this.#create("literal", source);
    if (this.#bySource.size < MAX_KNOWN_VALUES) this.#bySource.set(source, node);
    return node;
  }

  leaf(kind: NodeKind, text: string): ValueNode {
    const node = this.#byKindAndText.get(kind + text) ?? this.#create(kind, text);
    this.#byKindAndText.set(kind + text, node);
    return node;
  }

  /** JSON in a short string shares the result's definitions. A longer string gets its own. */
  #addString(text: string, { depth }: Place): ValueNode {
    const isShort = text.length >= MIN_EMBEDDED_CHARS && text.length < MIN_NESTED_CHARS;
    const mayEmbed = isShort && depth < MAX_STRING_DEPTH && (text[0] === "{" || text[0] === "[");
    const { text: json, word } = mayEmbed ? withoutEscapes(text) : { text, word: "" };
    const root = mayEmbed ? readJsonAt(json, 0, { maxDepth: MAX_EMBEDDED_DEPTH }).root : undefined;
    const after = json.slice(root?.end ?? json.length);
    const layout = root && /^[ \t\r\n]*$/.test(after) ? layoutOf(root) : undefined;
    if (layout === undefined) {
      const node = this.#create("string", text);
      if (text.length >= MIN_NESTED_CHARS) this.longStrings.push(node);
      return node;
    }
    const items = [this.add(root!, IN_SHORT_STRING)];
    if (after !== "") items.push(this.leaf("string", after));
    return this.#container("embedded", layout + word, items);
  }

  #addObject(record: JsonNode, place: Place): ValueNode {
    const keySet = this.#keySetOf(record.children);
    keySet.keepsOrder ||= place.isExact || hasValuesOfMap(record);
    let isBesidePath: boolean | undefined;
    const items = record.children.map((member) => {
      const mayBeLong =
        member.kind === "string" && member.end - member.start > MIN_FILE_SOURCE_CHARS;
      const text = mayBeLong ? member.string : undefined;
      if (!text || !mayBeFileText(text)) return this.add(member, place, text);
      isBesidePath ??= place.wrapsFile || namesFile(record.children.flatMap(pathIn));
      const isFile =
        (isBesidePath || isFileName(member.key)) && !(place.isExact && hasOwnSpelling(member));
      return isFile ? this.leaf("file", text) : this.add(member, place, text);
    });
    return this.#container("object", "", items, keySet);
  }

  #keySetOf(members: readonly JsonNode[]): KeySet {
    const common = this.#byFirstKey.get(members[0]?.key) ?? [];
    const known = common.find(
      ({ keys }) =>
        keys.length === members.length && members.every(({ key }, index) => key === keys[index]),
    );
    if (known) return known;
    const keys = members.map(({ key }) => key as string);
    const name = JSON.stringify(keys);
    let keySet = this.#byKeys.get(name);
    if (!keySet) {
      if (this.keySets.length === MAX_KEY_SETS) {
        throw new HeadroomError("LIMIT_EXCEEDED", `more than ${MAX_KEY_SETS} kinds of JSON object`);
      }
      keySet = { id: this.keySets.length, keys, records: [], keepsOrder: hasKeysOfMap(keys) };
      this.#byKeys.set(name, keySet);
      this.keySets.push(keySet);
      if (common.length < MAX_COMPARED_KEY_SETS) this.#byFirstKey.set(keys[0], [...common, keySet]);
    }
    return keySet;
  }

  #container(kind: NodeKind, text: string, items: ValueNode[], keySet?: KeySet): ValueNode {
    // Two containers with one hash are rare, and then only miss being shared.
    let hash = keySet?.id ?? -(kind + text).length;
    for (const { id } of items) hash = (Math.imul(hash, HASH_FACTOR) + id + 1) & HASH_MASK;
    const known = this.#byItems.get(hash);
    const isKnown =
      known?.kind === kind &&
      known.text === text &&
      known.keySet === keySet &&
      known.items.length === items.length &&
      known.items.every((item, index) => item === items[index]);
    if (isKnown) return known;
    const node = this.#create(kind, text, items, keySet);
    for (const item of items) item.holders++;
    if (this.#byItems.size < MAX_KNOWN_VALUES) this.#byItems.set(hash, node);
    keySet?.records.push(node);
    return node;
  }

  #create(
    kind: NodeKind,
    text: string,
    items: readonly ValueNode[] = NONE,
    keySet?: KeySet,
  ): ValueNode {
    const id = this.#count++;
    const keys = keySet?.keys ?? NONE;
    return {
      id,
      kind,
      text,
      items,
      keys,
      keySet,
      holders: 0,
      shape: undefined,
      row: 0,
      uses: 0,
      written: undefined,
    };
  }
}

/** Whether a string has escapes that `JSON.stringify` would write otherwise, such as `\u003c`. */
function hasOwnSpelling(value: JsonNode): boolean {
  if (value.kind !== "string") return false;
  const { source } = value;
  return (
    (source.includes("\\") || !source.isWellFormed()) && JSON.stringify(value.string) !== source
  );
}
