// What reading the references of formats 1 and 2 takes beyond today's rules. Nothing here may change.
import { type Frame, parseFrame, readFrame } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { labelOf } from "../calls/label.ts";
import { Ledger } from "../calls/ledger.ts";
import { MORE, SEEN } from "../notation.ts";

/** The note of references that came in as a tool's output and led nowhere. They are only text. */
export const GONE = "gone";
const MAX_WORD_CHARS = 12;

/** These formats computed a frame's check value with the label of its own call. */
export function labelledFrame(call: ToolCall): Frame | undefined {
  const id = parseFrame(call.output)?.notes.at(-1)?.id;
  return id === SEEN || id === GONE ? readFrame(call.output, labelOf(call)) : undefined;
}

const literalLedgers = new WeakMap<Ledger, Ledger>();

/** These formats read an input that came as JSON text as one string, and named calls accordingly. */
export function withLiteralInputs(ledger: Ledger): Ledger {
  const literal = literalLedgers.get(ledger) ?? new Ledger(ledger.turns[0]?.serial, (text) => text);
  literalLedgers.set(ledger, literal);
  for (const { given, output } of ledger.turns.slice(literal.turns.length)) {
    literal.answer(literal.next(given), output!, () => undefined);
  }
  return literal;
}

/** How a reference to a whole result quoted its start, by which it finds one of a call's texts. */
export function format2Quote(text: string, length: number): string {
  const isCut = (at: number): boolean =>
    !/[\w\udc00-\udfff]/.test(text[at] ?? "") && /\S/.test(text[at - 1] ?? "");
  let end = length;
  while (end < length + MAX_WORD_CHARS && end < text.length && !isCut(end)) end++;
  if (!isCut(end)) end = /[\udc00-\udfff]/.test(text[length] ?? "") ? length + 1 : length;
  if (end + 2 < text.length && length < text.length) return text.slice(0, end) + MORE;
  return text.endsWith(MORE) ? text + MORE : text;
}
