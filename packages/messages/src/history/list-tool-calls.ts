import type { ToolCall } from "headroom";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import { inFormat1Order, isFormat1Pointer } from "../replay/stored-pointers.ts";
import { type Entry, toToolCall } from "./entry.ts";
import { readHistory } from "./read-history.ts";

export interface HistoryCall extends ToolCall {
  /** The history was compacted just before this call: call `session.forget()` first. */
  readonly afterCompaction?: true;
}

/**
 * The calls in a history with their results, as a session and `restore` take them: in the order in
 * which they were made, with data as JSON, and with an empty output where there is no text.
 * A result whose call is absent is left out.
 */
export function listToolCalls(
  messages: readonly unknown[],
  options?: Pick<MessagesOptions, "include" | "shapes">,
): HistoryCall[] {
  const { entries } = readHistory(messages, resolveOptions(options));
  const listed = entries.some(isFormat1Pointer) ? inFormat1Order(entries) : inCallOrder(entries);
  return listed.map((entry) => ({
    ...toToolCall(entry),
    ...(entry.afterCompaction && { afterCompaction: true }),
  }));
}

/** Late answers come last, where nothing counts back across them. */
export function inCallOrder(entries: readonly Entry[]): Entry[] {
  return [...entries.filter(({ isLate }) => !isLate), ...entries.filter(({ isLate }) => isLate)];
}
