import { fieldsOf, isRecord, stringOf, valueAt } from "@headroom/core";
import { groupBy } from "../group-by.ts";
import { itemsOf, type JsonObject, type Path } from "../json.ts";
import { readChatCalls, rewriteOf } from "./openai-chat.ts";
import {
  asOnlyText,
  isFromProgram,
  mediaSlots,
  type ResultRewrite,
  type ShapeReader,
  textSlots,
} from "./shape.ts";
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
      readCalls(fields, path, reader);
      break;
    case "tool": {
      if (!("tool_call_id" in fields)) break;
      const result = { id: stringOf(fields.tool_call_id), isError: fields.status === "error" };
      // A screenshot is a data URL in `content`, which OpenAI takes only as an image.
      if (fieldsOf(fields.additional_kwargs).type === "computer_call_output") {
        reader.result({ ...result, slots: [] });
        break;
      }
      const media = mediaSlots(fields.content, [...path, "content"]);
      reader.result({ ...result, slots, media, rewrite: resultRewrite(fields, path) });
      break;
    }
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

/** Where LangChain keeps a call once more, in the provider's own form. It may send any of them. */
const COPIES_OF_CALLS = [
  ["content"],
  ["tool_call_chunks"],
  ["additional_kwargs", "tool_calls"],
  ["response_metadata", "output"],
];

function readCalls(fields: JsonObject, path: Path, reader: ShapeReader): void {
  const listed = (keys: readonly string[]): { call: JsonObject; path: Path }[] =>
    itemsOf(valueAt(fields, ...keys)).map((call, index) => ({
      call: fieldsOf(call),
      path: [...path, ...keys, index],
    }));
  const calls = listed(["tool_calls"]);
  const copies = groupBy(COPIES_OF_CALLS.flatMap(listed), ({ call }) => call.call_id ?? call.id);
  for (const own of calls) {
    const { id, name, args } = own.call;
    const forms = [own, ...((id !== undefined && copies.get(id)) || [])];
    reader.call({
      id: stringOf(id),
      tool: stringOf(name),
      input: args,
      readByProgram: forms.some(({ call }) => isFromProgram(call)),
      // A custom tool's free text has another form in each copy.
      rewrite: forms.some(({ call }) => call.isCustomTool || call.type === "custom_tool_call")
        ? undefined
        : (to) => forms.flatMap((form) => rewriteOf(form.call, form.path)(to)),
    });
  }
  // Calls that LangChain could not parse are sent as the provider wrote them.
  if (calls.length === 0) {
    readChatCalls(fieldsOf(fields.additional_kwargs), [...path, "additional_kwargs"], reader);
  }
}

/** Rewrites a result field by field, so that a message stays an instance of its class. */
function resultRewrite(fields: JsonObject, path: Path): ResultRewrite {
  return (to) => {
    if (!to) return [{ path: [], value: undefined }];
    const changes = {
      content: asOnlyText(fields.content, to.text),
      ...(to.tool && { name: to.tool, status: "success", artifact: undefined }),
    };
    return Object.entries(changes)
      .filter(([key]) => fields[key] !== undefined)
      .map(([key, value]) => ({ path: [...path, key], value }));
  };
}
