import { codeUnitAt } from "../code-unit-at.ts";
import { margins, type Piece, splitDocuments } from "./documents.ts";
import { hasKeysOfMap, hasValuesOfMap } from "./maps.ts";
import { type JsonNode, stringAt } from "./node.ts";
import { COLON, COMMA, closerOf, openerOf, QUOTE, skipSpace, stringStop } from "./tokens.ts";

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
  const comparison = new Comparison(restored);
  const matches = original.every((piece, index) => {
    const [before, after] = margins(piece);
    return (
      comparison.passText(index > 0 ? `\n${before}` : before) &&
      (piece.json?.roots ?? []).every((root) => comparison.passValue(root)) &&
      comparison.passText(after)
    );
  });
  return matches && comparison.isAtEnd() && comparison.reorderedOnlyInTables();
}

/**
 * Reads the restored text from left to right, without building a tree of it. Each `pass` method
 * moves past what it is given, and returns false if something else stands there.
 */
class Comparison {
  readonly #text: string;
  #at = 0;
  /** How many objects open with each key. */
  readonly #openers = new Map<string | number, number>();
  readonly #reordered = new Set<string | number>();

  constructor(restored: string) {
    this.#text = restored;
  }

  isAtEnd(): boolean {
    return this.#at === this.#text.length;
  }

  /** Fields may move only in a table, and a table takes at least two records that open alike. */
  reorderedOnlyInTables(): boolean {
    return [...this.#reordered].every((key) => this.#openers.get(key)! > 1);
  }

  passText(text: string): boolean {
    if (this.#text.slice(this.#at, this.#at + text.length) !== text) return false;
    this.#at += text.length;
    return true;
  }

  /** A number that goes on, as 12 does after 1, fails at the comma or bracket that must follow. */
  passValue(node: JsonNode): boolean {
    if (node.kind !== "object" && node.kind !== "array") {
      // A string may be spelled with other escapes.
      return (
        this.passText(node.source) || (node.kind === "string" && this.#readString() === node.string)
      );
    }
    return (
      codeUnitAt(this.#text, this.#at++) === openerOf(node.kind) &&
      (node.kind === "object" ? this.#passMembers(node) : this.#passItems(node)) &&
      this.#passMark(closerOf(node.kind))
    );
  }

  #passItems({ children }: JsonNode): boolean {
    return children.every(
      (item, index) => (index === 0 || this.#passMark(COMMA)) && this.#passSpacedValue(item),
    );
  }

  #passMembers(object: JsonNode): boolean {
    const { children } = object;
    const opener = children[0]?.key ?? "";
    this.#openers.set(opener, (this.#openers.get(opener) ?? 0) + 1);
    /** The members still to come, once one of them was out of its place. */
    let awaited: Map<unknown, JsonNode> | undefined;
    for (let index = 0; index < children.length; index++) {
      if (index > 0 && !this.#passMark(COMMA)) return false;
      const key = this.#readString();
      if (!awaited && key !== children[index]!.key) {
        if (hasValuesOfMap(object) || hasKeysOfMap(children.map(({ key }) => key as string)))
          return false;
        this.#reordered.add(opener);
        awaited = new Map();
        for (const member of children.slice(index)) awaited.set(member.key, member);
      }
      const member = awaited ? awaited.get(key) : children[index];
      awaited?.delete(key);
      if (!member || !this.#passMark(COLON) || !this.#passSpacedValue(member)) return false;
    }
    return true;
  }

  #passSpacedValue(node: JsonNode): boolean {
    this.#at = skipSpace(this.#text, this.#at);
    return this.passValue(node);
  }

  #passMark(mark: number): boolean {
    this.#at = skipSpace(this.#text, this.#at);
    return codeUnitAt(this.#text, this.#at++) === mark;
  }

  #readString(): string | undefined {
    if (!this.#passMark(QUOTE)) return undefined;
    const start = this.#at - 1;
    this.#at = stringStop(this.#text, start);
    const isClosed = codeUnitAt(this.#text, this.#at++) === QUOTE;
    return isClosed ? stringAt(this.#text, start, this.#at) : undefined;
  }
}
