// Parsed JSON can take fifty times the memory of its text, so a large message is measured first.

const [QUOTE, BACKSLASH, COMMA, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] =
  Buffer.from('"\\,{}[]');
const NULL = Buffer.from("null");
/** Depth 1 is the message, and depth 2 its `params`, `result` or `error`. */
const ENVELOPE_DEPTH = 2;
const MAX_KEPT_BYTES = 64 * 1024;

interface Outline {
  /** About how many values the whole JSON holds. */
  readonly values: number;
  /** The JSON with `null` in place of each large member of `params`, `result` or `error`. */
  readonly envelope: Buffer;
}

/** Reads the bytes once, without decoding them. It does not check that they are JSON. */
export function outlineOf(json: Buffer): Outline {
  const kept: Buffer[] = [];
  let keptUpTo = 0;
  let values = 1;
  let depth = 0;
  let valueStart = 0;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      if (depth <= ENVELOPE_DEPTH) valueStart = at;
      at = closingQuote(json, at);
    } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
      depth--;
    } else {
      const opens = byte === OPEN_BRACE || byte === OPEN_BRACKET;
      if (opens && depth++ === ENVELOPE_DEPTH) valueStart = at;
      if (opens || byte === COMMA) values++;
      continue;
    }
    // A string, an object or an array has just ended.
    if (depth === ENVELOPE_DEPTH && at - valueStart > MAX_KEPT_BYTES) {
      kept.push(json.subarray(keptUpTo, valueStart), NULL);
      keptUpTo = at + 1;
    }
  }
  const rest = json.subarray(keptUpTo);
  return { values, envelope: kept.length > 0 ? Buffer.concat([...kept, rest]) : rest };
}

function closingQuote(json: Buffer, opening: number): number {
  let at = opening + 1;
  while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
  return at;
}
