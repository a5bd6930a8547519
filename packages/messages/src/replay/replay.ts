import { Budget, type BudgetRules, type Verdict } from "../compaction/budget.ts";
import { type Chains, ContextWindow, type Item } from "./context-window.ts";
import { isSameJob, type Job } from "./job.ts";

export interface ReplaySettings extends Chains {
  /** Two settings with the same key give the same bytes. */
  readonly key: string;
  readonly budget: BudgetRules | undefined;
}

/** What is sent for a list of jobs. */
export interface Sent {
  readonly items: readonly Readonly<Item>[];
  /** At the end of the last turn. */
  readonly verdict: Verdict;
}

/** Measured on recorded sessions. The strings are about half of it, and the session's index the rest. */
const BYTES_PER_CHAR = 3.6;
const BYTES_PER_ITEM = 2500;
const BYTES_PER_REPLAY = 4000;

/** A history, sent one text at a time from its start. It can go on when the history grows. */
export class Replay {
  readonly key: string;
  readonly #settings: ReplaySettings;
  readonly #items: Item[] = [];
  readonly #verdicts: Verdict[] = [];
  #window!: ContextWindow;
  #budget: Budget | undefined;
  /** A step rewrote the items before this many, so fewer can no longer be told. */
  #shortest = 0;

  constructor(settings: ReplaySettings) {
    this.key = settings.key;
    this.#settings = settings;
    this.#openWindow();
  }

  get length(): number {
    return this.#items.length;
  }

  /** Of the tool results that the model now sees. */
  get tokens(): number {
    return this.#window.tokens;
  }

  /** Roughly what it keeps in memory. */
  get bytes(): number {
    const chars = this.#items.reduce(
      (sum, { job, outcome }) =>
        sum + job.output.length + (job.input?.length ?? 0) + (outcome.text?.length ?? 0),
      this.#window.heldChars,
    );
    return BYTES_PER_REPLAY + BYTES_PER_ITEM * this.length + BYTES_PER_CHAR * chars;
  }

  /** Whether it starts with these jobs, or they with it. Two branches differ at the end. */
  serves(jobs: readonly Job[]): boolean {
    if (jobs.length < this.#shortest) return false;
    for (let index = Math.min(jobs.length, this.length) - 1; index >= 0; index--) {
      if (!isSameJob((this.#items[index] as Item).job, jobs[index] as Job)) return false;
    }
    return true;
  }

  async add(job: Job): Promise<Verdict> {
    if (job.afterCompaction) this.#openWindow();
    const budget = this.#budget;
    this.#items.push(await this.#window.add(job, budget?.previewFor.bind(budget)));
    const before = job.afterCompaction ? undefined : this.#verdicts.at(-1);
    const verdict = budget && job.endsTurn ? await budget.endTurn(job) : undefined;
    if (verdict === "step") this.#shortest = this.length;
    this.#verdicts.push(verdict ?? before ?? "within");
    return verdict ?? "within";
  }

  /** A copy, which later steps cannot reach. */
  sent(count: number): Sent {
    return {
      items: this.#items.slice(0, count).map((item) => ({ ...item })),
      verdict: this.#verdicts[count - 1] ?? "within",
    };
  }

  #openWindow(): void {
    const { budget } = this.#settings;
    this.#window = new ContextWindow(this.#settings);
    this.#budget = budget && new Budget(this.#window, budget);
  }
}
