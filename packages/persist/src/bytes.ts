// UTF-8, extended so that a lone surrogate keeps its own three bytes (the encoding called WTF-8).
// A saved file stays readable by any tool, and still gives back exactly the string that was saved.

export const LONE_SURROGATE = /(\p{Surrogate})/u;
const SURROGATE_LEAD = 0xed;

export function toBytes(text: string): Buffer {
  const pieces = text.split(LONE_SURROGATE).map((piece, index) => {
    if (index % 2 === 0) return Buffer.from(piece);
    const unit = piece.charCodeAt(0);
    return Buffer.of(SURROGATE_LEAD, 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f));
  });
  return Buffer.concat(pieces);
}

export function fromBytes(bytes: Buffer): string {
  let text = "";
  let from = 0;
  for (
    let at = bytes.indexOf(SURROGATE_LEAD);
    at >= 0;
    at = bytes.indexOf(SURROGATE_LEAD, at + 1)
  ) {
    const [second = 0, third = 0] = bytes.subarray(at + 1, at + 3);
    if (second < 0xa0) continue;
    const unit = 0xd000 | ((second & 0x3f) << 6) | (third & 0x3f);
    text += bytes.toString("utf8", from, at) + String.fromCharCode(unit);
    from = at + 3;
  }
  return text + bytes.toString("utf8", from);
}
