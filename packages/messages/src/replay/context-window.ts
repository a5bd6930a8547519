import { estimateTokens } from "@headroom/core";
import type { LosslessHeadroom, PlainSession } from "headroom";
import type { StandIn } from "../compaction/stand-ins.ts";
import { toToolCall } from "../history/entry.ts";
import type { Job } from "./job.ts";
import { type Outcome, sendJob, standInOutcome } from "./send-job.ts";

export interface Chains {
  readonly chain: LosslessHeadroom;
  /** The same chain with references off. */
  readonly standalone: LosslessHeadroom;
}

/** A job, and what is sent for it as things stand. */
export interface Item {
  readonly job: Job;
  /** An estimate of the original. */
  readonly tokensBefore: number;
  outcome: Outcome;
}

/** About 10 ms of work. */
const CHARS_BETWEEN_PAUSES = 100_000;
/** What a job costs beside its texts. */
const CHARS_PER_JOB = 200;

/** What the model sees at once: the texts since the last compaction, and their session. */
export class ContextWindow {
  readonly items: Item[] = [];
  /** Of the tool results, as sent. */
  tokens = 0;
  readonly #chains: Chains;
  #session: PlainSession;
  #charsSincePause = 0;

  constructor(chains: Chains) {
    this.#chains = chains;
    this.#session = chains.chain.session();
  }

  get heldChars(): number {
    return this.#session.heldChars;
  }

  /** `standInFor` may withhold the text, before the session can take it for a base. */
  async add(
    job: Job,
    standInFor?: (job: Job, tokensBefore: number) => Promise<StandIn | undefined>,
  ): Promise<Item> {
    const tokensBefore = estimateTokens(job.output);
    const standIn = await standInFor?.(job, tokensBefore);
    const outcome = await this.#send(job, standIn && standInOutcome(standIn));
    const item = { job, tokensBefore, outcome };
    this.items.push(item);
    return item;
  }

  /** Writes every text anew, so that none leans on one that now has a stand-in. */
  async rewrite(): Promise<void> {
    this.#session = this.#chains.chain.session();
    this.tokens = 0;
    for (const item of this.items) {
      item.outcome = await this.#send(item.job, item.outcome.standIn && item.outcome);
    }
  }

  /** What would be sent if there were no other results. The session does not learn of it. */
  sendAlone(job: Job): Promise<Outcome> {
    return sendJob(this.#chains.standalone.session(), { ...job, part: 0 });
  }

  async #send(job: Job, withheld: Outcome | undefined): Promise<Outcome> {
    await this.#pauseBefore(withheld ? 0 : job.output.length);
    if (withheld?.text !== undefined && !job.isLate) {
      await this.#session.process(toToolCall({ ...job, output: "" }), { sendAs: withheld.text });
    }
    const outcome =
      withheld ?? (await (job.isLate ? this.sendAlone(job) : sendJob(this.#session, job)));
    if (!job.isUserText) this.tokens += outcome.tokens;
    return outcome;
  }

  /** A long history that is not in the cache would otherwise hold up the whole process. */
  async #pauseBefore(chars: number): Promise<void> {
    if (this.#charsSincePause >= CHARS_BETWEEN_PAUSES) {
      this.#charsSincePause = 0;
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.#charsSincePause += CHARS_PER_JOB + chars;
  }
}
