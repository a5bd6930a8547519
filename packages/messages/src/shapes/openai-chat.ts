import { isRecord, valueAt } from "@headroom/core";
import { fieldsOf, itemsOf, type JsonObject, stringOf } from "../json.ts";
import { isFromProgram, type ShapeCall, type ShapeReader, textSlots } from "./shape.ts";

/**
 * OpenAI Chat Completions: `tool_calls` and the `tool` role, or their older `function` forms.
 * Ollama's are the same without ids.
 */
export function readOpenAiChat(message: JsonObject, reader: ShapeReader): void {
  for (const item of itemsOf(message.tool_calls)) {
    const call = fieldsOf(item);
    readCall(stringOf(call.id), fieldsOf(call.function ?? call.custom), reader);
  }
  if (isRecord(message.function_call)) readCall(undefined, message.function_call, reader);

  const { role, content } = message;
  const slots = textSlots(content, ["content"]);
  if (role === "function") {
    reader.result({ id: stringOf(message.tool_call_id), tool: stringOf(message.name), slots });
  } else if (role === "tool" && "tool_call_id" in message) {
    reader.result({ id: stringOf(message.tool_call_id), slots });
  } else if (role === "tool" && typeof content === "string" && !namesItsCall(message)) {
    const tool = stringOf(message.tool_name ?? message.name);
    reader.result({ tool, inOrder: !tool, slots });
  }
}

/** By a field that this shape does not have, so that pairing by position would be a guess. */
function namesItsCall(message: JsonObject): boolean {
  return Object.keys(message).some((key) => /(call|use)_?id$/i.test(key));
}

/** A function's `arguments` are JSON text already; a custom tool's `input` is free text. */
export function readCall(id: string | undefined, call: JsonObject, reader: ShapeReader): void {
  reader.call({
    id,
    tool: stringOf(call.name),
    namespace: stringOf(call.namespace),
    input: call.arguments ?? call.input,
    inputJson: stringOf(call.arguments),
    ...originOf(call),
  });
}

/** Who made a call. The Agents SDK keeps the fields that it does not know under `providerData`. */
export function originOf(item: JsonObject): Pick<ShapeCall, "readByProgram" | "agent"> {
  const fields = { ...fieldsOf(item.providerData), ...item };
  return {
    readByProgram: isFromProgram(fields),
    agent: stringOf(valueAt(fields.agent, "agent_name")),
  };
}
