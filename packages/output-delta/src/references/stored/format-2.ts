// What reading the references of formats 1 and 2 takes beyond today's rules. Nothing here may change.
import { type Frame, parseFrame, readFrame } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { labelOf } from "../calls/label.ts";
import { Ledger } from "../calls/ledger.ts";
import { ELLIPSIS, SEEN_NOTE_ID } from "../notation.ts";

/** The note of references that came in as a tool's output and led nowhere. They are only text. */
export const GONE_NOTE_ID = "gone";
const MAX_WORD_CHARS = 12;

/** These formats computed a frame's check value with the label of its own call. */
export function labelledFrame(call: ToolCall): Frame | undefined {
  const id = parseFrame(call.output)?.notes.at(-1)?.id;
  return id === SEEN_NOTE_ID || id === GONE_NOTE_ID
    ? readFrame(call.output, labelOf(call))
    : undefined;
}

const literalLedgers = new WeakMap<Ledger, Ledger>();

/** These formats read an input that came as JSON text as one string, and named calls accordingly. */
export function withLiteralInputs(ledger: Ledger): Ledger {
  const literal =
    literalLedgers.get(ledger) ?? new Ledger(ledger.entries[0]?.serial, (text) => text);
  literalLedgers.set(ledger, literal);
  for (const { given, output } of ledger.entries.slice(literal.entries.length)) {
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
  if (end + 2 < text.length && length < text.length) return text.slice(0, end) + ELLIPSIS;
  return text.endsWith(ELLIPSIS) ? text + ELLIPSIS : text;
}

// In format 2, a pointer could list a new duration for each of its lines.

const LIST_START = '", but times ';
const UNCHANGED = "-";
const MAX_TAIL_CHARS = 24;
const LAST_NUMBER = /(?<![\d.])(\d{1,9}(?:\.\d{1,9})?)\D{0,12}$/;

/** Takes apart the end of a pointer, from its first quote on. */
export function splitOffDurations(end: string): {
  quotes: string;
  durations: string[] | undefined;
} {
  const at = end.endsWith('"]') ? -1 : end.lastIndexOf(LIST_START);
  if (at < 0) return { quotes: end.slice(0, -2), durations: undefined };
  const list = end.slice(at + LIST_START.length, -1).replaceAll("/ ", "");
  return { quotes: end.slice(0, at), durations: list.split(" ") };
}

/** The line with `duration` in the place of its last number. */
export function withDuration(line: string, duration = UNCHANGED): string {
  const from = Math.max(0, line.length - MAX_TAIL_CHARS);
  const match = duration === UNCHANGED ? null : LAST_NUMBER.exec(line.slice(from));
  if (!match) return line;
  const start = from + match.index;
  return line.slice(0, start) + duration + line.slice(start + match[1]!.length);
}
