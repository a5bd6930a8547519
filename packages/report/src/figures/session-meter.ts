import type { ContextWindow, SessionSource } from "../read/context-window.ts";
import { countTokens } from "./count-tokens.ts";
import { labelOf } from "./measure-result.ts";
import type { Replayed } from "./replay-window.ts";
import {
  addResult,
  addTokens,
  type MeasuredResult,
  NO_TOKENS,
  NO_TOTALS,
  type SessionFigures,
  type Tokens,
} from "./report.ts";
import { whyUnchanged } from "./why-unchanged.ts";

/** Numbers one session's results, and follows the size of its context from window to window. */
export class SessionMeter {
  /** Tokens of everything but the results. */
  proseTokens = 0;
  readonly #source: SessionSource;
  #totals = NO_TOTALS;
  #context = NO_TOKENS;
  #compactions = 0;
  #compacted = false;

  constructor(source: SessionSource) {
    this.#source = source;
  }

  get figures(): SessionFigures {
    return { ...this.#source, compactions: this.#compactions, ...this.#totals };
  }

  /** The results that count, each with its replay. */
  *measure(
    { after, items }: ContextWindow,
    replayed: readonly Replayed[],
  ): Generator<[MeasuredResult, Replayed]> {
    if (after !== "full") this.#context = NO_TOKENS;
    this.#compacted ||= after === "compaction" && this.#totals.results > 0;
    /** The number of each result so far in the window, if it has one. */
    const numbers: Array<number | undefined> = [];
    for (const { prose, counts } of items) {
      if (prose !== undefined) {
        this.#addProse(prose, counts);
        continue;
      }
      const replay = replayed[numbers.length]!;
      this.#context = addTokens(this.#context, replay.tokens);
      if (counts) this.#totals = addResult(this.#totals, replay.tokens);
      numbers.push(counts ? this.#totals.results : undefined);
      if (counts) yield [this.#describe(replay, numbers), replay];
    }
  }

  #addProse(prose: string, counts: boolean): void {
    const tokens = countTokens(prose);
    const unchanged: Tokens = { tokensBefore: tokens, tokensLossless: tokens, tokensAfter: tokens };
    this.#context = addTokens(this.#context, unchanged);
    if (counts) this.proseTokens += tokens;
  }

  #describe(replay: Replayed, numbers: ReadonlyArray<number | undefined>): MeasuredResult {
    const { original, result, tokens, savedByStage, recorded, isStranded } = replay;
    const { text, references, steps } = result;
    const afterCompaction = this.#compacted;
    if (afterCompaction) this.#compactions++;
    this.#compacted = false;
    const place = { session: this.#source.name, call: this.#totals.results };
    return {
      figures: { ...place, tool: original.tool, label: labelOf(original.input), ...tokens },
      original,
      sent: text,
      persisted: result.persisted !== undefined,
      references,
      pointers: references
        .map((reference) => ({ ...reference, call: numbers.at(-1 - reference.callsBack) }))
        .sort((a, b) => a.line - b.line),
      whyUnchanged:
        text === original.output ? whyUnchanged(original.tool, steps, isStranded) : undefined,
      savedByStage,
      fellBack: steps.some((step) => step.failed),
      wasCompressed: recorded !== undefined || isStranded === true,
      context: this.#context,
      afterCompaction,
    };
  }
}
