import { fieldsOf, messageOf, stringOf, valueAt } from "@headroom/core";
import { createMessageReader, type MessageEvent } from "../history/message-reader.ts";
import type { Settings } from "../options.ts";
import { signaturesOf, withoutSignedReasoning } from "../shapes/signed-thinking.ts";

/*
 * Anthropic signs each thinking block together with the messages before it. When Headroom is turned
 * on, upgraded or given other options in mid-conversation, those messages change and the request is
 * refused. The provider's way out is to leave the old thinking out, and to keep it out.
 */

const NAMES_A_SIGNATURE =
  /signature.{0,40}thinking|thinking.{0,40}signature|Invalid .data. in .redacted_thinking/is;

/** A result shorter than this is taken to have gone as it came under any version and options. */
const SHORT_RESULT_CHARS = 200;

/** About 1 MB. A conversation that is forgotten costs one more refusal. */
const MAX_CONVERSATIONS = 10_000;

/** Signatures run to kilobytes, and their ends tell them apart. */
const SIGNATURE_END_CHARS = 48;

/**
 * Whether a provider refused a request for the signature of a thinking block. Takes what an SDK
 * threw, or the text of a 400 response.
 *
 * @example
 * try {
 *   return await send((await compressMessages(history)).messages);
 * } catch (error) {
 *   if (!isSignatureRefusal(error)) throw error;
 *   history = withoutSignedReasoning(history);
 *   return await send((await compressMessages(history)).messages);
 * }
 */
export function isSignatureRefusal(refusal: unknown): boolean {
  const { status, statusCode, $metadata } = fieldsOf(refusal);
  const code = status ?? statusCode ?? valueAt($metadata, "httpStatusCode") ?? 400;
  return code === 400 && NAMES_A_SIGNATURE.test(wordsOf(refusal));
}

/** A refusal's message, with the provider's own words, which gateways put deep in the body. */
function wordsOf(refusal: unknown): string {
  const { responseBody, error } = fieldsOf(refusal);
  const passedOn = responseBody ?? valueAt(error, "metadata", "raw");
  return `${messageOf(refusal)} ${stringOf(passedOn) ?? ""}`;
}

/**
 * Whether Headroom can be the cause: before the refused block, we changed a message, or there is a
 * result that an earlier version or other options may have sent differently.
 */
export function mayHaveCaused(
  refusal: unknown,
  original: readonly unknown[],
  sent: readonly unknown[],
  settings: Settings,
): boolean {
  const named = /messages\.(\d+)\./.exec(wordsOf(refusal));
  const refusedAt = named ? Number(named[1]) : Number.POSITIVE_INFINITY;
  const lastSigned = sent.findLastIndex((message) => signaturesOf(message).length > 0);
  const reader = createMessageReader({ shapes: settings.shapes });
  const mayDiffer = (event: MessageEvent): boolean =>
    event.kind === "result" &&
    event.call !== undefined &&
    !settings.chain.excludes(event.call.tool) &&
    event.texts.some((text) => text.length >= SHORT_RESULT_CHARS);

  // The provider counts turns, the user's and the model's alternately. Frameworks split a turn
  // into several messages, so their positions are not the provider's.
  let turn = 0;
  let wasModel: boolean | undefined;
  for (const [at, message] of original.slice(0, Math.max(lastSigned, 0)).entries()) {
    const events = reader.read(message);
    const isModel = events.some(({ kind }) => kind === "reply" || kind === "call");
    if (isModel !== (wasModel ?? isModel)) turn++;
    wasModel = isModel;
    if (turn >= refusedAt) break;
    if (sent[at] !== message || (!settings.dryRun && events.some(mayDiffer))) return true;
  }
  return false;
}

/** Remembers, for each conversation that was refused, up to which block its reasoning stays out. */
export class DroppedReasoning {
  /** Least recently used first. */
  readonly #lastDropped = new Set<string>();

  /** Leaves out, from now on, the signed reasoning that this history has. False if it has none. */
  add(messages: readonly unknown[]): boolean {
    const last = messages.flatMap(keysOf).at(-1);
    if (last === undefined) return false;
    this.#lastDropped.add(last);
    const [oldest = ""] = this.#lastDropped;
    if (this.#lastDropped.size > MAX_CONVERSATIONS) this.#lastDropped.delete(oldest);
    return true;
  }

  /** The history without that reasoning, or undefined if its conversation was never refused. */
  leaveOut<Message>(messages: readonly Message[]): Message[] | undefined {
    if (this.#lastDropped.size === 0) return undefined;
    for (let end = messages.length; end > 0; end--) {
      const key = keysOf(messages[end - 1]).find((key) => this.#lastDropped.has(key));
      if (key === undefined) continue;
      this.#lastDropped.delete(key);
      this.#lastDropped.add(key);
      return withoutSignedReasoning(messages, end);
    }
    return undefined;
  }
}

function keysOf(message: unknown): string[] {
  // Copied, since a slice would keep the whole signature in memory.
  return signaturesOf(message).map((text) => [...text.slice(-SIGNATURE_END_CHARS)].join(""));
}
