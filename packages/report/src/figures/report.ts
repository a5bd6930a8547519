import type { Reference, StageName, ToolCall } from "headroom";
import type { Format } from "../read/passage.ts";

export interface Tokens {
  readonly tokensBefore: number;
  /** After the stages that lose nothing. */
  readonly tokensLossless: number;
  /** What the model is sent: less than `tokensLossless` only where content was withheld. */
  readonly tokensAfter: number;
}

export interface Totals extends Tokens {
  readonly results: number;
}

export interface ResultFigures extends Tokens {
  readonly session: string;
  /** The result's place in its session, from 1. */
  readonly call: number;
  readonly tool: string;
  /** The start of the call's input. */
  readonly label: string;
}

/** One result as it went through the chain. */
export interface MeasuredResult {
  readonly figures: ResultFigures;
  readonly original: ToolCall;
  readonly sent: string;
  readonly persisted: boolean;
  readonly references: readonly Reference[];
  readonly savedByStage: ReadonlyMap<StageName, number>;
  /** A stage failed, and the chain fell back on text that it could trust. */
  readonly fellBack: boolean;
  /** The recording was made with Headroom on, and this is its output. */
  readonly wasCompressed: boolean;
  /** The size of the whole context once this result has joined it. */
  readonly context: Tokens;
  readonly afterCompaction: boolean;
}

export interface SessionFigures extends Totals {
  readonly name: string;
  readonly format: Format;
  readonly compactions: number;
}

export interface Report extends Totals {
  readonly tokenizer: string;
  /** How many results were restored from what was sent, and matched their originals. */
  readonly restored: number;
  readonly persisted: number;
  /** How many results have more tokens than before. */
  readonly larger: number;
  /** How many results needed a fall-back after a stage failed. */
  readonly fellBack: number;
  /** `tokensBefore`, plus the prompts, replies and tool inputs that the files hold. */
  readonly conversationTokens: number;
  readonly sessions: readonly SessionFigures[];
  readonly tools: ReadonlyArray<Totals & { readonly name: string }>;
  readonly stages: ReadonlyArray<{ readonly name: StageName; readonly tokensSaved: number }>;
  readonly costliest: readonly ResultFigures[];
}

export const NO_TOKENS: Tokens = { tokensBefore: 0, tokensLossless: 0, tokensAfter: 0 };
export const NO_TOTALS: Totals = { results: 0, ...NO_TOKENS };

export function addTokens(sum: Tokens, more: Tokens): Tokens {
  return {
    tokensBefore: sum.tokensBefore + more.tokensBefore,
    tokensLossless: sum.tokensLossless + more.tokensLossless,
    tokensAfter: sum.tokensAfter + more.tokensAfter,
  };
}

export function addResult(totals: Totals, result: Tokens): Totals {
  return { results: totals.results + 1, ...addTokens(totals, result) };
}
