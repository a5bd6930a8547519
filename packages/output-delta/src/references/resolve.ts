import {
  assertKnownVersion,
  FORMAT_VERSION,
  type Frame,
  OWN_NOTE,
  parseFrame,
  readFrame,
  writeFrame,
} from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { labelOf } from "./calls/label.ts";
import { type Call, Ledger, missingBase, type Turn } from "./calls/ledger.ts";
import { resolveFormat1, strandFormat1 } from "./format-1.ts";
import { type CallName, checkOf, GONE, SEEN } from "./notation.ts";
import { type Resolved, resolveBody, resolvedAs } from "./resolve-body.ts";
import { SeenText } from "./seen-text.ts";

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
  if (!frame) return resolvedAs(text);
  assertKnownVersion(frame);
  if (frame.version === 1) return resolvedAs(resolveFormat1(frame, turn, ledger));
  const note = frame.notes.at(-1)!;
  if (note.id === GONE) return resolvedAs(frame.body);
  const resolved = resolveBody(new SeenText(text), (name) => callNamed(name, turn, ledger));
  if (resolved && checkOf(new SeenText(resolved.text)) === note.setting) return resolved;
  throw missingBase(turn, "the lines that it points at are not the ones it was made from");
}

function callNamed(name: CallName, turn: Turn, ledger: Ledger): Call {
  const call = ledger.find(name, turn.call);
  if (call) return call;
  throw missingBase(turn, `it points at a call of ${name.tool} that is not among the calls given`);
}
