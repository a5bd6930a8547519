// The header over references. Its last note is `seen(RRRRRRLLLBBB…)`, with three kinds of check:
// six digits for the resolved text, three for the result's own call, and three for each base.
import {
  checkValue,
  type Frame,
  type FrameNote,
  parseFrame,
  readFrame,
  writeFrame,
} from "@headroom/core";
import type { Call, Ledger, LedgerEntry } from "./calls/ledger.ts";
import { type CallName, OPENING, SEEN_NOTE_ID } from "./notation.ts";
import { type ReferenceLine, referencesIn } from "./read/read-reference.ts";
import { SeenText } from "./seen-text.ts";

/** Goes into the frame's check value, so that the engines do not take the frame for one of theirs. */
const SALT = "references";
const RESOLVED_DIGITS = 6;
/** A tokenizer takes three digits at a time. */
const SHORT_DIGITS = 3;

/** One text that references lead to: a call's result, or a string in its input. */
export interface BaseName {
  readonly call: CallName;
  readonly field: string | undefined;
  /** Equal for equal names. */
  readonly key: string;
}

export interface Checks {
  readonly resolved: string;
  readonly ownCall: string;
  /** In the order of `basesNamedIn`. */
  readonly bases: readonly string[];
}

interface Content {
  /** The notes that earlier stages put in the header. */
  readonly notes: readonly FrameNote[];
  readonly words: string;
  readonly lines: readonly string[];
  /** The check value of the text that the references resolve to. */
  readonly check: string;
}

export function writeReferenceFrame(content: Content, entry: LedgerEntry, ledger: Ledger): string {
  const { notes, words, lines, check } = content;
  const body = lines.join("\n");
  const pointers = lines.filter((line) => line.includes(OPENING));
  const ofBases = basesNamedIn(new SeenText(`\n${pointers.join("\n")}`)).map(({ call, field }) =>
    baseCheck(ledger.find(call, entry.call), field),
  );
  const setting = check + ownCallCheck(entry.label) + ofBases.join("");
  return writeFrame([...notes, { id: SEEN_NOTE_ID, setting, words }], body, SALT);
}

/** The frame of references that `text` is exactly, in whichever call's output it stands. */
export function readReferenceFrame(text: string): Frame | undefined {
  return parseFrame(text)?.notes.at(-1)?.id === SEEN_NOTE_ID ? readFrame(text, SALT) : undefined;
}

export function checksIn({ notes }: Frame): Checks {
  const digits = notes.at(-1)?.setting ?? "";
  const [ownCall = "", ...bases] = digits.slice(RESOLVED_DIGITS).match(/.../g) ?? [];
  return { resolved: digits.slice(0, RESOLVED_DIGITS), ownCall, bases };
}

/** Digits for the result's own call. They differ if another call merely printed the same frame. */
export function ownCallCheck(label: string): string {
  return checkValue(label).slice(-SHORT_DIGITS);
}

/**
 * Digits for a base. They find it when its name does not, as when a turn's calls finished out of
 * order.
 */
export function baseCheck(
  call: Pick<Call, "outputs" | "inputTexts"> | undefined,
  field: string | undefined,
): string | undefined {
  const text = field === undefined ? call?.outputs[0] : call?.inputTexts.get(field);
  return text && shortCheck(text);
}

export function shortCheck(text: SeenText): string {
  return text.check.slice(-SHORT_DIGITS);
}

/**
 * The check value of an addition. It uses the base as sent and not as restored, because restored
 * JSON may differ in its white space.
 */
export function additionCheck(base: SeenText, added: string): string {
  return checkValue(base.check + added).slice(-RESOLVED_DIGITS);
}

export function baseNameOf(reference: ReferenceLine): BaseName {
  const { call } = reference;
  const field = reference.form === "lines" ? reference.field : undefined;
  return { call, field, key: [call.back, call.tool, call.has, call.lacks, field].join("\n") };
}

/** The bases in other calls, in the order in which the text first names them. */
export function basesNamedIn(sent: SeenText): BaseName[] {
  const names = [...referencesIn(sent).values()].map(baseNameOf);
  const ofOthers = names.filter(({ call }) => call.back > 0);
  return [...new Map(ofOthers.map((name) => [name.key, name])).values()];
}
