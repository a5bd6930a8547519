import { compressMessages, retrieveFromMessages, type Shape } from "@headroom/messages";
import { loadConfig, pluginVia, runConfig } from "../config.ts";
import { openRecord, type Recorder } from "../record.ts";
import type { Place, Terms } from "./terms.ts";

export interface HistoryHost<Message> {
  readonly agent: Place["agent"];
  /** For a host whose messages `compressMessages` does not know. */
  readonly shapes?: readonly Shape[];
  timeOf(message: Message): number;
}

/** The work of a plugin whose host shows it the whole history before each request. */
export class HistoryRewriter<Message> {
  readonly #host: HistoryHost<Message>;
  #recorder: Recorder | undefined;

  constructor(host: HistoryHost<Message>) {
    this.#host = host;
  }

  /** `canRetrieve`: the request offers the retrieve tool. Without it nothing is set aside. */
  async rewrite(
    history: readonly Message[],
    { options: { budget, ...options }, after }: Terms,
    { cwd, canRetrieve }: { cwd: string; canRetrieve: boolean },
  ): Promise<Message[]> {
    const { shapes, timeOf } = this.#host;
    const sentBefore = new Set<string | undefined>();
    const { messages, stats } = await compressMessages(history, {
      ...options,
      shapes,
      budget: canRetrieve ? budget : undefined,
      untouched({ id, at }) {
        const wasSent = timeOf(history[at]!) <= after;
        if (wasSent) sentBefore.add(id);
        return wasSent;
      },
    });
    await this.#recorderFor(cwd)?.addHistory(stats.all.filter(({ id }) => !sentBefore.has(id)));
    return messages;
  }

  retrieve(history: readonly Message[], args: unknown, terms: Terms | undefined): Promise<string> {
    const { shapes } = this.#host;
    return retrieveFromMessages(history, args, { shapes, budget: terms?.options.budget });
  }

  #recorderFor(cwd: string): Recorder | undefined {
    try {
      this.#recorder ??= openRecord(
        { agent: this.#host.agent, via: pluginVia() },
        runConfig() ?? loadConfig({ cwd }),
      );
    } catch {
      // A config that broke may have turned the record off. The conversation has its own options.
    }
    return this.#recorder;
  }
}
