import { estimateTokens } from "@headroom/core";
import type { ToolCall } from "headroom";
import { type Media, tokensOfMedia } from "../shapes/media.ts";
import type { MediaSlot, ResultRewrite, Slot } from "../shapes/shape.ts";
import type { Call } from "./pair-calls.ts";

/**
 * One answer to a call, on its way from the caller's history to the model. Reading fills in all
 * but `sent`, and a replay adds that. A call without an answer has one too, with no parts, since
 * references count it.
 */
export interface Result {
  readonly call: Call;
  readonly parts: readonly Part[];
  readonly media: readonly Media[];
  readonly isError: boolean;
  /** How many texts its call had before these. A running call is answered several times. */
  readonly firstPart: number;
  /** How many results came before it in the history. -1 for a call without an answer. */
  readonly arrival: number;
  /** How many times the model had spoken when it arrived. */
  readonly turn: number;
  readonly thinkingBefore: Thinking;
  readonly isUserText: boolean;
  readonly staysJson: boolean;
  /** It is neither compressed nor set aside. */
  readonly isUntouched: boolean;
  /** Its shape can put one text in place of all that it holds, media included. */
  readonly isReplaceable: boolean;
  /** It is the first that the model sees after a summary by the host or the server. */
  readonly afterCompaction: boolean;
  /**
   * It arrived before the answer to an earlier call. It gets no pointers, so that its text stays
   * the same when that answer comes.
   */
  readonly isAlone: boolean;
  /** It came after later calls had their answers, so it makes no pointer and none leads to it. */
  readonly isLate: boolean;
  /** It is the last answer that the model's turn was waiting for, so a request can follow. */
  readonly endsTurn: boolean;
  /** A later result came in as a stub, so an earlier step has passed over this one. */
  readonly precedesStub: boolean;
  /** Absent in the cache, which must not keep the caller's messages alive. */
  readonly place?: Place | undefined;
  readonly sent?: Sent | undefined;
}

/** Whether a history has signed thinking. It is `fixed` if its shape does not say how to leave it out. */
export type Thinking = "none" | "signed" | "fixed";

/** One text of a result. */
export interface Part {
  /** The original, after redaction. Data is given as JSON. */
  readonly text: string;
  /** What recall gives, where a framework has wrapped the tool's output or spells it differently. */
  readonly content?: string | undefined;
  /** It came in as this text of Headroom's, which `text` was restored from. */
  readonly compressed?: string | undefined;
  /** A rewrite is of use only if it fits in this many characters as a JSON string. */
  readonly room?: number | undefined;
}

/** A place in a message, and what the model reads there. */
export interface SlotText {
  readonly slot: Slot;
  readonly text: string;
}

/** Where a result stands. Paths start at its message. */
export interface Place {
  /** The position of the message. */
  readonly at: number;
  /** One for each part, as it came. */
  readonly texts: readonly SlotText[];
  readonly media: readonly MediaSlot[];
  readonly rewrite: ResultRewrite | undefined;
}

/** What the model gets for a result. Tokens are estimates. */
export interface Sent {
  /** One for each part, or the text of `standIn` alone. */
  readonly texts: readonly string[];
  readonly standIn?: StandIn;
  readonly tokensBefore: number;
  readonly tokens: number;
  readonly references: number;
  /** A sentence for each stage that threw, or failed its check, on this result. */
  readonly failures: readonly string[];
}

/** What the model gets in place of something that is set aside. */
export interface StandIn {
  readonly kind: "stub" | "preview" | "fold";
  /** What the recall tool takes. */
  readonly id: string;
  readonly text: string;
}

/** A result that only says that its call was made. */
export function emptyResult(call: Call, turn: number): Result {
  return {
    call,
    parts: [],
    media: [],
    isError: false,
    firstPart: 0,
    arrival: -1,
    turn,
    thinkingBefore: "none",
    isUserText: false,
    staysJson: false,
    isUntouched: false,
    isReplaceable: false,
    afterCompaction: false,
    isAlone: false,
    isLate: false,
    endsTurn: false,
    precedesStub: false,
    // Copies are much faster while every result has the same fields.
    place: undefined,
    sent: undefined,
  };
}

/** What a part would be sent as if nothing more were done to it. */
export function textAsItStands({ compressed, text }: Part): string {
  return compressed ?? text;
}

/** Each part's estimate is kept, since a step asks for it several times. */
const estimates = new WeakMap<Part, number>();

export function tokensOfPart(part: Part): number {
  if (!estimates.has(part)) estimates.set(part, estimateTokens(part.text));
  return estimates.get(part) as number;
}

/** An estimate of the original, media included. */
export function tokensOf({ parts, media }: Result): number {
  return parts.reduce((sum, part) => sum + tokensOfPart(part), mediaTokensOf(media));
}

/** An estimate of a result if nothing more were done to it. */
export function tokensAsItStands({ parts, media }: Result): number {
  const tokensOfOne = (part: Part): number =>
    part.compressed === undefined ? tokensOfPart(part) : estimateTokens(part.compressed);
  return parts.reduce((sum, part) => sum + tokensOfOne(part), mediaTokensOf(media));
}

export function mediaTokensOf(media: readonly Media[]): number {
  return media.reduce((sum, item) => sum + tokensOfMedia(item), 0);
}

/** Parsing more than this could take many times its size in memory. */
const MAX_PARSED_INPUT_CHARS = 2_000_000;
const CHARS_OF_HUGE_INPUT = 1000;

/** A result as a session takes it: one call for each of `outputs`, and at least one. */
export function toToolCalls(
  result: Result,
  outputs: readonly string[] = result.parts.map(textAsItStands),
): ToolCall[] {
  const { call, isError, staysJson, firstPart } = result;
  const input = call.input === undefined ? undefined : parseInput(call.input);
  return (outputs.length > 0 ? outputs : [""]).map((output, index) => ({
    ...(call.id !== undefined && { id: call.id }),
    tool: call.tool,
    ...(input !== undefined && { input }),
    output,
    ...(isError && { isError }),
    ...(staysJson && { staysJson }),
    ...(firstPart + index > 0 && { part: firstPart + index }),
  }));
}

/**
 * Parses a call's input. Of a huge input it gives only the start, which is enough to name the call.
 */
export function parseInput(input: string): unknown {
  if (input.length > MAX_PARSED_INPUT_CHARS)
    return input.slice(0, CHARS_OF_HUGE_INPUT).toWellFormed();
  try {
    return JSON.parse(input);
  } catch {
    // Models sometimes write arguments that are not JSON.
    return input;
  }
}
