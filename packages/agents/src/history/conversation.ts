import { messageOf } from "@headroom/core";
import {
  compactMessages,
  compressMessages,
  guardMessages,
  type MessagesOptions,
  type MessagesStats,
  type Recalled,
  recallFromMessages,
  type Shape,
} from "@headroom/messages";
import { pluginVia, runConfig } from "../config/one-run.ts";
import { type Config, historyOptions, isEnabled, loadConfig } from "../config.ts";
import { failOpen } from "../fail-open.ts";
import { openRecord, type Recorder } from "../record.ts";
import { statusLine } from "../status-line.ts";
import { isSwitchedOff, type LastTurn, nextTerms, type Terms } from "./terms.ts";

export interface HistoryHost<Message> {
  readonly agent: string;
  readonly cwd: string;
  /** For a host whose messages `compressMessages` does not know. */
  readonly shapes?: readonly Shape[];
  /** When the results in the message at this position were made. */
  timeOf(history: readonly Message[], at: number): number;
  warn(line: string): unknown;
}

/** A conversation's figures up to its last compaction. The host stores them with that. */
export interface Totals {
  readonly tokensSaved: number;
  readonly tokensSetAside: number;
}

export interface Compaction<Message> {
  /** With stubs, but not compressed, so that the host may cut or summarise them as it likes. */
  readonly messages: Message[];
  /** How many results, inputs and runs of calls it set aside. */
  readonly setAside: number;
  readonly totals: Totals;
}

export const LEFT_TO_HOST = "Headroom is leaving this compaction to the agent";
export const NO_TOTALS: Totals = { tokensSaved: 0, tokensSetAside: 0 };

/** The newest calls stay whole, up to this share of the results and this many tokens. */
const KEEP = { share: 1 / 6, most: 8000 };
/** A compaction that frees less of the history than this would soon be followed by another. */
const LEAST_SHARE_FREED = 0.2;

/** One conversation, in a host that shows a plugin the whole history before each request. */
export class Conversation<Message> {
  /** Undefined while results go unchanged. */
  terms: Terms | undefined;
  /** Gives what `work` gives. If that fails, it warns the user and gives undefined. */
  readonly attempt: <T>(work: () => T | Promise<T>, consequence?: string) => Promise<T | undefined>;
  readonly #host: HistoryHost<Message>;
  readonly #notices = new Set<string>();
  #config: Config = {};
  #recorder: Recorder | undefined;
  #lastRequest: { history: Message[]; options: MessagesOptions } | undefined;
  /** The figures of the results that are in view. */
  #inView = NO_TOTALS;

  constructor(host: HistoryHost<Message>) {
    const attempt = failOpen();
    this.#host = host;
    this.attempt = (work, consequence) => attempt(work, host.warn, consequence);
  }

  /** Reads the config and settles the terms. Call it before each prompt is answered. */
  async beginTurn(readLastTurn: () => LastTurn | Promise<LastTurn>): Promise<void> {
    this.terms = await this.attempt(async () => this.#termsAfter(await readLastTurn()));
  }

  #termsAfter(lastTurn: LastTurn): Terms | undefined {
    const { agent, cwd } = this.#host;
    try {
      this.#config = runConfig() ?? loadConfig({ cwd });
    } catch (error) {
      if (!lastTurn.terms) throw error;
      this.#notify(`Headroom goes on with this conversation's own options: ${messageOf(error)}`);
      return lastTurn.terms;
    }
    const config = this.#config;
    this.#recorder ??= openRecord({ agent, via: pluginVia() }, config);
    const terms = nextTerms(lastTurn, historyOptions(config), isEnabled(config, process.env));
    if (config.budget !== undefined && config.budget !== terms.options.budget) {
      this.#notify("Headroom's budget applies to new conversations. This one keeps its options.");
    }
    return terms;
  }

  get wantsCompaction(): boolean {
    return this.terms !== undefined && !isSwitchedOff(this.terms) && this.#config.compact !== false;
  }

  /**
   * The messages to send, or undefined to send them as they are. `canRecall`: the request offers
   * the recall tool, without which a budget sets nothing aside.
   */
  async rewrite(messages: readonly Message[], canRecall: boolean): Promise<Message[] | undefined> {
    const { terms } = this;
    if (!terms) return undefined;
    if (terms.options.budget !== undefined && !canRecall) {
      this.#notify("Headroom's budget waits until this conversation has the recall tool.");
    }
    const history = [...messages];
    const untouchedIds = new Set<string | undefined>();
    const options = this.#optionsFor(history, terms, canRecall, untouchedIds);
    const sent = await this.attempt(() => compressMessages(history, options));
    this.#lastRequest = sent && { history, options };
    if (!sent) {
      // The originals go out now, so the turns that follow must leave them alone.
      this.terms = undefined;
      return undefined;
    }
    this.#inView = totalsOf(sent.stats);
    await this.#recorder?.addHistory(sent.stats.all.filter(({ id }) => !untouchedIds.has(id)));
    return sent.messages;
  }

  /** The same for the host's own request for a summary. It may leave results out, so none is counted. */
  async rewriteForSummary(history: readonly Message[], canRecall: boolean): Promise<Message[]> {
    const options = this.terms && this.#optionsFor(history, this.terms, canRecall);
    return options ? (await compressMessages(history, options)).messages : [...history];
  }

  /**
   * Sets old results aside. Undefined if that frees too little, and the host should summarise.
   * `id` is the same whenever this very compaction is made again.
   */
  async compact(
    history: readonly Message[],
    { id, originalsAt, totals }: { id: string; originalsAt: string | undefined; totals: Totals },
  ): Promise<Compaction<Message> | undefined> {
    const { terms } = this;
    if (!terms) return undefined;
    const statsOf = async (messages: readonly Message[]): Promise<MessagesStats> =>
      (await compressMessages(messages, this.#optionsFor(messages, terms, true))).stats;
    const before = await statsOf(history);
    const { messages, stats } = await compactMessages(history, {
      ...terms.options,
      shapes: this.#host.shapes,
      stages: [],
      budget: undefined,
      keep: Math.ceil(Math.min(KEEP.most, before.tokensAfter * KEEP.share)),
      originalsAt,
    });
    if (stats.setAside.length === 0) return undefined;

    const after = await statsOf(messages);
    const sentBefore = stats.context.tokensBefore - (before.tokensBefore - before.tokensAfter);
    const sentAfter = stats.context.tokensAfter - (after.tokensBefore - after.tokensAfter);
    const freed = sentBefore - sentAfter;
    if (freed < sentBefore * LEAST_SHARE_FREED) return undefined;

    const setAside = stats.setAside.length;
    await this.#recorder?.addCompaction({ id, setAside, tokensSetAside: freed });
    // What stays is counted again with each request, so it is left out here.
    this.#inView = totalsOf(after);
    const gone = addUp(totalsOf(before), this.#inView, -1);
    const tokensSetAside = gone.tokensSetAside + freed;
    return { messages, setAside, totals: addUp(totals, { ...gone, tokensSetAside }) };
  }

  /** The error to give the model, if a call holds shorthand or a stub from the last request. */
  async guard(call: { tool: string; input: unknown }): Promise<string | undefined> {
    const request = this.#lastRequest;
    if (!request || this.#config.guard === false) return undefined;
    const check = () => guardMessages(request.history, call, request.options);
    return this.attempt(check, "Headroom let a call through unchecked");
  }

  /** `stored` is the whole conversation, as the tools gave it. */
  recall(stored: readonly Message[], args: unknown): Promise<Recalled> {
    const { shapes } = this.#host;
    return recallFromMessages(stored, args, { shapes, budget: this.terms?.options.budget });
  }

  /** `totals` are those of the last compaction. */
  status(totals: Totals): string | undefined {
    const line = statusLine(addUp(totals, this.#inView));
    return line && `Headroom: ${line}`;
  }

  #optionsFor(
    history: readonly Message[],
    terms: Terms,
    canRecall: boolean,
    untouchedIds?: Set<string | undefined>,
  ): MessagesOptions {
    const { shapes, timeOf } = this.#host;
    return {
      ...terms.options,
      shapes,
      budget: canRecall ? terms.options.budget : undefined,
      untouched({ id, at }) {
        const time = timeOf(history, at);
        const isUntouched = time <= terms.after || isSwitchedOff(terms, time);
        if (isUntouched) untouchedIds?.add(id);
        return isUntouched;
      },
    };
  }

  #notify(line: string): void {
    if (this.#notices.has(line)) return;
    this.#notices.add(line);
    void this.attempt(() => this.#host.warn(line));
  }
}

/** What the user is told of a compaction. */
export function noticeOf({ setAside }: Compaction<unknown>): string {
  return `Headroom made room without a summary. Items set aside: ${setAside}.`;
}

/** Reads totals that a host has stored. */
export function asTotals(stored: unknown): Totals {
  const { tokensSaved, tokensSetAside } = Object(stored);
  return Number.isFinite(tokensSaved + tokensSetAside)
    ? { tokensSaved, tokensSetAside }
    : NO_TOTALS;
}

function totalsOf({ tokensBefore, tokensAfter, tokensWithheld }: MessagesStats): Totals {
  return {
    tokensSaved: tokensBefore - tokensAfter - tokensWithheld,
    tokensSetAside: tokensWithheld,
  };
}

function addUp(left: Totals, right: Totals, sign = 1): Totals {
  return {
    tokensSaved: left.tokensSaved + sign * right.tokensSaved,
    tokensSetAside: left.tokensSetAside + sign * right.tokensSetAside,
  };
}
