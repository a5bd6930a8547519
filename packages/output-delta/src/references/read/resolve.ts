import { assertKnownVersion, type Frame, inputAsData, parseFrame } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { CallInput } from "../calls/call-input.ts";
import { labelOf } from "../calls/label.ts";
import { type Call, type Ledger, type LedgerEntry, missingBase } from "../calls/ledger.ts";
import { fitsWith, type ToolCalls } from "../calls/tool-calls.ts";
import { SEEN_NOTE_ID } from "../notation.ts";
import {
  type BaseName,
  baseCheck,
  basesNamedIn,
  checksIn,
  ownCallCheck,
  readReferenceFrame,
} from "../reference-frame.ts";
import { SeenText } from "../seen-text.ts";
import { resolveFormat1 } from "../stored/format-1.ts";
import { GONE_NOTE_ID, labelledFrame, withLiteralInputs } from "../stored/format-2.ts";
import { type BaseCall, resolveBody } from "./resolve-body.ts";

/** How many choices of bases are tried for a text whose names do not lead to them. */
const MAX_CHOICES = 64;

/** Rules out most texts before their call is read or their check value computed. */
export function hasReferenceHeader(text: string): boolean {
  const id = parseFrame(text)?.notes.at(-1)?.id;
  return id === SEEN_NOTE_ID || id === GONE_NOTE_ID;
}

/**
 * Whether a call's output is exactly the references that were once written for such a call.
 *
 * @example
 * isOwnReference({ ...call, output: history.refer(call).text }); // true, if it made any
 */
export function isOwnReference(call: ToolCall): boolean {
  if (!hasReferenceHeader(call.output)) return false;
  const withData = { ...call, input: inputAsData(call.input) };
  const frame = readReferenceFrame(call.output);
  if (frame) return checksIn(frame).ownCall === ownCallCheck(labelOf(withData));
  return (labelledFrame(withData) ?? labelledFrame(call)) !== undefined;
}

/**
 * A text with its references replaced by their lines, which throws if those are not there. With
 * `maySearch`, a base that its name does not lead to is looked for by its check value.
 */
export function resolve(
  text: string,
  entry: LedgerEntry,
  ledger: Ledger,
  maySearch: boolean,
): string {
  if (!hasReferenceHeader(text)) return text;
  const asGiven = { ...entry.given, output: text };
  const frame =
    readReferenceFrame(text) ?? labelledFrame({ ...asGiven, input: inputAsData(asGiven.input) });
  if (frame) return resolveFrame(frame, text, entry, ledger, maySearch);

  const literalFrame = typeof asGiven.input === "string" ? labelledFrame(asGiven) : undefined;
  if (literalFrame) {
    const literal = withLiteralInputs(ledger);
    return resolveFrame(literalFrame, text, literal.next(asGiven), literal, maySearch);
  }
  // The call's input may have been JSON text when the frame was sealed, and an object now.
  const asText = { ...asGiven, input: new CallInput(asGiven.input).json };
  const ofText = maySearch ? labelledFrame(asText) : undefined;
  if (ofText) return resolveFrame(ofText, text, entry, ledger, maySearch);
  // A frame of format 1 or 2 cannot be checked without its call's input. Resolve it anyway, or its
  // pointers would be handed back as if the tool had printed them.
  const unchecked = asGiven.input === undefined && maySearch ? parseFrame(text) : undefined;
  const mayBeOurs =
    unchecked && unchecked.version <= 2 && unchecked.notes.at(-1)?.id === SEEN_NOTE_ID;
  return mayBeOurs ? resolveFrame(unchecked, text, entry, ledger, maySearch) : text;
}

function resolveFrame(
  frame: Frame,
  text: string,
  entry: LedgerEntry,
  ledger: Ledger,
  maySearch: boolean,
): string {
  assertKnownVersion(frame);
  if (frame.version === 1) return resolveFormat1(frame, entry, ledger);
  if (frame.notes.at(-1)!.id === GONE_NOTE_ID) return frame.body;

  // The frame's body has any line break that a host stripped from the text.
  const own = new SeenText(text.slice(0, text.indexOf("\n") + 1) + frame.body);
  const checks = checksIn(frame);
  const names = basesNamedIn(own);
  const resolveWith = (bases: readonly (BaseCall | undefined)[]): string | undefined => {
    const byKey = new Map(names.map(({ key }, at) => [key, bases[at]]));
    const resolved = resolveBody(own, ({ call, key }) => (call.back ? byKey.get(key) : entry.call));
    return resolved?.check === checks.resolved ? resolved.text : undefined;
  };

  const named = names.map(({ call }) => ledger.find(call, entry.call));
  const byName = resolveWith(named);
  if (byName !== undefined) return byName;
  if (maySearch) {
    const candidates = names.map((name, at) => candidatesFor(name, checks.bases[at], ledger));
    for (const bases of choicesAmong(candidates)) {
      const found = resolveWith(bases);
      if (found !== undefined) return found;
    }
  }
  const lost = names.find((_, at) => !named[at])?.call.tool;
  throw missingBase(
    entry,
    lost === undefined
      ? "the lines that it points at are not the ones it was made from"
      : `it points at a call of ${lost} that is not among the calls given`,
  );
}

/** The calls that have the base's check value, latest first, with those that fit its name ahead. */
function candidatesFor(name: BaseName, check: string | undefined, ledger: Ledger): BaseCall[] {
  const fits = fitsWith(name.call);
  const calls = ledger.callsOf(name.call.tool);
  const fitting = calls.latestFitting(name.call, MAX_CHOICES);
  // Format 2 has no such value.
  if (!check) return [...new Set([...fitting, ...calls.calls.slice(-MAX_CHOICES).reverse()])];
  const found = withCheck(calls, name.field, check).slice(-MAX_CHOICES).reverse();
  return [
    ...found.filter(fits),
    ...fitting.map(asPrinted).filter((call) => baseCheck(call, name.field) === check),
    ...found.filter((call) => !fits(call)),
  ];
}

const checkIndexes = new WeakMap<
  ToolCalls<Call>,
  { indexed: number; byCheck: Map<string, Call[]> }
>();

/** Few histories need a search, so a tool's calls are indexed only when one does. */
function withCheck(calls: ToolCalls<Call>, field: string | undefined, check: string): Call[] {
  const { indexed = 0, byCheck = new Map<string, Call[]>() } = checkIndexes.get(calls) ?? {};
  for (const call of calls.calls.slice(indexed)) {
    for (const own of [undefined, ...call.inputTexts.keys()]) {
      const key = `${baseCheck(call, own)} ${own ?? ""}`;
      if (!byCheck.get(key)?.push(call)) byCheck.set(key, [call]);
    }
  }
  checkIndexes.set(calls, { indexed: calls.calls.length, byCheck });
  return byCheck.get(`${check} ${field ?? ""}`) ?? [];
}

const printedTexts = new WeakMap<SeenText, SeenText>();

/**
 * The call with its outputs as the tool printed them. A pointer may have been written against
 * those, before a second pass compressed them.
 */
function asPrinted({ outputs, originals, inputTexts }: Call): BaseCall {
  const printed = outputs.map((sent, at) => {
    const original = originals[at]!();
    if (original === undefined || original === sent.text) return sent;
    if (!printedTexts.has(sent)) printedTexts.set(sent, new SeenText(original));
    return printedTexts.get(sent)!;
  });
  return { outputs: printed, originals, inputTexts };
}

/** The first `MAX_CHOICES` combinations that take one item from each list. */
function choicesAmong<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  return lists.reduce<Item[][]>(
    (choices, list) =>
      choices
        .flatMap((choice) => list.slice(0, MAX_CHOICES).map((item) => [...choice, item]))
        .slice(0, MAX_CHOICES),
    [[]],
  );
}
