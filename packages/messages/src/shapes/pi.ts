import { fieldsOf, stringOf } from "@headroom/core";
import { itemsOf, type JsonObject } from "../json.ts";
import { asOnlyText, callAt, mediaSlots, resultAt, type ShapeReader, textSlots } from "./shape.ts";

/** What pi turns into user text. Its compaction summary replaces the messages that it sums up. */
const OTHER_ROLES: readonly unknown[] = [
  "bashExecution",
  "custom",
  "branchSummary",
  "compactionSummary",
];

/** pi: `toolCall` blocks and the `toolResult` role. */
export function readPi(message: JsonObject, reader: ShapeReader): void {
  // pi keeps a reply that broke off, but does not send it.
  const isUnsent = message.stopReason === "error" || message.stopReason === "aborted";
  if (isUnsent || OTHER_ROLES.includes(message.role)) {
    reader.skip();
  } else if (message.role === "toolResult") {
    reader.result({
      id: stringOf(message.toolCallId),
      isError: message.isError === true,
      slots: textSlots(message.content, ["content"]),
      media: mediaSlots(message.content, ["content"]),
      rewrite: resultAt([], ({ text, tool }) => ({
        ...message,
        // `details` are for the screen of the tool that really ran.
        ...(tool && { toolName: tool, isError: false, details: undefined }),
        content: asOnlyText(message.content, text),
      })),
    });
  } else {
    for (const [index, block] of itemsOf(message.content).entries()) {
      const { type, id, name, arguments: input } = fieldsOf(block);
      if (type !== "toolCall") continue;
      const rewrite = callAt(["content", index], { tool: ["name"], input: ["arguments"] });
      reader.call({ id: stringOf(id), tool: stringOf(name), input, rewrite });
    }
  }
}
