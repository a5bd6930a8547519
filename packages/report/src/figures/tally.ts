import type { StageName } from "headroom";
import { TOKENIZER } from "./count-tokens.ts";
import {
  addResult,
  type MeasuredResult,
  NO_TOTALS,
  type Report,
  type ResultFigures,
  type SessionFigures,
  type Totals,
} from "./report.ts";

const COSTLIEST = 10;
const STAGES: readonly StageName[] = ["text-part", "nested", "engines", "output-delta", "persist"];

/** Adds results up as they pass, and keeps none of their text. */
export class Tally {
  restored = 0;
  #totals = NO_TOTALS;
  #otherTokens = 0;
  #costliest: ResultFigures[] = [];
  readonly #counts = { persisted: 0, larger: 0, fellBack: 0 };
  readonly #sessions: SessionFigures[] = [];
  readonly #tools = new Map<string, Totals>();
  readonly #stages = new Map(STAGES.map((name) => [name, 0]));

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

  addSession(session: SessionFigures, otherTokens: number): void {
    this.#sessions.push(session);
    this.#otherTokens += otherTokens;
  }

  report(): Report {
    return {
      tokenizer: TOKENIZER,
      ...this.#totals,
      restored: this.restored,
      ...this.#counts,
      conversationTokens: this.#totals.tokensBefore + this.#otherTokens,
      sessions: this.#sessions,
      tools: [...this.#tools].map(([name, totals]) => ({ name, ...totals })).sort(byCost),
      stages: [...this.#stages].map(([name, tokensSaved]) => ({ name, tokensSaved })),
      costliest: this.#costliest,
    };
  }
}

export function byCost(a: Pick<Totals, "tokensBefore">, b: Pick<Totals, "tokensBefore">): number {
  return b.tokensBefore - a.tokensBefore;
}
