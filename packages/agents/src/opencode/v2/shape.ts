import { valueAt } from "@headroom/core";
import {
  callAt,
  mediaSlots,
  type Path,
  resultAt,
  type Shape,
  type ShapeResult,
  textSlots,
} from "@headroom/messages";
import { isBoundToPrefix } from "../reasoning.ts";
import type { Message, Part, StoredMessage, StoredTool } from "./host.ts";

/** The messages of OpenCode 2's requests: `tool-call` and `tool-result` parts, each with an `id`. */
export const readOpenCode2: Shape = (message, reader) => {
  const { role, content } = message as Partial<Message>;
  if (!Array.isArray(content) || (role !== "assistant" && role !== "tool")) return;
  const parts: [number, Part][] = [...content.entries()];
  if (role === "assistant") reader.reply();
  const signed = parts.filter(([, part]) => isBoundToPrefix(part.type, part.providerMetadata));
  if (signed.length > 0) reader.signedThinking(signed.map(([index]) => ["content", index]));

  for (const [index, part] of parts.filter(([, { providerExecuted }]) => !providerExecuted)) {
    const { type, id, name: tool, input } = part;
    const path = ["content", index];
    if (type === "tool-result") reader.result(resultOf(part, path));
    if (type === "tool-call") {
      reader.call({ id, tool, input, rewrite: callAt(path, { tool: ["name"], input: ["input"] }) });
    }
  }
};

function resultOf(part: Part, path: Path): ShapeResult {
  const { type, value } = part.result ?? {};
  const isError = type === "error";
  const valuePath = [...path, "result", "value"];
  const [content, contentPath] = isError
    ? [valueAt(value, "content"), [...valuePath, "content"]]
    : [value, valuePath];
  const error = Object(valueAt(value, "error"));
  return {
    id: part.id,
    isError,
    slots: [
      ...textSlots(error.message, [...valuePath, "error", "message"]),
      ...textSlots(content, contentPath),
    ],
    media: mediaSlots(content, contentPath),
    // The model gets an error inside JSON, where our lines would be escaped.
    staysUncompressed: isError,
    rewrite: resultAt(path, ({ text, tool }) => ({
      ...part,
      name: tool ?? part.name,
      result:
        isError && !tool
          ? { type, value: { error: { ...error, message: text }, content: [] } }
          : { type: "text", value: text },
    })),
  };
}

/** Stored messages as a request would have them, as far as recall reads them. */
export function asRequestMessages(stored: readonly StoredMessage[]): Message[] {
  return stored.flatMap(({ type, text, content = [] }): Message[] => {
    if (type === "user") return [{ role: "user", content: [{ type: "text", text } as Part] }];
    if (type !== "assistant") return [];
    const tools = content.filter((part) => part.type === "tool");
    const said = content.map((part) => (part.type === "tool" ? callPartOf(part) : part));
    return [{ role: "assistant", content: said }, ...tools.flatMap(resultMessageOf)];
  });
}

function callPartOf({ id, name, executed, state }: StoredTool): Part {
  return { type: "tool-call", id, name, input: state.input, providerExecuted: executed };
}

function resultMessageOf({ id, name, executed, state }: StoredTool): Message[] {
  const { status, error, content = [] } = state;
  if (status !== "completed" && status !== "error") return [];
  const result =
    status === "error"
      ? { type: "error", value: { error, content } }
      : { type: "content", value: content };
  const part = { type: "tool-result", id, name, result, providerExecuted: executed };
  return [{ role: "tool", content: [part] }];
}
