import type { JsonNode } from "./node.ts";

// JSON does not say whether an object is a record, whose fields may change places in a table, or a
// map, whose order may mean something. Either of these two signs makes it a map.

const FIELD_NAME = /^[A-Za-z_$@][\w$]*$/;

/**
 * Whether some key is no plain name, and so is likely to be data.
 *
 * @example
 * hasKeysOfMap(["eu-west", "us-east"]); // true
 */
export function hasKeysOfMap(keys: readonly string[]): boolean {
  return !keys.every((key) => FIELD_NAME.test(key));
}

/**
 * Whether all of an object's values are of one type, nulls aside.
 *
 * @example
 * hasValuesOfMap(readJson('{"a":1,"b":2}').root); // true
 */
export function hasValuesOfMap({ children }: JsonNode): boolean {
  const first = children.find(({ kind }) => kind !== "null");
  return children.every(({ kind }) => kind === first?.kind || kind === "null");
}
