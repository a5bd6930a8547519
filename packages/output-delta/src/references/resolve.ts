import {
  assertKnownVersion,
  FORMAT_VERSION,
  type Frame,
  parseFrame,
  readFrame,
  writeFrame,
} from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { applyDiff } from "../diff/unified-diff.ts";
import { labelOf } from "./call-label.ts";
import { type Entry, Ledger, missingBase } from "./ledger.ts";
import {
  GONE,
  type Pointer,
  readDiffIntro,
  readPointer,
  readWhole,
  resolvesTo,
  SEEN,
  withHeader,
} from "./notation.ts";
import { Passage, withoutGutter } from "./passage.ts";

/** Each call's output with its references replaced by the lines that they point at. */
export function resolveReferences(calls: readonly ToolCall[]): string[] {
  const ledger = new Ledger();
  return calls.map((call) => {
    const entry = ledger.open(call);
    const resolved = resolve(call.output, entry, ledger);
    entry.output = new Passage(call.output);
    return resolved;
  });
}

/** The frame is sealed with its call's label, so the same text from another call is plain text. */
export function readReferenceFrame(text: string, { label }: Entry): Frame | undefined {
  const frame = parseFrame(text);
  if (!frame) return undefined;
  const id = frame.notes.length === 1 ? frame.notes[0]!.id : undefined;
  const mayBeOurs = id === SEEN || id === GONE || frame.version > FORMAT_VERSION;
  return mayBeOurs ? readFrame(text, label) : undefined;
}

/** The same frame under another id. It is no longer, and the change can be undone. */
export function relabel({ notes, body }: Frame, id: string, { label }: Entry): string {
  return writeFrame([{ id, words: notes[0]!.words }], body, label);
}

export function resolve(text: string, entry: Entry, ledger: Ledger): string {
  const frame = readReferenceFrame(text, entry);
  if (frame) assertKnownVersion(frame);
  const note = frame?.notes[0];
  if (frame && note?.id === GONE) return relabel(frame, SEEN, entry);
  if (!frame || note?.id !== SEEN) return text;
  const resolved = resolveBody(frame.body, entry, ledger);
  if (resolved !== undefined && resolvesTo(note, resolved)) return resolved;
  throw missingBase(entry, "the lines that it points at are not the ones it was made from");
}

export function resolveBody(body: string, entry: Entry, ledger: Ledger): string | undefined {
  const lines = body.split("\n");
  const resolved: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]!;
    const pointer = readPointer(text);
    if (pointer) {
      if (!copyLines(pointer, ledger.find(pointer.call, pointer.field, entry), resolved))
        return undefined;
      continue;
    }
    // Lines before a reference to a whole result are notices, which that result holds as well.
    const whole = text[0] === "[" ? readWhole(text) : undefined;
    if (whole) return ledger.find(whole, undefined, entry).text;
    const diff = text[0] === "[" ? readDiffIntro(text) : undefined;
    if (diff) {
      const base = ledger.find(diff, undefined, entry).text;
      return patch(
        diff.hasHeader ? withHeader(base, lines[0]!) : base,
        lines.slice(index + 1).join("\n"),
      );
    }
    resolved.push(text);
  }
  return resolved.join("\n");
}

function patch(base: string, body: string): string | undefined {
  try {
    return applyDiff(base, body);
  } catch {
    return undefined;
  }
}

function copyLines(
  { gutter, sign, from, to, first, last }: Pointer,
  base: Passage,
  into: string[],
): boolean {
  const isNumbered = last === undefined;
  const start = isNumbered ? base.findNumbered(from, first) : from - 1;
  const { lines } = base;
  if (start < 0 || start + to - from >= lines.length) return false;
  const width = gutter.length - 1;
  const fill = gutter[0] === "0" ? "0" : " ";
  const firstNumber = Number(gutter.slice(0, -1));
  const separator = gutter.slice(-1);
  for (let offset = 0; offset <= to - from; offset++) {
    const text = lines[start + offset]!;
    const own = gutter ? String(firstNumber + offset).padStart(width, fill) + separator : sign;
    into.push(own + (isNumbered ? withoutGutter(text) : text));
  }
  return true;
}

/** Whether a call's output is exactly what a history once sent for such a call. */
export function isOwnReference(call: ToolCall): boolean {
  return (
    call.output.startsWith("[headroom ") && readFrame(call.output, labelOf(call)) !== undefined
  );
}
