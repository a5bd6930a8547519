// The helpers that this package released. Those that Headroom still uses live in `@headroom/core`.

import { unitAt } from "@headroom/core";

/** @deprecated Import these from `@headroom/core`. */
export {
  assertKnownVersion,
  checkValue,
  estimateTokens,
  FORMAT_VERSION,
  type Frame,
  type FrameNote,
  findGutters,
  type Gutters,
  gutterLength,
  gutterNumber,
  guttersIfAny,
  HeadroomError,
  type HeadroomErrorCode,
  isClearSaving,
  messageOf,
  parseFrame,
  readFrame,
  writeFrame,
} from "@headroom/core";

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** @deprecated Use `text.length`. */
export function lengthOf(text: string): number {
  return text.length;
}

/** @deprecated Use `text.charCodeAt(at)`. This gives -1 outside the text. */
export const codeAt: (text: string, at: number) => number = unitAt;

/** @deprecated Use `TextEncoder`. This has room for four more bytes after `length`. */
export function toUtf8(
  text: string,
  rest = "",
): { readonly bytes: Uint8Array; readonly words: DataView; readonly length: number } {
  const bytes = new TextEncoder().encode(`${text.toWellFormed()}${rest}\0\0\0\0`);
  return { bytes, words: new DataView(bytes.buffer, bytes.byteOffset), length: bytes.length - 4 };
}
