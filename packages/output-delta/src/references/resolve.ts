import {
  assertKnownVersion,
  FORMAT_VERSION,
  type Frame,
  fillNumbers,
  OWN_NOTE,
  parseFrame,
  readFrame,
  thinNumbers,
  writeFrame,
} from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { patched } from "../diff/unified-diff.ts";
import { bodyOf } from "./as-diff.ts";
import { labelOf } from "./calls/label.ts";
import { type Call, Ledger, missingBase, type Turn } from "./calls/ledger.ts";
import { gutterAfter } from "./find-runs.ts";
import { resolveFormat1, strandFormat1 } from "./format-1.ts";
import {
  type CallName,
  checkOf,
  GONE,
  PHRASES,
  type Pointer,
  readDiffIntro,
  readPointer,
  readWhole,
  SEEN,
  UNCHANGED,
} from "./notation.ts";
import { openingOf, quotedText } from "./quotes.ts";
import { hasSparseNumbers, SeenText, UNNUMBERED } from "./seen-text.ts";
import { atLastNumber } from "./timings.ts";

export interface Resolved {
  readonly text: string;
  /** For each line of the body that stands for itself, its position in the resolved body. */
  readonly positions: ReadonlyMap<number, number>;
  /** The explanations that its references need. */
  readonly phrases: readonly string[];
}

export interface ResolveOptions {
  /** Hears of each output that does not resolve, which then comes back as it is. Default: throw. */
  readonly onError?: (error: unknown, index: number) => void;
}

/** Each call's output with its references replaced by the lines that they point at. */
export function resolveReferences(
  calls: readonly ToolCall[],
  options: ResolveOptions = {},
): string[] {
  const ledger = new Ledger();
  return calls.map((call, index) => {
    const turn = ledger.next(call);
    try {
      return resolve(call.output, turn, ledger).text;
    } catch (error) {
      if (!options.onError) throw error;
      options.onError(error, index);
      return call.output;
    } finally {
      turn.output = new SeenText(call.output);
      turn.call.outputs.push(turn.output);
      ledger.add(turn);
    }
  });
}

/** Whether a call's output is exactly what a history once sent for such a call. */
export function isOwnReference(call: ToolCall): boolean {
  return (
    call.output.startsWith("[headroom ") && referenceFrame(call.output, labelOf(call)) !== undefined
  );
}

/** The frame is sealed with its call's label, so the same text from another call is plain text. */
export function referenceFrame(text: string, label: string): Frame | undefined {
  const frame = parseFrame(text);
  const id = frame?.notes.at(-1)?.id;
  const mayBeOurs = frame && (id === SEEN || id === GONE || frame.version > FORMAT_VERSION);
  return mayBeOurs ? readFrame(text, label) : undefined;
}

/** References that lead nowhere, as text that tells the model so and resolves to what came in. */
export function strand(text: string, frame: Frame, { label }: Turn): string {
  return strandFormat1(frame, label) ?? writeFrame([{ ...OWN_NOTE, id: GONE }], text, label);
}

export function resolve(text: string, turn: Turn, ledger: Ledger): Resolved {
  const frame = referenceFrame(text, turn.label);
  if (!frame) return standingAlone(text);
  assertKnownVersion(frame);
  if (frame.version === 1) return standingAlone(resolveFormat1(frame, turn, ledger));
  const note = frame.notes.at(-1)!;
  if (note.id === GONE) return standingAlone(frame.body);
  const resolved = resolveBody(frame, turn, ledger);
  if (resolved && checkOf(resolved.text) === note.setting) return resolved;
  throw missingBase(turn, "the lines that it points at are not the ones it was made from");
}

function standingAlone(text: string, phrases: readonly string[] = []): Resolved {
  return { text, positions: new Map(), phrases };
}

function resolveBody(frame: Frame, turn: Turn, ledger: Ledger): Resolved | undefined {
  const notes = frame.notes.slice(0, -1);
  const framed = (body: string): string => (notes.length > 0 ? writeFrame(notes, body) : body);
  const isSparse = hasSparseNumbers(frame);
  const lines = isSparse ? fillNumbers(frame.body.split("\n")) : frame.body.split("\n");
  const resolved: string[] = [];
  const positions = new Map<number, number>();
  const phrases: string[] = [PHRASES.pointer];

  for (const [index, line] of lines.entries()) {
    // The lines beside a whole result or a diff are for the reader: that result holds them too.
    const whole = readWhole(line);
    if (whole) {
      const { outputs } = callNamed(whole.call, turn, ledger);
      const base = outputs.find((part) => openingOf(part).quote === whole.first);
      return (
        base && standingAlone(base.text, lines.length > 1 ? [...phrases, PHRASES.beside] : phrases)
      );
    }
    const diffed = readDiffIntro(line);
    if (diffed) {
      const base = bodyOf(callNamed(diffed, turn, ledger).outputs.at(-1)?.text ?? "");
      const body = patched(base, lines.slice(index + 1).join("\n"));
      if (index > 0) phrases.push(PHRASES.beside);
      return body === undefined ? undefined : standingAlone(framed(body), phrases);
    }
    const pointer = readPointer(line);
    if (!pointer) positions.set(index, resolved.push(line) - 1);
    else if (!copyLines(pointer, callNamed(pointer.call, turn, ledger), resolved)) return undefined;
    if (pointer?.times) phrases.push(PHRASES.times);
  }
  const body = (isSparse ? thinNumbers(resolved) : resolved).join("\n");
  return { text: framed(body), positions, phrases };
}

function callNamed(name: CallName, turn: Turn, ledger: Ledger): Call {
  const call =
    name.back === 0 ? turn.call : ledger.callsOf(name.tool).find(name, name.back, turn.call);
  if (call) return call;
  throw missingBase(turn, `it points at a call of ${name.tool} that is not among the calls given`);
}

function copyLines(pointer: Pointer, call: Call, into: string[]): boolean {
  const { field, lead, number = UNNUMBERED, count, times } = pointer;
  const texts = field === undefined ? call.outputs : [call.inputTexts.get(field)];
  const quote = quotedText(pointer.first);
  const base = texts.find((text) => text && text.locate(number, quote) >= 0);
  const start = base?.locate(number, quote) ?? 0;
  if (!base || start + count > base.lines.length) return false;
  for (let offset = 0; offset < count; offset++) {
    const { content } = base.lines[start + offset]!;
    const time = times?.[offset] ?? UNCHANGED;
    const timed = time === UNCHANGED ? undefined : atLastNumber(content);
    const own = lead.length > 1 ? gutterAfter(lead, offset) : lead;
    into.push(own + (timed ? timed.before + time + timed.after : content));
  }
  return true;
}
