import type { JsonNode } from "./node.ts";

/** Puts `text` in place of the characters from `start` up to `end`. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/**
 * Makes edits that do not overlap, in one pass. Every other character stays as it was written.
 *
 * @example
 * spliceText("abc", [{ start: 1, end: 2, text: "X" }]); // "aXc"
 */
export function spliceText(document: string, splices: readonly Splice[]): string {
  let spliced = "";
  let from = 0;
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start)) {
    spliced += document.slice(from, start) + text;
    from = end;
  }
  return spliced + document.slice(from);
}

/**
 * Cuts a member out of its object, or an item out of its array, with one comma beside it.
 *
 * @example
 * spliceText(json, [removeMember(root.get("secret"))]);
 */
export function removeMember({ document, memberStart, end }: JsonNode): Splice {
  const before = document.slice(0, memberStart).trimEnd();
  if (before.endsWith(",")) return { start: before.length - 1, end, text: "" };
  const after = document.slice(end).trimStart();
  const pastComma = document.length - after.length + 1;
  return { start: before.length, end: after.startsWith(",") ? pastComma : end, text: "" };
}

/**
 * Gives an object a last member, whose value is the JSON text `source`.
 *
 * @example
 * spliceText(json, [appendMember(root, "done", "true")]);
 */
export function appendMember(object: JsonNode, key: string, source: string): Splice {
  const last = object.children.at(-1);
  const at = last?.end ?? object.start + 1;
  return { start: at, end: at, text: `${last ? "," : ""}${JSON.stringify(key)}:${source}` };
}

/**
 * The value as `JSON.stringify` would write it, except that numbers keep their spelling and keys
 * their order. `separator` stands between its own members, and a comma between deeper ones.
 *
 * @example
 * compactJson(readJson('{ "a": 2.50 }').root); // '{"a":2.50}'
 */
export function compactJson(node: JsonNode, separator = ","): string {
  if (node.kind === "string") return JSON.stringify(node.string);
  if (node.kind !== "object" && node.kind !== "array") return node.source;
  let members = "";
  for (const child of node.children) {
    const name = node.kind === "object" ? `${JSON.stringify(child.key)}:` : "";
    members += (members && separator) + name + compactJson(child);
  }
  return node.kind === "object" ? `{${members}}` : `[${members}]`;
}
