import { isRecord } from "@headroom/core";
import { fieldsOf, itemsOf, type JsonObject, type Path, stringOf } from "../json.ts";
import { readOpenAiChat } from "./openai-chat.ts";
import { isFromProgram, type ShapeReader, textSlots } from "./shape.ts";
import { hasSignedThinking } from "./signed-thinking.ts";

const ROLES: Readonly<Record<string, string>> = { assistant: "ai", user: "human" };

/** LangChain: message instances, what `toJSON` and `toDict` make of them, and plain objects. */
export function readLangChain(message: JsonObject, reader: ShapeReader): void {
  const { type, fields, path } = open(message);
  const slots = textSlots(fields.content, [...path, "content"]);
  switch (type) {
    case "ai":
      reader.reply();
      if (hasSignedThinking(fields)) reader.signedThinking();
      if (itemsOf(fields.content).some((block) => fieldsOf(block).type === "compaction")) {
        reader.compaction();
      }
      readCalls(fields, reader);
      break;
    case "tool":
      if (!("tool_call_id" in fields)) break;
      reader.result({
        id: stringOf(fields.tool_call_id),
        isError: fields.status === "error",
        // A screenshot is a data URL in `content`, which LangChain sends as an image.
        slots: fieldsOf(fields.additional_kwargs).type === "computer_call_output" ? [] : slots,
      });
      break;
    case "human":
      reader.userText(slots);
      break;
    case "system":
    case "generic":
    case "remove":
      reader.skip();
      break;
  }
}

function open(message: JsonObject): { type: string; fields: JsonObject; path: Path } {
  const { lc, id, kwargs, data, role, tool_calls: calls } = message;
  if (lc === 1 && isRecord(kwargs)) {
    const name = stringOf(itemsOf(id).at(-1)) ?? "";
    const type = name.replace(/Message(Chunk)?$/, "").toLowerCase();
    return { type, fields: kwargs, path: ["kwargs"] };
  }
  // Before version 1, an instance had no `type` field.
  const { _getType: getType } = message;
  const type = stringOf(message.type ?? (typeof getType === "function" && getType.call(message)));
  if (type !== undefined && isRecord(data)) return { type, fields: data, path: ["data"] };
  // A plain object with a role is Chat Completions, unless it has LangChain's own fields.
  const isOwn = "status" in message || itemsOf(calls).some((call) => "args" in fieldsOf(call));
  const byRole = isOwn && typeof role === "string" ? (ROLES[role] ?? role) : "";
  return { type: type ?? byRole, fields: message, path: [] };
}

function readCalls(fields: JsonObject, reader: ShapeReader): void {
  const calls = itemsOf(fields.tool_calls).map(fieldsOf);
  // Who made a call shows only in the provider's own form of it, which LangChain keeps as well.
  const originals = [fields.content, fieldsOf(fields.response_metadata).output]
    .flatMap(itemsOf)
    .map(fieldsOf);
  for (const call of calls) {
    const { id, name, args } = call;
    const forms = [call, ...originals.filter((block) => (block.call_id ?? block.id) === id)];
    const readByProgram = forms.some((form) => isFromProgram(form));
    reader.call({ id: stringOf(id), tool: stringOf(name), input: args, readByProgram });
  }
  // Calls that LangChain could not parse are sent as the provider wrote them.
  if (calls.length === 0) readOpenAiChat(fieldsOf(fields.additional_kwargs), reader);
}
