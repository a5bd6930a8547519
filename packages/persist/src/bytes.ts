// UTF-8, extended so that a lone surrogate keeps its own three bytes (the encoding called WTF-8).
// A saved file stays readable by any tool, and still gives back exactly the string that was saved.

/** The first byte of a surrogate, and of some Korean syllables, whose second byte is lower. */
const SURROGATE_LEAD = 0xed;
const LOWEST_SURROGATE_SECOND_BYTE = 0xa0;
/** U+FFFD in UTF-8. */
const REPLACEMENT_BYTES = [0xef, 0xbf, 0xbd];
const PIECES_IN_A_BATCH = 4096;
/** The characters that `TextEncoder` writes as U+FFFD: a lone surrogate, and U+FFFD itself. */
const REPLACED = /[\p{Surrogate}\ufffd]/gu;

export function toBytes(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  if (text.isWellFormed()) return bytes;
  // U+FFFD is three bytes too, so each is overwritten in place with the unit that it stands for.
  const [first, second, third] = REPLACEMENT_BYTES;
  let at = 0;
  for (const { index } of text.matchAll(REPLACED)) {
    while (bytes[at] !== first || bytes[at + 1] !== second || bytes[at + 2] !== third) at++;
    const unit = text.charCodeAt(index);
    // UTF-8's three-byte form: 1110xxxx 10xxxxxx 10xxxxxx.
    bytes[at++] = 0xe0 | (unit >> 12);
    bytes[at++] = 0x80 | ((unit >> 6) & 0x3f);
    bytes[at++] = 0x80 | (unit & 0x3f);
  }
  return bytes;
}

export function fromBytes(bytes: Buffer): string {
  let text = "";
  const pieces: string[] = [];
  let from = 0;
  for (
    let at = bytes.indexOf(SURROGATE_LEAD);
    at >= 0;
    at = bytes.indexOf(SURROGATE_LEAD, at + 1)
  ) {
    const second = bytes[at + 1] ?? 0;
    if (second < LOWEST_SURROGATE_SECOND_BYTE) continue;
    const unit = 0xd000 | ((second & 0x3f) << 6) | ((bytes[at + 2] ?? 0) & 0x3f);
    pieces.push(bytes.toString("utf8", from, at), String.fromCharCode(unit));
    // Joined in batches: millions of tiny strings, each added to the last, would exhaust the heap.
    if (pieces.length >= PIECES_IN_A_BATCH) text += pieces.splice(0).join("");
    from = at + 3;
  }
  return text + pieces.join("") + bytes.toString("utf8", from);
}
