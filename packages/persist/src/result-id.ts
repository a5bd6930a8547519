import { HeadroomError } from "@headroom/core";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { toBytes } from "./bytes.ts";

const ID_LENGTH = 20;
export const ID_PATTERN = `[0-9a-f]{${ID_LENGTH}}`;
const WHOLE_ID = new RegExp(`^${ID_PATTERN}$`);
const SCOPE_PREFIX = new RegExp(`^${ID_PATTERN}-`);

/**
 * SHA-256, as 64 hexadecimal digits.
 *
 * @example
 * contentHash("abc"); // "ba7816bf8f01cfea..."
 */
export function contentHash(content: string): string {
  return bytesToHex(sha256(toBytes(content)));
}

/**
 * A result's id. Ids are stored in conversations, so any new formula must give ids of another
 * shape.
 */
export function resultIdOf(content: string): string {
  return contentHash(content).slice(0, ID_LENGTH);
}

export function checkedId(id: string): string {
  if (WHOLE_ID.test(id)) return id;
  throw new HeadroomError(
    "INVALID_INPUT",
    `That is not a valid result id. Use the ${ID_LENGTH} letters and digits after "Result id:" in the preview.`,
  );
}

/** What stands before each id of a scope. A hash, so that any name is safe in a path or a key. */
export function scopePrefixOf(scope: string): string {
  return `${resultIdOf(scope)}-`;
}

/** Checks a key that is given to a store: an id, with or without a scope's prefix. */
export function checkedKey(key: string): string {
  checkedId(key.replace(SCOPE_PREFIX, ""));
  return key;
}

export function checkedScopePrefix(prefix: string): string {
  if (SCOPE_PREFIX.exec(prefix)?.[0] === prefix) return prefix;
  throw new HeadroomError("INVALID_INPUT", "That is not the prefix of a scope.");
}
