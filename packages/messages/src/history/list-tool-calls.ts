import type { ToolCall } from "headroom";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import { asInFormat1, hasFormat1Pointer, inFormat1Order } from "../stored-formats.ts";
import { inCallOrder } from "./line-up.ts";
import { readHistory } from "./read-history.ts";
import { toToolCalls } from "./result.ts";

export interface HistoryCall extends ToolCall {
  /** The history was compacted just before this call: call `session.forget()` first. */
  readonly afterCompaction?: true;
}

/**
 * The calls in a history with their results, as a session and `restore` take them: in the order in
 * which they were made, with data as JSON, and with an empty output where there is no text.
 * A result whose call is absent is left out.
 *
 * @example
 * listToolCalls(messages); // [{ id: "t1", tool: "Read", input: { path: "a.ts" }, output: "…" }]
 */
export function listToolCalls(
  messages: readonly unknown[],
  options?: Pick<MessagesOptions, "include" | "shapes">,
): HistoryCall[] {
  const { results } = readHistory(messages, resolveOptions(options));
  const isFormat1 = results.some(hasFormat1Pointer);
  return (isFormat1 ? inFormat1Order(results) : inCallOrder(results))
    .filter(({ parts, firstPart }) => parts.length > 0 || firstPart === 0)
    .flatMap((result) =>
      toToolCalls(result).map((call, index) => ({
        ...(isFormat1 ? asInFormat1(call, result) : call),
        ...(result.afterCompaction && index === 0 && { afterCompaction: true as const }),
      })),
    );
}
