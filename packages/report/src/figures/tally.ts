import type { Stage, StageName } from "headroom";
import { TOKENIZER } from "./count-tokens.ts";
import {
  addResult,
  byCost,
  type Carried,
  type MeasuredResult,
  NO_TOTALS,
  type Report,
  type ResultFigures,
  type Tokens,
  type Totals,
} from "./report.ts";

const COSTLIEST = 10;

/** Adds results up as they pass, and keeps none of their text. */
export class Tally {
  restored = 0;
  /** Tokens of everything but the results. */
  proseTokens = 0;
  #totals = NO_TOTALS;
  #alreadyCompressed = NO_TOTALS;
  #carried: Carried = { carriedBefore: 0, carriedLossless: 0, carriedWithBudget: 0 };
  #costliest: ResultFigures[] = [];
  readonly #counts = { persisted: 0, larger: 0, fellBack: 0 };
  readonly #tools = new Map<string, Totals>();
  readonly #stages: Map<StageName, number>;

  constructor(stages: readonly Stage[]) {
    this.#stages = new Map(stages.map(({ name }) => [name, 0]));
  }

  get results(): number {
    return this.#totals.results;
  }

  addResult({ figures, persisted, fellBack, savedByStage }: MeasuredResult): void {
    this.#totals = addResult(this.#totals, figures);
    this.#tools.set(figures.tool, addResult(this.#tools.get(figures.tool) ?? NO_TOTALS, figures));
    this.#costliest = [...this.#costliest, figures].sort(byCost).slice(0, COSTLIEST);
    for (const [name, saved] of savedByStage) {
      this.#stages.set(name, (this.#stages.get(name) ?? 0) + saved);
    }
    if (persisted) this.#counts.persisted++;
    if (fellBack) this.#counts.fellBack++;
    if (figures.tokensAfter > figures.tokensBefore) this.#counts.larger++;
  }

  addAlreadyCompressed(tokens: Tokens): void {
    this.#alreadyCompressed = addResult(this.#alreadyCompressed, tokens);
  }

  addCarried(more: Carried): void {
    const sum = this.#carried;
    this.#carried = {
      carriedBefore: sum.carriedBefore + more.carriedBefore,
      carriedLossless: sum.carriedLossless + more.carriedLossless,
      carriedWithBudget: sum.carriedWithBudget + more.carriedWithBudget,
    };
  }

  report(
    budget: number,
    given: Pick<Report, "options" | "since" | "agents" | "sessions" | "problems">,
  ): Report {
    const { sessions, problems, ...first } = given;
    return {
      tokenizer: TOKENIZER,
      ...first,
      ...this.#totals,
      restored: this.restored,
      ...this.#counts,
      conversationTokens: this.#totals.tokensBefore + this.proseTokens,
      sessions,
      tools: [...this.#tools].map(([name, totals]) => ({ name, ...totals })).sort(byCost),
      stages: [...this.#stages].map(([name, tokensSaved]) => ({ name, tokensSaved })),
      costliest: this.#costliest,
      alreadyCompressed: this.#alreadyCompressed,
      budget: { tokens: budget, ...this.#carried },
      problems,
    };
  }
}
