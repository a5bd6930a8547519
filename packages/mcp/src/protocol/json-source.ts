import { HeadroomError, type JsonNode, readJson } from "@headroom/core";

// Messages are put together from their parts' sources, so that what we do not change keeps its
// spelling (`2.50`, 2^53+1).

/** Reads JSON as a peer would, for whom the last of two equal keys counts. Throws if it cannot. */
export function nodeOf(json: string, maxDepth?: number): JsonNode {
  const { root, fault } = readJson(json, { maxDepth, duplicateKeys: "keep" });
  if (fault) throw new HeadroomError("INVALID_INPUT", fault.message);
  return root;
}

export function itemsOf(node: JsonNode | undefined): readonly JsonNode[] {
  return node?.kind === "array" ? node.children : [];
}

export function membersOf(node: JsonNode | undefined): readonly JsonNode[] {
  return node?.kind === "object" ? node.children : [];
}

/** An object's source with members replaced, added or (for `undefined`) removed. */
export function withMembers(
  object: JsonNode,
  changes: Readonly<Record<string, string | undefined>>,
): string {
  const members = new Map<string | number, string | undefined>([
    ...membersOf(object).map(({ key, source }) => [key, source] as const),
    ...Object.entries(changes),
  ]);
  return objectSource([...members]);
}

/** An object's source with another value at the end of a path of keys. */
export function withValueAt(object: JsonNode, path: readonly string[], source: string): string {
  const [key, ...rest] = path;
  if (key === undefined) return source;
  return withMembers(object, { [key]: withValueAt(object.get(key) as JsonNode, rest, source) });
}

export function objectSource(
  members: readonly (readonly [key: string | number, source: string | undefined])[],
): string {
  const present = members.filter(([, source]) => source !== undefined);
  return `{${present.map(([key, source]) => `${JSON.stringify(key)}:${source}`).join(",")}}`;
}

export function arraySource(items: readonly string[]): string {
  return `[${items.join(",")}]`;
}
