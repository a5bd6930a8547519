import { margins, type Piece, splitDocuments } from "./documents.ts";
import { hasKeysOfMap, hasValuesOfMap } from "./maps.ts";
import type { JsonNode } from "./node.ts";
import { readJsonAt } from "./read.ts";

/**
 * What "nothing was lost" means: the same bytes, except for the white space between JSON's tokens
 * and the order of the fields in the records of a table. Each string's value is exact.
 *
 * @example
 * isSameContent('{ "a": 1 }', '{"a":1}'); // true
 */
export function isSameContent(original: string, restored: string): boolean {
  if (original === restored) return true;
  try {
    return matchesPieces(splitDocuments(original), restored);
  } catch {
    // JSON past the nesting limit is never rewritten, so it had to be equal as text.
    return false;
  }
}

/**
 * `isSameContent`, for an original that is already split.
 *
 * @example
 * matchesPieces(splitDocuments(original), restored);
 */
export function matchesPieces(original: readonly Piece[], restored: string): boolean {
  const comparison = new Comparison();
  let at = 0;
  const passes = (text: string): boolean => {
    at += text.length;
    return restored.slice(at - text.length, at) === text;
  };
  for (const [index, piece] of original.entries()) {
    const [before, after] = margins(piece);
    if ((index > 0 && !passes("\n")) || !passes(before)) return false;
    for (const root of piece.json?.roots ?? []) {
      // A key given twice leaves another one missing, which the comparison finds.
      const other = readJsonAt(restored, at, { duplicateKeys: "keep" }).root;
      if (other?.start !== at || !comparison.isSame(root, other)) return false;
      at = other.end;
    }
    if (!passes(after)) return false;
  }
  return at === restored.length && comparison.reorderedOnlyInTables();
}

class Comparison {
  /** How many objects open with each key. */
  readonly #openers = new Map<string | number, number>();
  readonly #reordered = new Set<string | number>();

  isSame(left: JsonNode, right: JsonNode): boolean {
    if (left.kind !== right.kind || left.children.length !== right.children.length) return false;
    if (left.kind === "object") return this.#isSameObject(left, right);
    if (left.kind === "array") {
      return left.children.every((item, index) => this.isSame(item, right.children[index]!));
    }
    return left.source === right.source || (left.kind === "string" && left.string === right.string);
  }

  /** Fields may move only in a table, and a table takes at least two records that open alike. */
  reorderedOnlyInTables(): boolean {
    return [...this.#reordered].every((key) => this.#openers.get(key)! > 1);
  }

  #isSameObject(left: JsonNode, right: JsonNode): boolean {
    const { children } = left;
    const opener = children[0]?.key ?? "";
    this.#openers.set(opener, (this.#openers.get(opener) ?? 0) + 1);
    if (children.every(({ key }, index) => key === right.children[index]!.key)) {
      return children.every((child, index) => this.isSame(child, right.children[index]!));
    }
    if (hasValuesOfMap(left) || hasKeysOfMap(children.map(({ key }) => key as string)))
      return false;
    this.#reordered.add(opener);
    const others = new Map<string | number, JsonNode>();
    for (const other of right.children) others.set(other.key, other);
    return children.every((child) => {
      const other = others.get(child.key);
      return other !== undefined && this.isSame(child, other);
    });
  }
}
