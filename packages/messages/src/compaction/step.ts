import { estimateTokens, fieldsOf } from "@headroom/core";
import { editOf, mediaEdits } from "../history/originals.ts";
import type { Call } from "../history/pair-calls.ts";
import type { History } from "../history/read-history.ts";
import {
  mediaTokensOf,
  type Result,
  type StandIn,
  type Thinking,
  tokensOf,
} from "../history/result.ts";
import { type Edit, inMessage, itemsOf, withEdits } from "../json.ts";
import { isEmptyMessage } from "../shapes/plain.ts";
import { withoutSignedReasoning } from "../shapes/signed-thinking.ts";
import { hasStandIn, stubOf, type WayBack } from "./stand-ins.ts";

/*
 * A step sets old results aside. `compactMessages` takes one when it is called, and a budget takes
 * one whenever the results pass it. Both are made of what is here and in rules.ts.
 */

const KEPT_CALLS = 3;
/**
 * A shorter result is not set aside: it costs little more than its stub. A failure is more useful
 * to the model, so it stays up to twice that length.
 */
const SHORT_CHARS = 300;
const SHORT_FAILURE_CHARS = 600;

interface Newest {
  /** Estimated tokens. */
  readonly keep: number;
  /** The turn whose results the model has not answered yet. */
  readonly turn: number;
  tokensOf(result: Result): number;
}

/** How many results come before the newest calls, which stay whole. */
export function countOld(results: readonly Result[], { keep, turn, tokensOf }: Newest): number {
  const kept = new Set<Call | string>();
  let tokens = 0;
  for (let count = results.length; count > 0; count--) {
    const result = results[count - 1] as Result;
    if (result.isUserText) continue;
    tokens += tokensOf(result);
    // By id, since two answers to one call may have been read in two requests. Ids recur across turns.
    const call = result.call.id === undefined ? result.call : `${result.turn} ${result.call.id}`;
    const mustStay = kept.size < KEPT_CALLS || kept.has(call) || result.turn === turn;
    if (tokens > keep && !mustStay) return count;
    if (result.arrival >= 0) kept.add(call);
  }
  return 0;
}

/** Whether a result is long enough to set aside, and has not been yet. */
export function isLong(result: Result): boolean {
  const hasMedia = result.isReplaceable && result.media.length > 0;
  const limit = result.isError ? SHORT_FAILURE_CHARS : SHORT_CHARS;
  return (hasMedia || charsOf(result) > limit) && !hasStandIn(result);
}

function charsOf({ parts }: Result): number {
  return parts.reduce((sum, { text }) => sum + text.length, 0);
}

/** The stub for a long result, unless it would be no smaller. */
export function smallerStub(result: Result, way: WayBack): StandIn | undefined {
  const stub = stubOf(result, way);
  return tokensWith(result, stub) < tokensOf(result) ? stub : undefined;
}

/** An estimate of a result once `standIn` has taken its place. */
export function tokensWith({ isReplaceable, media }: Result, standIn: StandIn): number {
  return estimateTokens(standIn.text) + (isReplaceable ? 0 : mediaTokensOf(media));
}

/** Replaces each text but the first, in a result whose shape does not let texts be removed. */
const WITH_THE_FIRST = "(set aside with the first part)";

/** The edits that put `text` in place of a whole result. */
export function editsToSetAside(result: Result, text: string): Edit[] {
  const { place, isReplaceable } = result;
  if (!place) return [];
  const { at, texts, media, rewrite } = place;
  if (rewrite && isReplaceable && (texts.length !== 1 || media.length > 0)) {
    return inMessage(at, rewrite({ text }));
  }
  const edits = texts.map((given, index) =>
    editOf(given, index === 0 ? text : WITH_THE_FIRST, false),
  );
  // Media that stay beside the stub may have been redacted.
  return inMessage(at, [...edits, ...mediaEdits(place, result.media)]);
}

export interface SignedEdits {
  /** The caller's option. */
  readonly allowSignedEdits: boolean | undefined;
  /** The request tells the provider to drop the reasoning that an edit voids. */
  readonly providerDropsThinking: boolean;
}

/** Why a history with this kind of thinking may not have a step, or `undefined` if it may. */
export function reasonToHoldStep(thinking: Thinking, edits: SignedEdits): string | undefined {
  if (thinking === "none" || edits.allowSignedEdits) return undefined;
  if (edits.allowSignedEdits === false) {
    return "the history has signed thinking, which a step would leave out, and allowSignedEdits is false";
  }
  return thinking === "fixed" && !edits.providerDropsThinking
    ? "the history has signed thinking, and its shape does not say how to leave that out"
    : undefined;
}

export const REASONING_LEFT_OUT =
  "signed reasoning from before the last step is left out, since it is bound to the messages that the step changed";

/**
 * Makes a step's edits, and leaves out the reasoning that they void: all before position `end`.
 * A message that is left empty goes too, since a provider would refuse it.
 */
export function afterStep<Message>(
  messages: readonly Message[],
  edits: readonly Edit[],
  history: History,
  end: number,
): { messages: Message[]; hasLostReasoning: boolean } {
  const removals = thinkingRemovals(messages, history, end);
  const edited = withEdits(messages, [...edits, ...removals]);
  const unsigned = withoutSignedReasoning(edited, end - (messages.length - edited.length));
  const unchanged = new Set(messages);
  return {
    messages: unsigned.filter(
      (message) => unchanged.has(message) || !isEmptyMessage(fieldsOf(message)),
    ),
    hasLostReasoning: removals.length > 0 || edited.some((message, at) => message !== unsigned[at]),
  };
}

/** Removes the reasoning before position `end` that `withoutSignedReasoning` does not know. */
export function thinkingRemovals(
  messages: readonly unknown[],
  history: History,
  end: number,
): Edit[] {
  return [
    ...history.thinkingRemovals.filter(({ path }) => (path[0] as number) < end),
    ...messages.slice(0, end).flatMap((message, at) => inMessage(at, unsignedThinkingIn(message))),
  ];
}

/**
 * Edits that remove Anthropic's thinking blocks where a transcript has lost their signatures. Like
 * signed ones, they are void once an earlier message changes.
 */
function unsignedThinkingIn(message: unknown): Edit[] {
  const { role, content, api } = fieldsOf(message);
  // pi's blocks look the same for every provider, and its messages name their `api`.
  if (role !== "assistant" || api !== undefined) return [];
  return itemsOf(content).flatMap((block, index) => {
    const { type, thinking, signature } = fieldsOf(block);
    const isUnsigned = type === "thinking" && typeof thinking === "string" && !signature;
    return isUnsigned ? [{ path: ["content", index], value: undefined }] : [];
  });
}
