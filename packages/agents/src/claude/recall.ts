import { recallFromMessages, retrieveTool } from "@headroom/messages";
import type { ToolCall } from "headroom";
import type { Message } from "./host.ts";

/** The host puts the plugin's name before a tool's. */
export const RECALL_TOOL = "mcp__headroom__headroom_recall";

export const RECALL_SPEC = {
  ...retrieveTool,
  title: "Recall",
  // Or the model would have to find it with a search before it could follow a stub.
  isDeferred: false,
  isReadOnly: true,
  isConcurrencySafe: true,
};

/** Answers a call of the recall tool from these messages. */
export async function recall(
  messages: readonly Message[],
  args: object,
  budget: number | undefined,
): Promise<{ blocks: object[]; isError: boolean }> {
  const { text, isError, media } = await recallFromMessages(messages, args, { budget });
  return { blocks: [{ type: "text", text }, ...media.map(({ part }) => part)], isError };
}

/** What the model is told when results that it still has point at lines that it no longer has. */
export function lostBaseNote(calls: readonly ToolCall[]): string {
  return [
    `Some older tool results are no longer in this conversation. The results of these calls point at lines in them, so they are incomplete as shown. ${RECALL_TOOL} gives each one whole, by its id:`,
    ...calls.map((call) => `- ${describeCall(call)}: id ${call.id}`),
  ].join("\n");
}

function describeCall({ tool, input }: ToolCall): string {
  const json = JSON.stringify(input) ?? "";
  return `${tool} ${json.length > 200 ? `${json.slice(0, 200).toWellFormed()}…` : json}`;
}
