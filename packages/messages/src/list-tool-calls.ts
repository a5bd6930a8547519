import type { ToolCall } from "headroom";
import { toToolCall } from "./entry.ts";
import { type MessagesOptions, resolveReadOptions } from "./options.ts";
import { readHistory } from "./read-history.ts";

export interface HistoryCall extends ToolCall {
  /** The history was compacted just before this result: call `session.forget()` first. */
  readonly afterCompaction?: true;
}

/**
 * The results in a history, in order, each with its call. A result that is data is given as JSON,
 * and one with several text parts as one call for each. A result whose call is absent is left out.
 */
export function listToolCalls(
  messages: readonly unknown[],
  options?: Pick<MessagesOptions, "include" | "shapes">,
): HistoryCall[] {
  return readHistory(messages, resolveReadOptions(options)).entries.map((entry) => ({
    ...toToolCall(entry),
    ...(entry.afterCompaction && { afterCompaction: true }),
  }));
}
