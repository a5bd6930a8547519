import { valueAt } from "@headroom/core";
import { type Shape, type Slot, textSlots } from "@headroom/messages";
import type { Message, Part, ToolPart } from "./host.ts";

/** OpenCode's `{ info, parts }`, read as the host sends it. A tool part is a call and its result. */
export const readOpenCode: Shape = (message, reader) => {
  const { info, parts } = message as Partial<Message>;
  if (!info || !parts) return;
  if (info.role === "user") return reader.userText([]);
  // A reply that failed is kept but not sent. One that the user stopped is sent.
  if (info.error && info.error.name !== "MessageAbortedError") return reader.skip();

  reader.reply();
  if (parts.some(isSignedThinking)) reader.signedThinking();
  const tools = [...parts.entries()].filter((entry): entry is [number, ToolPart] =>
    isOwnTool(entry[1]),
  );
  for (const [, { callID: id, tool, state }] of tools)
    reader.call({ id, tool, input: state.input });
  for (const [index, { callID: id, state }] of tools) {
    const isError = state.status === "error" && !state.metadata?.interrupted;
    reader.result({ id, isError, slots: slotsOf(state, ["parts", index, "state"]) });
  }
};

function isOwnTool({ type, metadata }: Part): boolean {
  return type === "tool" && !metadata?.providerExecuted;
}

function isSignedThinking({ type, metadata = {} }: Part): boolean {
  return type === "reasoning" && Object.values(metadata).some((own) => valueAt(own, "signature"));
}

/** None for a result that the host has cleared, or a call that has not ended. */
function slotsOf(state: ToolPart["state"], path: (string | number)[]): Slot[] {
  const { status, output, error, time, metadata } = state;
  if (status === "completed") return time?.compacted ? [] : textSlots(output, [...path, "output"]);
  if (status !== "error") return [];
  return metadata?.interrupted && typeof metadata.output === "string"
    ? textSlots(metadata.output, [...path, "metadata", "output"])
    : textSlots(error, [...path, "error"]);
}
