import { isRetrieval } from "headroom";
import { groupBy } from "../group-by.ts";
import { toToolCall } from "../history/entry.ts";
import type { ContextWindow, Item } from "../replay/context-window.ts";
import { fits, type Job } from "../replay/job.ts";
import { isWithheldAlready, type Outcome, standInOutcome } from "../replay/send-job.ts";
import { isStandIn, previewOf, type StandIn, stubOf } from "./stand-ins.ts";

export interface BudgetRules {
  readonly tokens: number;
  readonly allowSignedEdits: boolean;
  excludes(tool: string): boolean;
}

/** What became of the budget at the end of a turn. */
export type Verdict = "within" | "step" | keyof typeof HOLDS;

export const HOLDS = {
  signed:
    "the history has signed thinking, which an edit would void; allowSignedEdits or the request's block_binding can allow it",
  spacing: "less than half a budget of new tokens has come since the last step",
  protected: "what is left is new, excluded, or no longer than its stub",
} as const;

const KEPT_RESULTS = 3;

/** Holds one context window to a budget. It sees only what has arrived, so a replay repeats it. */
export class Budget {
  readonly #window: ContextWindow;
  readonly #rules: BudgetRules;
  readonly #stubs = new Map<Item, Outcome>();
  #tokensAfterStep = Number.NEGATIVE_INFINITY;
  #tokensOfEarlierParts = 0;

  constructor(window: ContextWindow, rules: BudgetRules) {
    this.#window = window;
    this.#rules = rules;
  }

  /** A preview, if this text takes its result past the whole budget. Is asked for every text. */
  async previewFor(job: Job, tokensBefore: number): Promise<StandIn | undefined> {
    const last = this.#window.items.at(-1);
    const isFurtherPart = last?.job.arrival === job.arrival;
    this.#tokensOfEarlierParts = isFurtherPart
      ? this.#tokensOfEarlierParts + last.outcome.tokens
      : 0;
    const room = this.#rules.tokens - this.#tokensOfEarlierParts;
    if (tokensBefore <= room || !this.#mayWithhold(job)) return undefined;
    if (isRetrieval(toToolCall(job)) || isWithheldAlready(job)) return undefined;
    const alone = await this.#window.sendAlone(job);
    if (alone.tokens <= room) return undefined;
    const preview = previewOf(job, this.#rules.tokens);
    return isShorter(standInOutcome(preview), job, alone) ? preview : undefined;
  }

  /** Takes a step if one is due. `turn` has the results that the model has not answered yet. */
  async endTurn({ turn, isSigned }: Job): Promise<Verdict> {
    const { tokens: limit, allowSignedEdits } = this.#rules;
    const window = this.#window;
    if (window.tokens <= limit) return "within";
    if (isSigned && !allowSignedEdits) return "signed";
    if (window.tokens - this.#tokensAfterStep < limit / 2) return "spacing";

    const oldest = this.#oldestFirst(turn);
    let verdict: Verdict = "protected";
    // Texts that leaned on those set aside grow when they are written anew, so one pass may not
    // do. Taking ever more keeps the passes few where each copy of a text leans on the one before.
    for (let atLeast = 0.5; window.tokens > limit / 2; atLeast *= 2) {
      if (this.#setAside(oldest, window.tokens - limit / 2, atLeast) === 0) break;
      await window.rewrite();
      this.#tokensAfterStep = window.tokens;
      verdict = "step";
    }
    return verdict;
  }

  /** Sets aside whole results until `excess` tokens are gone, and says how many it took. */
  #setAside(oldest: Iterator<Item[]>, excess: number, atLeast: number): number {
    let count = 0;
    for (let freed = 0; freed < excess || count < atLeast; ) {
      const { done, value: parts } = oldest.next();
      if (done) break;
      const stubbed = parts.flatMap((item) => {
        const stub = this.#stubFor(item);
        return stub ? [{ item, stub }] : [];
      });
      for (const { item, stub } of stubbed) {
        freed += item.outcome.tokens - stub.tokens;
        item.outcome = stub;
      }
      if (stubbed.length > 0) count++;
    }
    return count;
  }

  /** The parts of each result that is old enough. */
  #oldestFirst(turn: number): Iterator<Item[]> {
    const texts = this.#window.items.filter(({ job }) => job.output !== "" && !job.isUserText);
    return [...groupBy(texts, ({ job }) => job.arrival)]
      .sort(([left], [right]) => left - right)
      .slice(0, -KEPT_RESULTS)
      .map(([, parts]) => parts.filter(({ job }) => job.turn < turn))
      .values();
  }

  #stubFor(item: Item): Outcome | undefined {
    const { job, outcome } = item;
    if (outcome.standIn?.kind === "stub" || !this.#mayWithhold(job) || isStandIn(job)) return;
    const stub = this.#stubs.get(item) ?? standInOutcome(stubOf(job));
    this.#stubs.set(item, stub);
    return isShorter(stub, job, outcome) ? stub : undefined;
  }

  #mayWithhold({ tool, isUntouched, isUserText }: Job): boolean {
    return !isUntouched && !isUserText && !this.#rules.excludes(tool);
  }
}

function isShorter(standIn: Outcome, job: Job, sent: Outcome): boolean {
  const text = standIn.text as string;
  return (
    standIn.tokens < sent.tokens &&
    text.length < (sent.text ?? job.output).length &&
    fits(job, text)
  );
}
