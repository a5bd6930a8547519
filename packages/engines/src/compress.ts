import {
  assertKnownVersion,
  type Frame,
  HeadroomError,
  isClearSaving,
  messageOf,
  parseFrame,
  readFrame,
  writeFrame,
} from "@headroom/core";
import { restoreTextPartJson } from "@headroom/text-part";
import type { CompressionResult, EngineContext, SentLine } from "@headroom/types";
import { asText, classify, splitUnclaimed } from "./classify.ts";
import { line } from "./engine.ts";
import { MIN_INPUT_CHARS, sizeLimitPassed } from "./limits.ts";
import { decodeBody, encodeLines, isEngineNote } from "./router.ts";
import { matchesPieces } from "./same-content.ts";

/** A result with what a chain needs to go on from it. */
export interface DetailedResult extends CompressionResult {
  /** The lines of `text`. Absent where no later stage should touch it. */
  readonly lines?: readonly SentLine[];
  /** How much of the saving, in characters, came from re-entering strings. */
  readonly nestedRemoved: number;
  /** An engine threw, or its output did not decode to the input. */
  readonly failed?: true;
}

/** Makes `text` smaller in a form that a model reads unaided. `expand` gives it back. */
export function compress(text: string, ctx: EngineContext = {}): CompressionResult {
  const { lines, nestedRemoved, failed, ...result } = compressDetailed(text, ctx);
  return result;
}

export function compressDetailed(text: string, ctx: EngineContext = {}): DetailedResult {
  assertText(text);
  const limit = sizeLimitPassed(text);
  if (limit) return unchanged(text, limit);
  if (readFrame(text)) return unchanged(text, "already compressed");
  try {
    return rewrite(text, ctx);
  } catch (error) {
    const isLimit = error instanceof HeadroomError && error.code === "LIMIT_EXCEEDED";
    if (isLimit) return unchanged(text, error.message);
    return { ...unchanged(text, `verification failed: ${messageOf(error)}`), failed: true };
  }
}

/** The original of what `compress` wrote. Any other text comes back as it is. */
export function expand(text: string): string {
  assertText(text);
  return decode(readFrame(text), text);
}

function decode(frame: Frame | undefined, text: string): string {
  if (!frame) return text;
  assertKnownVersion(frame);
  if (frame.notes[0]?.id === "part") return decodePart(frame.body);
  return frame.notes.every(isEngineNote) ? decodeBody(frame.body, frame.notes) : text;
}

function decodePart(body: string): string {
  const lineEnd = body.indexOf("\n");
  const end = body.lastIndexOf("}", lineEnd) + 1;
  const parts = [body.slice(0, end), expand(body.slice(lineEnd + 1))];
  const trail: string = JSON.parse(`"${body.slice(end, lineEnd)}"`);
  return restoreTextPartJson(parts.map((part) => ({ type: "text", text: part }))) + trail;
}

function rewrite(text: string, { verbatim = false, depth = 0 }: EngineContext): DetailedResult {
  const source = classify(text, verbatim);
  const decline = (reason: string): DetailedResult => ({
    text,
    lossless: true,
    elisions: [],
    reason,
    nestedRemoved: 0,
    lines: source.pieces ? splitUnclaimed(source.lines.map(asText)) : source.lines,
  });
  if (text.length < MIN_INPUT_CHARS) return decline("too short to pay for a header");

  const { lines, notes, nestedRemoved, paysForSure } = encodeLines(source.lines, depth);
  if (notes.length === 0) return decline("nothing repeats enough");
  const framed = writeFrame(notes, lines.map((sent) => sent.text).join("\n"));
  if (framed.length >= text.length || !(paysForSure || isClearSaving(text, framed))) {
    return decline("the saving would not pay for its header");
  }

  // The check value was computed a moment ago, from this very text.
  const restored = decode(parseFrame(framed), framed);
  if (restored !== text && !(source.pieces && matchesPieces(source.pieces, restored))) {
    throw new Error("the decoded text differs from the original");
  }
  return {
    text: framed,
    lossless: true,
    elisions: notes.map(({ id, words }) => ({ description: `${id}: ${words}`, lossless: true })),
    lines: [line(framed.slice(0, framed.indexOf("\n")), "fixed", "marker")].concat(lines),
    nestedRemoved,
  };
}

function unchanged(text: string, reason: string): DetailedResult {
  return { text, lossless: true, elisions: [], reason, nestedRemoved: 0 };
}

function assertText(text: unknown): void {
  if (typeof text === "string") return;
  throw new HeadroomError("INVALID_INPUT", `Expected a string, but got ${typeof text}.`);
}
