import { fieldsOf, stringOf } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import type { Entry } from "../recording.ts";
import { type Dialect, recordsOf } from "./dialect.ts";

/** The AI SDK's `UIMessage`s, which a chat app stores. One part holds a call and its result. */
export const uiMessages: Dialect = {
  format: "messages",
  recognises: ({ role, parts }) => role === "assistant" && recordsOf(parts).some(isUiPart),
  open: () => entriesOfMessage,
};

function isUiPart(part: JsonObject): boolean {
  return part.type === "step-start" || isToolPart(asVersion5(part));
}

function isToolPart({ type, toolCallId }: JsonObject): boolean {
  return typeof toolCallId === "string" && /^(tool-|dynamic-tool$)/.test(String(type));
}

/** Up to version 4 of the SDK, a call and its result stood in a `toolInvocation`. */
function asVersion5(part: JsonObject): JsonObject {
  if (part.type !== "tool-invocation" || !part.toolInvocation) return part;
  const { state, args, result, ...names } = fieldsOf(part.toolInvocation);
  const isAnswered = state === "result" && { state: "output-available", output: result };
  return { ...names, type: "dynamic-tool", input: args, ...isAnswered };
}

function entriesOfMessage({ role, parts }: JsonObject): Entry[] {
  return recordsOf(parts)
    .map(asVersion5)
    .flatMap((part): Entry[] => {
      if (!isToolPart(part)) return [{ prose: stringOf(part.text) }];
      const { type, toolCallId, input, state, output, errorText, providerExecuted } = part;
      const toolName = stringOf(part.toolName) ?? String(type).slice("tool-".length);
      const call = { type: "tool-call", toolCallId, toolName, input, providerExecuted };
      const made = { message: { role, content: [call] } };
      const isError = state === "output-error";
      if (providerExecuted || !(isError || state === "output-available")) return [made];
      const sent = isError
        ? { type: "error-text", value: errorText }
        : { type: typeof output === "string" ? "text" : "json", value: output ?? null };
      const result = { type: "tool-result", toolCallId, toolName, output: sent };
      return [made, { message: { role: "tool", content: [result] } }];
    });
}
