import { HeadroomError, messageOf } from "@headroom/core";
import { type CompressedMessages, compressWith } from "../compress-messages.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "../options.ts";
import type { RequestTerms } from "../request-terms.ts";
import { type MessagesStats, untouchedStats } from "../stats.ts";
import { DroppedReasoning, isSignatureRefusal, mayHaveCaused } from "./signature-refusal.ts";

/** A history, with what the rest of its request says about it. */
export interface HistoryRequest<Message = unknown> {
  readonly messages: readonly Message[];
  readonly terms: RequestTerms;
  /** Why it may not be compressed, if so. It is still redacted. */
  readonly leaveAlone?: string | undefined;
}

interface Prepared<Message> extends CompressedMessages<Message> {
  /** The history is uncompressed, because compressing was not allowed or failed. */
  readonly isAsItCame?: boolean;
}

const REASONING_DROPPED =
  "reasoning was dropped: the provider refused a thinking block's signature, since the messages before it had changed";

/** A retry sends the results that the refused request has already reported as new. */
const NOTHING_NEW = untouchedStats("").new;

/**
 * What every adapter does with a request. It compresses, sends the history as it came if that
 * fails, reports the figures, and recovers from a refused signature. Only a failing `redact` throws.
 */
export class Adapter {
  readonly settings: Settings;
  /** Settings that redact and change nothing else. Undefined without `redact`. */
  readonly #redactOnly: Settings | undefined;
  readonly #dropped = new DroppedReasoning();

  constructor(options: MessagesOptions = {}) {
    this.settings = resolveOptions(options);
    const nothingElse = { exclude: ["*"], budget: undefined };
    this.#redactOnly = options.redact ? resolveOptions({ ...options, ...nothingElse }) : undefined;
  }

  /** The history to send. */
  async prepare<Message>(request: HistoryRequest<Message>): Promise<CompressedMessages<Message>> {
    const compressed = await this.#compress(request);
    this.settings.report(compressed.stats);
    return compressed;
  }

  /** The history to send once more after this refusal, or undefined to pass the refusal on. */
  async recover<Message>(
    request: HistoryRequest<Message>,
    refusal: unknown,
  ): Promise<Message[] | undefined> {
    if (!isSignatureRefusal(refusal)) return undefined;
    const { messages: sent, isAsItCame } = await this.#compress(request);
    if (isAsItCame) return undefined;
    // A signature also covers the tools, and a budget's recall tool may be new or reworded.
    const { budget, dryRun } = this.settings;
    const bringsTool = budget !== undefined && !dryRun && request.terms.hasRecallTool;
    const isOurs = bringsTool || mayHaveCaused(refusal, request.messages, sent, this.settings);
    if (!isOurs || !this.#dropped.add(sent)) return undefined;
    const { messages, stats } = await this.#compress(request);
    this.settings.report({ ...stats, new: NOTHING_NEW });
    return messages;
  }

  /** Prepares and sends, and sends once more if that can mend a refusal. */
  async send<Message, Reply>(
    request: HistoryRequest<Message>,
    send: (messages: Message[]) => Reply | PromiseLike<Reply>,
  ): Promise<Reply> {
    const { messages } = await this.prepare(request);
    try {
      return await send(messages);
    } catch (error) {
      const recovered = await this.recover(request, error);
      if (!recovered) throw error;
      return send(recovered);
    }
  }

  /** Reports a request that could not be read. With `redact`, such a request must not be sent. */
  skip(reason: string): void {
    if (this.#redactOnly) throw cannotRedact(reason);
    this.settings.report(untouchedStats(reason));
  }

  async #compress<Message>(request: HistoryRequest<Message>): Promise<Prepared<Message>> {
    if (request.leaveAlone) return this.#asItCame(request, request.leaveAlone);
    try {
      const { messages, stats } = await compressWith(
        request.messages,
        this.settings,
        request.terms,
      );
      const left = this.#dropped.leaveOut(messages);
      return left
        ? { messages: left, stats: withReason(stats, REASONING_DROPPED) }
        : { messages, stats };
    } catch (error) {
      if (isRedactFailure(error)) throw error;
      return this.#asItCame(request, messageOf(error));
    }
  }

  async #asItCame<Message>(
    { messages, terms }: HistoryRequest<Message>,
    reason: string,
  ): Promise<Prepared<Message>> {
    const untouched = {
      messages: messages as Message[],
      stats: untouchedStats(reason),
      isAsItCame: true,
    };
    if (!this.#redactOnly) return untouched;
    try {
      const redacted = await compressWith(messages, this.#redactOnly, terms);
      return { ...untouched, messages: redacted.messages };
    } catch (error) {
      throw isRedactFailure(error) ? error : cannotRedact(messageOf(error));
    }
  }
}

function withReason(stats: MessagesStats, reason: string): MessagesStats {
  return { ...stats, reasons: [...stats.reasons, reason] };
}

export function isRedactFailure(error: unknown): boolean {
  return error instanceof HeadroomError && error.code === "REDACT_FAILED";
}

function cannotRedact(reason: string): HeadroomError {
  return new HeadroomError(
    "REDACT_FAILED",
    `The request was not sent, since its results could not be redacted: ${reason}.`,
  );
}
