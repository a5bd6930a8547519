import type { JsonNode } from "./node.ts";

// JSON does not say whether an object is a record, whose fields may change places in a table, or a
// map, whose order may mean something. Either of these two signs makes it a map.

const FIELD_NAME = /^[A-Za-z_$@][\w$]*$/;

export function hasKeysOfMap(keys: readonly string[]): boolean {
  return !keys.every((key) => FIELD_NAME.test(key));
}

export function hasValuesOfMap({ children }: JsonNode): boolean {
  const first = children.find(({ kind }) => kind !== "null");
  return children.every(({ kind }) => kind === first?.kind || kind === "null");
}
