import { recallFromMessages, retrieveTool } from "@headroom/messages";
import type { ToolCall } from "headroom";
import { type Host, isToolResult, type Message, textsOf } from "./host.ts";
import { Transcript } from "./transcript.ts";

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

const TRANSCRIPT_NAME = /[/\\]([\da-f-]{36}\.jsonl)/g;

/** Answers a call of the recall tool from these messages. */
export async function recall(
  messages: readonly Message[],
  args: object,
  budget: number | undefined,
): Promise<{ blocks: object[]; isError: boolean }> {
  const { text, isError, media } = await recallFromMessages(messages, args, { budget });
  return { blocks: [{ type: "text", text }, ...media.map(({ part }) => part)], isError };
}

/**
 * A transcript's messages, after those of the conversations that it was forked from. A fork's file
 * starts at the last compaction, whose stubs or summary name the file that has the rest.
 */
export async function withAncestors(
  host: Host,
  transcript: Transcript,
  visited = new Set<string>(),
): Promise<Message[]> {
  visited.add(transcript.path);
  const folder = transcript.path.replace(/[^/\\]*$/, "");
  let earlier: Message[] = [];
  for (const [, name] of transcript.messages
    .flatMap(textsThatNameAFile)
    .join("\n")
    .matchAll(TRANSCRIPT_NAME)) {
    if (visited.has(folder + name)) continue;
    const parent = new Transcript(host, folder + name);
    await parent.refresh();
    earlier = earlier.concat(await withAncestors(host, parent, visited));
  }
  return earlier.concat(transcript.messages);
}

/** A summary is a user's text. A tool that merely lists transcripts does not count. */
function textsThatNameAFile({ role, content }: Message): string[] {
  if (role !== "user") return [];
  const results = content.filter(isToolResult).flatMap((result) => textsOf(result.content));
  return [...textsOf(content), ...results.filter((text) => text.startsWith("[set aside"))].filter(
    (text) => text.includes(".jsonl"),
  );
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
