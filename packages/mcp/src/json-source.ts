import { type Node, parseTree } from "jsonc-parser";

/** A JSON value with its source, so that what we do not change keeps its spelling (`2.50`, 2^53+1). */
export class JsonSource {
  readonly #document: string;
  readonly #node: Node;

  private constructor(document: string, node: Node) {
    this.#document = document;
    this.#node = node;
  }

  /** The parser is lenient: `json` must be known to be valid. */
  static of(json: string): JsonSource {
    return new JsonSource(json, parseTree(json) as Node);
  }

  get type(): Node["type"] {
    return this.#node.type;
  }

  get source(): string {
    return this.#document.slice(this.#node.offset, this.#node.offset + this.#node.length);
  }

  /** The value, if it is a string. */
  get string(): string | undefined {
    return this.type === "string" ? this.#node.value : undefined;
  }

  get items(): JsonSource[] {
    const nodes = this.type === "array" ? (this.#node.children ?? []) : [];
    return nodes.map((node) => new JsonSource(this.#document, node));
  }

  get members(): [key: string, value: JsonSource][] {
    const properties = this.type === "object" ? (this.#node.children ?? []) : [];
    return properties.map((property) => {
      const [key, value] = property.children as [Node, Node];
      return [key.value, new JsonSource(this.#document, value)];
    });
  }

  get(key: string): JsonSource | undefined {
    return this.members.findLast(([name]) => name === key)?.[1];
  }

  /** This object's source with members replaced, added or (for `undefined`) removed. */
  with(changes: Readonly<Record<string, string | undefined>>): string {
    const members = new Map<string, string | undefined>([
      ...this.members.map(([key, value]) => [key, value.source] as const),
      ...Object.entries(changes),
    ]);
    return objectSource([...members]);
  }
}

export function objectSource(members: readonly (readonly [string, string | undefined])[]): string {
  const present = members.filter(([, source]) => source !== undefined);
  return `{${present.map(([key, source]) => `${JSON.stringify(key)}:${source}`).join(",")}}`;
}

export function arraySource(items: readonly string[]): string {
  return `[${items.join(",")}]`;
}

/** `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value at a path of keys in parsed JSON of unknown shape. */
export function valueAt(value: unknown, ...path: readonly string[]): unknown {
  return path.reduce(
    (parent, key) => (isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined),
    value,
  );
}
