import { margins, type Piece, splitDocuments } from "./json/documents.ts";
import { hasPathField, mayBeFileText } from "./json/file-text.ts";
import { isContainer, type Json, type JsonObject, SpelledNumber } from "./json/parse.ts";

/**
 * What "nothing was lost" means: the same bytes, except that JSON, wherever it sits, need only be
 * the same data with its numbers spelled alike. A file's text inside JSON must be exact.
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

export function matchesPieces(original: readonly Piece[], restored: string): boolean {
  const pieces = splitDocuments(restored);
  return (
    pieces.length === original.length &&
    original.every((piece, index) => isSamePiece(piece, pieces[index]!))
  );
}

function isSamePiece(left: Piece, right: Piece): boolean {
  if (left.text === right.text) return true;
  if (left.json === undefined || right.json === undefined) return false;
  return margins(left.text).join() === margins(right.text).join() && isSame(left.json, right.json);
}

function isSame(left: Json, right: Json): boolean {
  if (left === right) return true;
  if (typeof left === "string") return typeof right === "string" && isSameContent(left, right);
  if (left instanceof SpelledNumber) {
    return right instanceof SpelledNumber && left.spelling === right.spelling;
  }
  if (!isContainer(left) || !isContainer(right)) return false;
  if (!Array.isArray(left)) return !Array.isArray(right) && isSameObject(left, right);
  return (
    Array.isArray(right) &&
    left.length === right.length &&
    left.every((item, index) => isSame(item, right[index]!))
  );
}

function isSameObject(left: JsonObject, right: JsonObject): boolean {
  const keys = Object.keys(left);
  if (keys.length !== Object.keys(right).length) return false;
  for (const key of keys) {
    const value = left[key]!;
    if (value === right[key]) continue;
    if (typeof value === "string" && mayBeFileText(value) && hasPathField(left)) return false;
    if (!Object.hasOwn(right, key) || !isSame(value, right[key]!)) return false;
  }
  return true;
}
