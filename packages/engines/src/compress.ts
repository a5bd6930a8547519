import {
  assertKnownVersion,
  bodyUnder,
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
  originOfText,
  parseFrame,
  readFrame,
  sizeLimitPassed,
  unmarked,
  withFirstNotes,
  withoutExplained,
  writeFrame,
} from "@headroom/core";
import { expandTextPart, TEXT_PART_NOTE_ID } from "@headroom/text-part";
import type { CompressionResult, Draft, EngineContext, SentLine } from "@headroom/types";
import { asText, type Classified, classify, splitUnclaimed } from "./classify.ts";
import { type Context, type Line, line } from "./engine.ts";
import { layoutNotes } from "./json/layout.ts";
import { decodeFrame, encodeLines } from "./router.ts";
import { toSentLine } from "./sent-lines.ts";

/** A result with what references need to go on from it. */
export interface DetailedResult extends CompressionResult {
  /** The lines of `text`. Absent where no later stage should touch it. */
  readonly lines?: readonly SentLine[];
  /** An engine threw, or its output did not decode to the input. */
  readonly failed?: true;
}

/** What the engines made of a text. It is not checked yet. */
export type Rendered =
  | {
      readonly text: string;
      /** As the header has them. */
      readonly notes: readonly FrameNote[];
      readonly lines: readonly Line[];
      /** Whether a decoded text is the one that was rendered. */
      isSame(decoded: string): boolean;
    }
  | { readonly declined: string; readonly lines: readonly Line[] };

/** By how much a header's tokens may exceed their estimate. */
const HEADER_MARGIN = 1.1;
/** Notes that stand before the engines' own in a header, and are not theirs to undo. */
const EARLIER_NOTES = [OWN_NOTE.id, TEXT_PART_NOTE_ID];

/**
 * Makes `text` smaller in a form that a model reads unaided. `expand` gives it back.
 *
 * @example
 * const { text } = compress(JSON.stringify(users, null, 2));
 * JSON.parse(expand(text)); // equals `users`
 */
export function compress(text: string, ctx: EngineContext = {}): CompressionResult {
  const { lines, failed, ...result } = compressChecked(text, ctx);
  return result;
}

/**
 * `compress`, with what is known of each line, so that a `History` can point at compressed lines.
 *
 * @example
 * const { text, lines } = compressDetailed(call.output);
 * history.refer(call, { text, lines });
 */
export function compressDetailed(text: string, ctx: EngineContext = {}): DetailedResult {
  const { lines, ...result } = compressChecked(text, ctx);
  return lines ? { ...result, lines: lines.map(toSentLine) } : result;
}

function compressChecked(
  text: string,
  { verbatim, depth = 0, lineNumbers = "sparse", plain = false }: EngineContext,
): Omit<DetailedResult, "lines"> & { readonly lines?: readonly Line[] } {
  assertText(text);
  const unchanged = (reason: string): CompressionResult => ({
    text,
    lossless: true,
    elisions: [],
    reason,
  });
  const reason = sizeLimitPassed(text) ?? (readFrame(text) && "already compressed");
  if (reason) return unchanged(reason);
  const origin = verbatim ? FILE : originOfText(text);
  try {
    const rendered = render({ text }, classify(text, origin), {
      depth,
      lineNumbers,
      plain,
      origin,
    });
    const { lines } = rendered;
    if ("declined" in rendered) return { ...unchanged(rendered.declined), lines };
    // The check value was computed a moment ago, from this very text.
    const decoded = decodeFrame(parseFrame(rendered.text)!);
    // Past depth 0 the text is a string's value, which must come back exactly even if it is JSON.
    if (depth > 0 && decoded !== text && !verbatim) {
      return compressChecked(text, { verbatim: true, depth, lineNumbers, plain });
    }
    if (!rendered.isSame(decoded)) {
      throw new Error("the decoded text differs from the original");
    }
    const elisions = rendered.notes.map(({ id, words }) => ({
      description: words ? `${id}: ${words}` : id,
      lossless: true,
    }));
    return { text: rendered.text, lossless: true, elisions, lines };
  } catch (error) {
    // Content never makes a call throw: the text goes on as it is, with the reason.
    if (error instanceof HeadroomError && error.code === "LIMIT_EXCEEDED") {
      return unchanged(error.message);
    }
    return { ...unchanged(`verification failed: ${messageOf(error)}`), failed: true };
  }
}

/** Runs the engines on the lines under a draft's header, and adds their notes to it if that pays. */
export function render(draft: Omit<Draft, "call">, source: Classified, context: Context): Rendered {
  const { text, notes: earlier = [], isExplained, isReplay } = draft;
  const under = (framed: string, lines: readonly Line[]): Line[] => [
    line(headerOf(framed), "fixed", "marker"),
    ...lines,
  ];
  const decline = (declined: string): Rendered => {
    const lines = source.pieces ? splitUnclaimed(source.lines.map(asText)) : source.lines;
    return { declined, lines: earlier.length > 0 ? under(text, lines) : lines };
  };
  if (text.length < MIN_INPUT_CHARS && !isReplay) return decline("too short to pay for a header");

  const { lines, notes: own, leastSaving } = encodeLines(source.lines, context);
  if (own.length === 0) {
    return decline(
      isQuoted(context.origin) ? "a file's lines stay exact" : "nothing repeats enough",
    );
  }
  const layout = context.depth > 0 && source.pieces ? layoutNotes(text) : [];
  const notes = [...earlier, ...layout, ...own.map((note) => withoutExplained(note, isExplained))];
  const framed = writeFrame(notes, lines.map((sent) => sent.text).join("\n"));
  const pays = (): boolean =>
    framed.length < text.length &&
    (leastSaving > estimateTokens(headerOf(framed)) * HEADER_MARGIN || isClearSaving(text, framed));
  if (!isReplay && !pays()) return decline("the saving would not pay for its header");

  const isSame = (decoded: string): boolean =>
    decoded === text ||
    (source.pieces !== undefined && matchesPieces(source.pieces, bodyUnder(earlier, decoded)));
  return { text: framed, notes, lines: under(framed, lines), isSame };
}

function headerOf(framed: string): string {
  return framed.slice(0, framed.indexOf("\n"));
}

/**
 * The original of what `compress` wrote. Any other text comes back as it is.
 *
 * @example
 * expand(compress(log).text); // equals `log`
 */
export function expand(text: string): string {
  assertText(text);
  const [firstNote] = parseFrame(text)?.notes ?? [];
  const decoded = undoEngines(text);
  if (!firstNote || !EARLIER_NOTES.includes(firstNote.id)) return decoded;
  const reply = expandTextPart(decoded);
  return unmarked(reply) ?? reply;
}

/** Undoes the engines' notations, and leaves those of earlier stages under their header. */
export function undoEngines(text: string): string {
  const frame = readFrame(text);
  if (!frame) return text;
  assertKnownVersion(frame);
  const { notes, body, version } = frame;
  const start = notes.findIndex(({ id }) => !EARLIER_NOTES.includes(id));
  if (start >= 0) {
    return withFirstNotes(frame, start, decodeFrame({ version, notes: notes.slice(start), body }));
  }
  // In format 1, the text that was lifted out of an envelope had a frame of its own.
  const textStart = body.indexOf("\n") + 1;
  const inner = version === 1 ? readFrame(body.slice(textStart)) : undefined;
  if (!inner) return text;
  return withFirstNotes(frame, notes.length, body.slice(0, textStart) + decodeFrame(inner));
}

function assertText(text: unknown): void {
  if (typeof text === "string") return;
  throw new HeadroomError("INVALID_INPUT", `Expected a string, but got ${typeof text}.`);
}
