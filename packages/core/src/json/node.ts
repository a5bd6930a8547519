export type JsonKind = "object" | "array" | "string" | "number" | "boolean" | "null";

const NO_CHILDREN: readonly JsonNode[] = [];

/** A JSON value as it is written: where it stands, how it is spelled and in which order. */
export class JsonNode {
  /** The whole text that was read. Positions count from its start. */
  readonly document: string;
  readonly kind: JsonKind;
  /** Its key in an object, or its position in an array. The root has 0. */
  readonly key: string | number;
  /** Where its key begins, or `start` if it has none. */
  readonly memberStart: number;
  readonly start: number;
  end: number;
  /** Members or items in the text's order, which JavaScript would change for keys like `"7"`. */
  readonly children: readonly JsonNode[];

  constructor(
    document: string,
    kind: JsonKind,
    key: string | number,
    memberStart: number,
    start: number,
    end: number,
  ) {
    this.document = document;
    this.kind = kind;
    this.key = key;
    this.memberStart = memberStart;
    this.start = start;
    this.end = end;
    this.children = kind === "object" || kind === "array" ? [] : NO_CHILDREN;
  }

  /** The value's own text, so a number keeps its spelling. */
  get source(): string {
    return this.document.slice(this.start, this.end);
  }

  /** The value, if it is a string. It is decoded on each use. */
  get string(): string | undefined {
    return this.kind === "string" ? stringAt(this.document, this.start, this.end) : undefined;
  }

  /** An object's member or an array's item. Of equal keys the last counts, as in `JSON.parse`. */
  get(key: string | number): JsonNode | undefined {
    if (typeof key === "number") return this.kind === "array" ? this.children[key] : undefined;
    return this.children.findLast((child) => child.key === key);
  }

  at(path: readonly (string | number)[]): JsonNode | undefined {
    return path.reduce<JsonNode | undefined>((parent, key) => parent?.get(key), this);
  }
}

export function stringAt(text: string, start: number, end: number): string {
  const inside = text.slice(start + 1, end - 1);
  return inside.includes("\\") ? JSON.parse(text.slice(start, end)) : inside;
}
