import { type JsonNode, readJson } from "@headroom/core";

export const MAX_JSON_NESTING = 200;

/** A node with the path that selects it. */
export interface Located {
  readonly path: string;
  readonly node: JsonNode;
}

/** Undefined for text that is not JSON, has a duplicate key or nests past the limit. */
export function parseJsonTree(content: string): JsonNode | undefined {
  return readJson(content.replace(/^\ufeff/, ""), { maxDepth: MAX_JSON_NESTING }).root;
}

/** A string without its escapes, unless that would bare a lone surrogate. */
export function unescaped(node: JsonNode): string | undefined {
  const text = node.string;
  return text?.isWellFormed() ? text : undefined;
}

/** A key as it is written in prose: bare if it is a plain word. */
export function nameOf(key: string | number): string {
  return typeof key === "string" && /^[A-Za-z_][\w-]*$/.test(key) ? key : JSON.stringify(key);
}

export function childOf(parent: Located, node: JsonNode): Located {
  const name = nameOf(node.key);
  return { path: parent.path + (name === node.key ? `.${name}` : `[${name}]`), node };
}
