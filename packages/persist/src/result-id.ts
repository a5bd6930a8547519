import { HeadroomError } from "@headroom/core";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { toBytes } from "./bytes.ts";

const ID_LENGTH = 20;
export const ID_PATTERN = `[0-9a-f]{${ID_LENGTH}}`;
const WHOLE_ID = new RegExp(`^${ID_PATTERN}$`);

/** SHA-256, as 64 hexadecimal digits. */
export function contentHash(content: string): string {
  return bytesToHex(sha256(toBytes(content)));
}

/** Ids are stored in conversations. Another formula must give ids of another shape. */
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
