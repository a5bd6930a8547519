import {
  estimateTokens,
  FORMAT_VERSION,
  failuresInView,
  readNumbered,
  thinNumbers,
} from "@headroom/core";
import type { Reference } from "@headroom/types";
import { findAddition } from "../additions.ts";
import type { Call, LedgerEntry } from "../calls/ledger.ts";
import { nameCall } from "../calls/name-call.ts";
import {
  type CallName,
  OPENING,
  phrasesOfWhole,
  SEEN_NOTE_ID,
  standsAlone,
  THIS_CALL_RAN,
  writeAdditionIntro,
} from "../notation.ts";
import { readReference } from "../read/read-reference.ts";
import { additionCheck, writeReferenceFrame } from "../reference-frame.ts";
import { hasSparseNumbers, isNumbered, SeenText, withGutter } from "../seen-text.ts";
import type { TextWithFacts } from "../window/line-index.ts";
import type { WindowMemory } from "../window/window-memory.ts";
import { withPointers } from "./pointers.ts";
import { type Rendering, referenceTo, type Writing } from "./rendering.ts";
import { asDiff, asWhole } from "./whole-results.ts";

/** A text with references. */
export interface Written {
  readonly text: string;
  readonly references: readonly Reference[];
}

export interface WrittenAddition extends Written {
  /** It leaves nothing of the last result out, or that result was an addition too. */
  readonly isPlain: boolean;
}

export interface Declined {
  readonly declined: string;
}

/** The tokens that a result must still save after the cost of its header. */
const MIN_GAIN = 4;
/** Below this gain, the two whole texts are estimated as well, and must be `MARGIN` apart. */
const SURE_GAIN = 40;
const MARGIN = 12;
/** A whole result or a diff is one pointer, and is held to what a pointer must gain. */
const MIN_GAIN_OF_WHOLE = 20;
/**
 * A diff also shows the removed lines, so it is preferred to pointers even if it is this much
 * longer.
 */
const DIFF_ALLOWANCE = { share: 1.2, tokensForEachPointer: 45 };

/** `target` with references in the place of what the model has, or why there are none. */
export function writeReferences(
  target: TextWithFacts,
  entry: LedgerEntry,
  window: WindowMemory,
): Written | Declined {
  const { text, lines, frame, check } = target.seen;
  if (frame && (frame.version !== FORMAT_VERSION || frame.notes.length === 0)) {
    return { declined: "it is in another format" };
  }
  const rendering = chooseRendering(target, window, writingOf(entry, frame ? 1 : 0, window));
  if (!rendering || rendering.gain < MIN_GAIN_OF_WHOLE) {
    return { declined: "too little of it was sent before" };
  }
  if (
    text.includes(OPENING) &&
    lines.some((line) => readReference(line.content) ?? readReference(withGutter(line)))
  ) {
    return { declined: "it holds text that looks like a reference" };
  }

  const notes = (!rendering.isWhole && frame?.notes) || [];
  const words = wordsFor(rendering.phrases, window);
  const framed = writeReferenceFrame(
    { notes, words, lines: rendering.lines, check },
    entry,
    window.ledger,
  );
  const headerCost = headerTokens(framed) - (frame ? headerTokens(text) : 0);
  const gain = rendering.gain - headerCost;
  const pays =
    gain >= SURE_GAIN ||
    (gain >= MIN_GAIN && estimateTokens(framed) + MARGIN < estimateTokens(text));
  if (framed.length >= text.length || !pays) {
    return { declined: "a reference would not pay for its header" };
  }
  const isInDoubt =
    hasSparseNumbers({ notes }) &&
    !(keepsItsNumbers(target, new SeenText(framed), rendering) && isThinnedAsUsual(target.seen));
  if (isInDoubt) return { declined: "a pointer would leave its line numbers in doubt" };
  return { text: framed, references: rendering.references };
}

/**
 * An output that only adds lines to the last one of the same call, as a log does that is polled. It
 * is compared as the tool printed it, since the engines write a longer log in another way.
 */
export function writeAddition(
  output: string,
  isFile: boolean,
  entry: LedgerEntry,
  window: WindowMemory,
): WrittenAddition | undefined {
  const last = window.lastOfSameCall(entry);
  const addition = last && findAddition(last.original, output, isFile);
  // An unchanged result is better sent as a pointer, unless the last result was itself an addition.
  if (!addition || !(addition.hasGrown || last.isAddition)) return undefined;
  const { shape, kept, head, added } = addition;
  if ([...head, added].some((text) => text.includes(OPENING))) return undefined;
  const writing = writingOf(entry, 0, window);
  const name = writing.nameOf(last.entry.call);
  if (!name) return undefined;

  // The first addition may be a rerun that failed in the same way, so its failures are shown again.
  // From the second addition on, the call is taken for a poll.
  const failures = last.isAddition ? [] : failuresInView(kept).map((at) => kept[at]!);
  const before = [...head, ...failures];
  if (failures.some((line) => line.includes(OPENING))) return undefined;
  const lines = [...before, writeAdditionIntro(name, shape, added.length > 1) + added];
  const base = last.entry.output!;
  const words = wordsFor(phrasesOfWhole(before.length > 0), window);
  const check = additionCheck(base, added);
  const place = { entry: last.entry, field: undefined, seen: base, facts: [] };
  return {
    text: writeReferenceFrame({ notes: [], words, lines, check }, entry, window.ledger),
    references: [referenceTo(place, writing, before.length, [1, base.lines.length])],
    isPlain: last.isAddition || (shape.head + shape.tail === 0 && !shape.path),
  };
}

function writingOf(entry: LedgerEntry, bodyStart: number, { ledger }: WindowMemory): Writing {
  const names = new Map<Call, CallName | undefined>();
  const nameOf = (call: Call): CallName | undefined => {
    if (!names.has(call)) names.set(call, nameCall(call, entry.call, ledger));
    return names.get(call);
  };
  return { entry, bodyStart, nameOf };
}

/** What the header says: that the call ran, and the explanations that the model has not had yet. */
function wordsFor(phrases: readonly string[], window: WindowMemory): string {
  const news = phrases.filter((phrase) => !window.explains(SEEN_NOTE_ID, phrase));
  return (standsAlone(phrases) ? news : [THIS_CALL_RAN, ...news]).join("; ");
}

/** The best way to say `target` in terms of what the model has, if there is one. */
function chooseRendering(
  target: TextWithFacts,
  window: WindowMemory,
  writing: Writing,
): Rendering | undefined {
  const { text } = target.seen;
  const same = window.wholeLike(target.seen);
  const whole = same && asWhole(target, same, writing);
  if (whole) return whole;

  const pointers = withPointers(target, window.index, writing);
  if (!pointers) return undefined;
  const base = pointers.mainBase;
  const isCloseRerun =
    base.field === undefined &&
    base.entry.label === writing.entry.label &&
    Math.abs(base.seen.text.length - text.length) * 4 < text.length &&
    pointers.lines.length * 2 < target.facts.length &&
    window.wholeLike(base.seen) === base;
  const diff = isCloseRerun ? asDiff(target, base, writing) : undefined;
  if (!diff) return pointers;
  const allowed =
    tokensOf(pointers) * DIFF_ALLOWANCE.share +
    DIFF_ALLOWANCE.tokensForEachPointer * pointers.references.length;
  return tokensOf(diff) <= allowed ? diff : pointers;
}

function tokensOf({ lines }: Rendering): number {
  return estimateTokens(lines.join("\n"));
}

function headerTokens(framed: string): number {
  return estimateTokens(framed.slice(0, framed.indexOf("\n")));
}

/**
 * Whether as many lines get a number back as had one. Unnumbered lines between two numbered runs are
 * wrongly numbered too, if they are just as many as the numbers between those runs.
 */
function keepsItsNumbers(
  target: TextWithFacts,
  sent: SeenText,
  { references }: Rendering,
): boolean {
  const numbered = ({ lines }: SeenText): number => lines.filter(isNumbered).length;
  const pointedAt = references.reduce((sum, { line }) => {
    const range = readNumbered(sent.lines[line - 1]!.text);
    return sum + (range?.last === undefined ? 0 : range.last - range.first + 1);
  }, 0);
  return numbered(sent) + pointedAt === numbered(target.seen);
}

/** Whether putting the numbers back and thinning them again, as a decoder does, gives this text. */
function isThinnedAsUsual({ lines, text }: SeenText): boolean {
  return thinNumbers(lines.map(withGutter)).join("\n") === text;
}
