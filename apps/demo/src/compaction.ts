import { compactMessages, listToolCalls, retrieveFromMessages } from "@headroom/messages";
import type { ToolCall } from "headroom";
import { count, excerpt } from "./lines.ts";

const SEARCH = "Wanted 5000";

/** Joins the calls into one conversation, compacts it, and recalls a line that was set aside. */
export async function showCompaction(calls: readonly ToolCall[]): Promise<string> {
  const history = [
    { role: "user", content: "Fix the failing tests, then find out why an order failed." },
    ...calls.flatMap(({ tool, input = {}, output }, at) => [
      { role: "assistant", content: [{ type: "tool_use", id: `call_${at}`, name: tool, input }] },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: `call_${at}`, content: output }],
      },
    ]),
  ];
  const { messages, stats } = await compactMessages(history);
  const { tokensBefore, tokensAfter } = stats.context;
  const [first] = stats.setAside;
  const at = listToolCalls(messages).findIndex(({ id }) => id === first?.callId);
  const recalled = await retrieveFromMessages(history, { search: SEARCH, limit: 1, context: 0 });
  return [
    `compaction: every word stays, and old results are set aside (about ${count(tokensBefore)} → ${count(tokensAfter)} tokens)`,
    ...excerpt("-", calls[at]!.output, 3),
    ...excerpt("+", listToolCalls(messages)[at]!.output, 1),
    `  Of ${calls.length} calls, ${stats.setAside.length} texts were set aside. The model's search for "${SEARCH}" recalls:`,
    ...excerpt(">", recalled, 2, 1),
  ].join("\n");
}
