import { isRecord } from "@headroom/core";
import type { ContextWindow, SessionSource } from "../read/context-window.ts";
import { countTokens } from "./count-tokens.ts";
import type { Replayed } from "./replay-window.ts";
import {
  addResult,
  addTokens,
  gainOf,
  type MeasuredResult,
  NO_TOKENS,
  NO_TOTALS,
  type SessionFigures,
  type Tokens,
} from "./report.ts";
import { whySoLittle, whyUnchanged } from "./why-unchanged.ts";

const LABEL_CHARS = 120;
/** A result that loses less than this share of its tokens is given a reason. */
const SMALL_GAIN = 0.1;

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

  /** The size of the context after the last result or prose that was measured. */
  get context(): Tokens {
    return this.#context;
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
    const isRewritten = text !== original.output && result.lossless;
    const isSmallGain = isRewritten && gainOf(tokens) < tokens.tokensBefore * SMALL_GAIN;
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
      whySoLittle: isSmallGain ? whySoLittle(steps) : undefined,
      savedByStage,
      fellBack: steps.some((step) => step.failed),
      wasCompressed: recorded !== undefined,
      context: this.#context,
      afterCompaction,
    };
  }
}

/** What tells a call from the others of its tool: its command or path, or else its first values. */
function labelOf(input: unknown): string {
  const fields = isRecord(input) ? input : { input };
  const main = fields.command ?? fields.cmd ?? fields.file_path ?? Object.values(fields);
  const words = [main].flat().filter((word) => ["string", "number"].includes(typeof word));
  // Spreading and joining makes a copy. A slice would keep the whole input in memory.
  const characters = [...words.join(" ").slice(0, 2 * LABEL_CHARS + 1)];
  const start = characters.slice(0, LABEL_CHARS).join("").replace(/\s+/g, " ").trim();
  return characters.length > LABEL_CHARS ? `${start}…` : start;
}
