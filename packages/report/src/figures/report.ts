import type { Reference, StageName, ToolCall } from "headroom";
import type { Format, Host, Problem } from "../read/recording.ts";

export interface Tokens {
  readonly tokensBefore: number;
  /** After the stages that lose nothing. A withheld result stands here at its full size. */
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

/** A reference, with the result that it leads into. */
export interface Pointer extends Reference {
  /** That result's place in the session. Absent if it is counted elsewhere or not at all. */
  readonly call?: number | undefined;
}

/** One result as it went through the chain. */
export interface MeasuredResult {
  readonly figures: ResultFigures;
  readonly original: ToolCall;
  readonly sent: string;
  readonly persisted: boolean;
  readonly references: readonly Reference[];
  /** The references, in the order of their lines. */
  readonly pointers: readonly Pointer[];
  /** In plain words. Absent if the result was rewritten. */
  readonly whyUnchanged?: string | undefined;
  /** In plain words. Present if the result was rewritten, but lost under a tenth of its tokens. */
  readonly whySoLittle?: string | undefined;
  readonly savedByStage: ReadonlyMap<StageName, number>;
  /** A stage failed, and the chain fell back on text that it could trust. */
  readonly fellBack: boolean;
  /** The recording was made with Headroom on, and held its output. */
  readonly wasCompressed: boolean;
  /** The size of the whole context once this result has joined it. */
  readonly context: Tokens;
  readonly afterCompaction: boolean;
}

export interface SessionFigures extends Totals {
  readonly name: string;
  readonly format: Format;
  readonly compactions: number;
  /** The name of the folder that the agent worked in. */
  readonly project?: string;
  readonly startedAt?: string;
}

/** Estimated tokens of results, summed over every request that would have held them. */
export interface Carried {
  readonly carriedBefore: number;
  readonly carriedLossless: number;
  readonly carriedWithBudget: number;
}

/** What one command would have done for the sessions of one coding agent. It withholds nothing. */
export interface AgentFigures {
  readonly name: Host;
  readonly command: string;
  readonly results: number;
  readonly tokensBefore: number;
  readonly tokensAfter: number;
  /** The provider's count of each context at its fullest, added up. 0 if the files have none. */
  readonly contextTokens: number;
  /** How many of those tokens the command would have removed. */
  readonly contextTokensSaved: number;
  /** The summaries that the agent had a model write because its context was full. */
  readonly summaries: number;
  readonly summariesSpared: number;
  /** How long the user waited for the summaries that would have been spared. */
  readonly secondsSpared: number;
}

export interface Report extends Totals {
  readonly tokenizer: string;
  /** The options that were given to the chain, but for functions and stages. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The start of the period, in ISO form. Absent if everything counts. */
  readonly since?: string | undefined;
  readonly agents: readonly AgentFigures[];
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
  /** The results that were recorded with Headroom on, and what was really sent for them. */
  readonly alreadyCompressed: Totals;
  /** With `budget: false` these are all 0. */
  readonly budget: Carried & { readonly tokens: number };
  /** What was skipped, or did not restore. */
  readonly problems: readonly Problem[];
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

/** The tokens removed without loss. */
export function gainOf({ tokensBefore, tokensLossless }: Tokens): number {
  return tokensBefore - tokensLossless;
}

export function withheldOf({ tokensLossless, tokensAfter }: Tokens): number {
  return tokensLossless - tokensAfter;
}

export function byGain(a: Tokens, b: Tokens): number {
  return gainOf(b) - gainOf(a) || byCost(a, b);
}

export function byCost(a: Tokens, b: Tokens): number {
  return b.tokensBefore - a.tokensBefore;
}
