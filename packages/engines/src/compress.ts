import {
  assertKnownVersion,
  estimateTokens,
  FILE,
  type FrameNote,
  HeadroomError,
  isClearSaving,
  isQuoted,
  MIN_INPUT_CHARS,
  matchesPieces,
  messageOf,
  OWN_NOTE,
  parseFrame,
  phrasesOf,
  readFrame,
  sizeLimitPassed,
  UNKNOWN,
  writeFrame,
} from "@headroom/core";
import type { CompressionResult, EngineContext, SentLine } from "@headroom/types";
import { asText, type Classified, classify, splitUnclaimed } from "./classify.ts";
import { type Context, line } from "./engine.ts";
import { decodeFrame, encodeLines } from "./router.ts";

/** A result with what a chain needs to go on from it. */
export interface DetailedResult extends CompressionResult {
  /** The lines of `text`. Absent where no later stage should touch it. */
  readonly lines?: readonly SentLine[];
  /** How much of the saving, in characters, came from re-entering strings. */
  readonly nestedRemoved: number;
  /** An engine threw, or its output did not decode to the input. */
  readonly failed?: true;
}

export interface RenderOptions extends Context {
  /** Notes that stand before the engines' own. */
  readonly leadingNotes?: readonly FrameNote[];
  readonly explained?: ((id: string, phrase: string) => boolean) | undefined;
}

/** By how much a header's tokens may exceed their estimate. */
const HEADER_MARGIN = 1.1;

/** Makes `text` smaller in a form that a model reads unaided. `expand` gives it back. */
export function compress(text: string, ctx: EngineContext = {}): CompressionResult {
  const { lines, nestedRemoved, failed, ...result } = compressDetailed(text, ctx);
  return result;
}

export function compressDetailed(text: string, ctx: EngineContext = {}): DetailedResult {
  assertText(text);
  const reason = sizeLimitPassed(text) ?? (readFrame(text) && "already compressed");
  if (reason) return unchanged(text, reason);
  const { verbatim, depth = 0, lineNumbers = "sparse" } = ctx;
  const origin = verbatim ? FILE : UNKNOWN;
  return failingOpen(text, () =>
    render(text, classify(text, origin), { depth, lineNumbers, plain: ctx.plain ?? false, origin }),
  );
}

/** The original of what `compress` wrote. Any other text comes back as it is. */
export function expand(text: string): string {
  assertText(text);
  const frame = readFrame(text);
  if (!frame) return text;
  assertKnownVersion(frame);
  const inner = frame.version === 1 && frame.notes[0]?.id === "part";
  return decodeFrame(inner ? { ...frame, body: expandAfterFirstLine(frame.body) } : frame);
}

/** Format 1 gave a text part a frame of its own. */
function expandAfterFirstLine(body: string): string {
  const start = body.indexOf("\n") + 1;
  const frame = readFrame(body.slice(start));
  return frame ? body.slice(0, start) + decodeFrame(frame) : body;
}

/** Content never makes a call throw: the text goes on as it is, with the reason. */
export function failingOpen(text: string, work: () => DetailedResult): DetailedResult {
  try {
    return work();
  } catch (error) {
    const isLimit = error instanceof HeadroomError && error.code === "LIMIT_EXCEEDED";
    if (isLimit) return unchanged(text, error.message);
    return { ...unchanged(text, `verification failed: ${messageOf(error)}`), failed: true };
  }
}

/** Runs the engines on the lines of `text`, and frames what they wrote if it pays and decodes. */
export function render(text: string, source: Classified, options: RenderOptions): DetailedResult {
  const { leadingNotes = [], explained } = options;
  const decline = (reason: string): DetailedResult => ({
    ...unchanged(text, reason),
    lines: source.pieces ? splitUnclaimed(source.lines.map(asText)) : source.lines,
  });
  if (text.length < MIN_INPUT_CHARS) return decline("too short to pay for a header");

  const {
    lines,
    notes: ofEngines,
    nestedRemoved,
    leastSaving,
  } = encodeLines(source.lines, options);
  const notes = [...leadingNotes, ...ofEngines];
  if (notes.length === 0) {
    return decline(
      isQuoted(options.origin) ? "a file's lines stay exact" : "nothing repeats enough",
    );
  }
  const unexplained = notes.map((note) => ({
    ...note,
    words: phrasesOf(note)
      .filter((phrase) => note === OWN_NOTE || !explained?.(note.id, phrase))
      .join("; "),
  }));
  const framed = writeFrame(unexplained, lines.map((sent) => sent.text).join("\n"));
  const header = framed.slice(0, framed.indexOf("\n"));
  const pays =
    (leadingNotes.length === 0 && leastSaving > estimateTokens(header) * HEADER_MARGIN) ||
    isClearSaving(text, framed);
  if (framed.length >= text.length || !pays) {
    return decline("the saving would not pay for its header");
  }

  // The check value was computed a moment ago, from this very text.
  const restored = decodeFrame(parseFrame(framed)!);
  if (restored !== text && !(source.pieces && matchesPieces(source.pieces, restored))) {
    throw new Error("the decoded text differs from the original");
  }
  return {
    text: framed,
    lossless: true,
    elisions: notes.map(({ id, words }) => ({
      description: words ? `${id}: ${words}` : id,
      lossless: true,
    })),
    lines: [line(header, "fixed", "marker")].concat(lines),
    nestedRemoved,
  };
}

export function unchanged(text: string, reason: string): DetailedResult {
  return { text, lossless: true, elisions: [], reason, nestedRemoved: 0 };
}

export function assertText(text: unknown): void {
  if (typeof text === "string") return;
  throw new HeadroomError("INVALID_INPUT", `Expected a string, but got ${typeof text}.`);
}
