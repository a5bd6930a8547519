// UTF-8, extended so that a lone surrogate keeps its own three bytes (the encoding called WTF-8).
// A saved file stays readable by any tool, and still gives back exactly the string that was saved.

import { LONE_SURROGATES } from "./text.ts";

const LEAD = 0xed;

export function toBytes(text: string): Uint8Array {
  // The encoder writes U+FFFD for a lone surrogate. That is three bytes too, so it is patched.
  const encoder = new TextEncoder();
  const bytes = encoder.encode(text);
  let from = 0;
  let at = 0;
  for (const { index } of text.matchAll(LONE_SURROGATES)) {
    const unit = text.charCodeAt(index);
    at += encoder.encode(text.slice(from, index)).length;
    bytes[at++] = LEAD;
    bytes[at++] = 0x80 | ((unit >> 6) & 0x3f);
    bytes[at++] = 0x80 | (unit & 0x3f);
    from = index + 1;
  }
  return bytes;
}

export function fromBytes(bytes: Buffer): string {
  let text = "";
  let from = 0;
  for (let at = bytes.indexOf(LEAD); at >= 0; at = bytes.indexOf(LEAD, at + 1)) {
    const second = bytes[at + 1] ?? 0;
    if (second < 0xa0) continue;
    const unit = 0xd000 | ((second & 0x3f) << 6) | ((bytes[at + 2] ?? 0) & 0x3f);
    text += bytes.toString("utf8", from, at) + String.fromCharCode(unit);
    from = at + 3;
  }
  return text + bytes.toString("utf8", from);
}
