import { estimateTokens } from "@headroom/core";
import type { MessagesOptions } from "@headroom/messages";
import { simulateBudget } from "@headroom/messages/transcripts";
import type { ToolCall } from "headroom";
import type { Carried } from "./report.ts";

export const DEFAULT_BUDGET = 20_000;

export interface SentCall {
  readonly original: ToolCall;
  /** As compression alone would send it. */
  readonly compressed: string;
  readonly counts: boolean;
}

/** What the requests of one window would carry, with a request after each call that counts. */
export async function carriedIn(
  calls: readonly SentCall[],
  budget: number,
  messagesOptions: MessagesOptions,
): Promise<Carried> {
  const before = runningTotals(calls.map(({ original }) => estimateTokens(original.output)));
  const lossless = runningTotals(calls.map(({ compressed }) => estimateTokens(compressed)));
  const options = { ...messagesOptions, budget };
  const withBudget =
    (lossless.at(-1) ?? 0) <= budget
      ? lossless
      : (
          await simulateBudget(
            calls.map(({ original }) => original),
            options,
          )
        ).map(({ tokens }) => tokens);
  const isSent = (index: number): boolean =>
    Boolean(calls[index]?.counts) && !calls[index + 1]?.original.part;
  const sum = (totals: readonly number[]): number =>
    totals.reduce((all, tokens, index) => (isSent(index) ? all + tokens : all), 0);
  return {
    carriedBefore: sum(before),
    carriedLossless: sum(lossless),
    carriedWithBudget: sum(withBudget),
  };
}

function runningTotals(values: readonly number[]): number[] {
  const totals: number[] = [];
  for (const value of values) totals.push((totals.at(-1) ?? 0) + value);
  return totals.map(Math.round);
}
