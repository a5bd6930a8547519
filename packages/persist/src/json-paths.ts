import { hasMoreValuesThan, type JsonNode, readJson } from "@headroom/core";

export const MAX_JSON_NESTING = 200;
/** A parsed value takes about 150 bytes, and a string is copied to take its escapes off. */
export const MAX_JSON_VALUES = 500_000;
const MAX_JSON_CHARS = 32_000_000;
const MIN_MAP_SIZE = 10;

/** A node with the path that selects it. */
export interface Located {
  readonly path: string;
  readonly node: JsonNode;
}

/** Undefined for text that is not JSON, has a duplicate key or passes one of the limits above. */
export function parseJsonTree(content: string): JsonNode | undefined {
  if (content.length > MAX_JSON_CHARS || !/^\s*["[{]/.test(content)) return undefined;
  if (hasMoreValuesThan(MAX_JSON_VALUES, content)) return undefined;
  // A space in place of a byte order mark keeps every position.
  return readJson(content.replace(/^\ufeff/, " "), { maxDepth: MAX_JSON_NESTING }).root;
}

/** A string's value. Undefined for any other node, or if the value has a lone surrogate. */
export function unescaped(node: JsonNode): string | undefined {
  const text = node.string;
  return text?.isWellFormed() ? text : undefined;
}

/** An object whose keys are field names, unlike a map, whose many values are all records. */
export function isStructure({ kind, children }: JsonNode): boolean {
  if (kind !== "object") return false;
  return children.length < MIN_MAP_SIZE || children.some((child) => child.kind !== "object");
}

/** A key as it is written in prose: bare if it is a plain word. */
export function nameOf(key: string | number): string {
  return typeof key === "string" && /^[A-Za-z_][\w-]*$/.test(key) ? key : JSON.stringify(key);
}

export function childOf(parent: Located, node: JsonNode): Located {
  const name = nameOf(node.key);
  return { path: parent.path + (name === node.key ? `.${name}` : `[${name}]`), node };
}

/** The values that hold a position of the text, from the root inwards. A key counts as its value. */
export function valuesAround(root: JsonNode, position: number): Located[] {
  const around: Located[] = [];
  for (let at: Located | undefined = { path: "$", node: root }; at; ) {
    around.push(at);
    const node: JsonNode | undefined = at.node.children.find(({ end }) => position < end);
    at = node && node.memberStart <= position ? childOf(at, node) : undefined;
  }
  return around;
}
