// OpenCode 1 takes no compaction from a plugin, but it summarises only when the provider's count
// nears the window. So each request is compacted on its way out, and the count stays low. Where that
// happens follows from the counts that the host has stored, so it is the same after a restart.
import { estimateTokens } from "@headroom/core";
import { type Conversation, NO_TOTALS, type Totals } from "../../history/conversation.ts";
import type { Terms } from "../../history/terms.ts";
import { originalsOf } from "../paths.ts";
import type { Client, Info, Message, ToolPart } from "./host.ts";

export interface TermsWithLimits extends Terms {
  /** The count at which to compact, each with the time from which it holds. 0: never. */
  readonly limits?: readonly (readonly [since: number, tokens: number])[];
}

/** The compactions up to one place in a history. */
interface Progress {
  /** The id of the last message that they saw. */
  readonly upTo: string;
  /** By id, what is sent in place of a reply. Null if it has been folded away. */
  readonly replies: ReadonlyMap<string, Message | null>;
  readonly totals: Totals;
  /** When the last one was made. 0 if each freed too little. */
  readonly madeAt: number;
}

const START: Progress = { upTo: "", replies: new Map(), totals: NO_TOTALS, madeAt: 0 };
/** The host's test counts the reply too, so room is left for one. */
const SHARE_OF_HOST_LIMIT = 0.92;
/** The host's own bounds on what it keeps free for a reply. */
const [MOST_OUTPUT, MOST_RESERVED] = [32_000, 20_000];

/** The count at which to compact a conversation with this prompt's model. 0 if the host never would. */
export async function limitFor(client: Client, { model }: Info): Promise<number> {
  const [{ data: config }, { data: known }] = await Promise.all([
    client.config.get({ throwOnError: true }),
    client.config.providers({ throwOnError: true }),
  ]);
  const provider = known.providers.find(({ id }) => id === model?.providerID);
  const limit = provider?.models[model?.modelID ?? ""]?.limit;
  if (!limit?.context || config.compaction?.auto === false) return 0;
  const output = Math.min(limit.output, MOST_OUTPUT) || MOST_OUTPUT;
  const reserved = config.compaction?.reserved ?? Math.min(MOST_RESERVED, output);
  const usable = limit.input ? limit.input - reserved : limit.context - output;
  return Math.max(0, Math.floor(usable * SHARE_OF_HOST_LIMIT));
}

export function withLimit(terms: TermsWithLimits, since: number, tokens: number): TermsWithLimits {
  const { limits = [] } = terms;
  return (limits.at(-1)?.[1] ?? 0) === tokens
    ? terms
    : { ...terms, limits: [...limits, [since, tokens]] };
}

/** When the host made the summary that this history starts from. 0 if it has none. */
export function timeOfSummary(history: readonly Message[]): number {
  const summary = history.findLast(
    ({ info }) => info.role === "assistant" && info.summary && !info.error,
  );
  return summary?.info.time.created ?? 0;
}

export class Compactions {
  readonly #conversation: Conversation<Message>;
  #progress = START;
  /** The first message of the history that `#progress` is about. A summary changes it. */
  #firstId: string | undefined;

  constructor(conversation: Conversation<Message>) {
    this.#conversation = conversation;
  }

  get totals(): Totals {
    return this.#progress.totals;
  }

  get madeAt(): number {
    return this.#progress.madeAt;
  }

  /** The history after every compaction that is due in it. */
  async applyTo(history: readonly Message[]): Promise<Message[]> {
    const seen = history.findIndex(({ info }) => info.id === this.#progress.upTo);
    const goesOn = seen >= 0 && history[0]?.info.id === this.#firstId;
    if (!goesOn) this.#progress = START;
    this.#firstId = history[0]?.info.id;

    // The replies that the host keeps after its summary were counted with what it replaced.
    const since = Math.max(timeOfSummary(history), this.#conversation.terms?.after ?? 0);
    for (let at = goesOn ? seen + 1 : 0; at < history.length; at++) {
      const message = history[at]!;
      if (message.info.time.created > since && this.#isFullAfter(message)) {
        await this.#compact(this.applyMade(history.slice(0, at + 1)), message.info);
      }
    }
    return this.applyMade(history);
  }

  /** Any of the history's messages, after the compactions that have been made. */
  applyMade(messages: readonly Message[]): Message[] {
    const { replies } = this.#progress;
    return messages.flatMap((message) =>
      replies.has(message.info.id) ? (replies.get(message.info.id) ?? []) : message,
    );
  }

  #isFullAfter({ info: { tokens, time }, parts }: Message): boolean {
    const { limits = [] } = (this.#conversation.terms ?? {}) as Partial<TermsWithLimits>;
    const limit = limits.findLast(([since]) => since <= time.created)?.[1];
    if (!limit || !tokens?.total) return false;
    const results = parts.map((part) => (part as Partial<ToolPart>).state?.output ?? "");
    // No text has more tokens than bytes, which spares most replies the estimate.
    const text = results.join("");
    const room = limit - tokens.total;
    return Buffer.byteLength(text) >= room && estimateTokens(text) >= room;
  }

  async #compact(history: readonly Message[], { id, sessionID, time }: Info): Promise<void> {
    const { replies, totals } = this.#progress;
    const originalsAt = originalsOf(sessionID, 1);
    const made = await this.#conversation.compact(history, { id, originalsAt, totals });
    this.#progress = { ...this.#progress, upTo: id };
    if (!made) return;
    const staying = new Map(made.messages.map((message) => [message.info.id, message]));
    const changed = history
      .filter((message) => staying.get(message.info.id) !== message)
      .map(({ info }) => [info.id, staying.get(info.id) ?? null] as const);
    this.#progress = {
      upTo: id,
      replies: new Map([...replies, ...changed]),
      totals: made.totals,
      madeAt: time.created,
    };
  }
}
