import { fieldsOf, isObject, itemsOf, type JsonObject, stringOf, toJson } from "../json.ts";
import { type Reader, textSlots } from "./shape.ts";

/** OpenAI Chat Completions: `tool_calls` and the `tool` role, or their older `function` forms. */
export function readOpenAiChat(message: JsonObject, at: number, reader: Reader): void {
  for (const item of itemsOf(message.tool_calls)) {
    const call = fieldsOf(item);
    readCall(stringOf(call.id), fieldsOf(call.function ?? call.custom), reader);
  }
  if (isObject(message.function_call)) readCall(undefined, message.function_call, reader);

  if (message.role === "function" || (message.role === "tool" && "tool_call_id" in message)) {
    reader.result({
      id: stringOf(message.tool_call_id),
      tool: message.role === "function" ? stringOf(message.name) : undefined,
      slots: textSlots(message.content, [at, "content"]),
    });
  }
}

/** A function's `arguments` are JSON text already; a custom tool's `input` is free text. */
export function readCall(id: string | undefined, call: JsonObject, reader: Reader): void {
  const input = stringOf(call.arguments) ?? toJson(call.arguments ?? call.input);
  reader.call({ id, tool: stringOf(call.name), input });
}
