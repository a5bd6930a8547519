import { fieldsOf, isRecord, stringOf, valueAt } from "@headroom/core";
import { itemsOf, type JsonObject, type Path } from "../json.ts";
import {
  asOnlyText,
  type CallRewrite,
  isFromProgram,
  mediaSlots,
  resultAt,
  type ShapeCall,
  type ShapeReader,
  textSlots,
  withChanged,
} from "./shape.ts";

/**
 * OpenAI Chat Completions: `tool_calls` and the `tool` role, or their older `function` forms.
 * Ollama's are the same without ids.
 */
export function readOpenAiChat(message: JsonObject, reader: ShapeReader): void {
  readChatCalls(message, [], reader);

  const { role, content } = message;
  if (role !== "function" && role !== "tool") return;
  const result = {
    slots: textSlots(content, ["content"]),
    media: mediaSlots(content, ["content"]),
    rewrite: resultAt([], ({ text, tool }) => ({
      ...withChanged(message, tool ? { name: tool, tool_name: tool } : {}),
      content: asOnlyText(content, text),
    })),
  };
  if (role === "function") {
    reader.result({ id: stringOf(message.tool_call_id), tool: stringOf(message.name), ...result });
  } else if ("tool_call_id" in message) {
    reader.result({ id: stringOf(message.tool_call_id), ...result });
  } else if (typeof content === "string" && !namesItsCall(message)) {
    const tool = stringOf(message.tool_name ?? message.name);
    reader.result({ tool, inOrder: !tool, ...result });
  }
}

/** The calls of a message, or of what LangChain keeps of one at `path`. */
export function readChatCalls(message: JsonObject, path: Path, reader: ShapeReader): void {
  for (const [index, item] of itemsOf(message.tool_calls).entries()) {
    const call = fieldsOf(item);
    const rewrite = rewriteOf(call, [...path, "tool_calls", index]);
    readCall(stringOf(call.id), fieldsOf(call.function ?? call.custom), rewrite, reader);
  }
  const { function_call: call } = message;
  if (isRecord(call))
    readCall(undefined, call, rewriteOf(call, [...path, "function_call"]), reader);
}

/** For a call in any of OpenAI's forms, and in the forms that LangChain keeps. */
export function rewriteOf(call: JsonObject, path: Path): CallRewrite {
  return (to) => [{ path, value: to && rewritten(call, to.inputJson, to.tool) }];
}

function rewritten(call: JsonObject, inputJson: string, tool: string | undefined): JsonObject {
  if (isRecord(call.function))
    return { ...call, function: rewritten(call.function, inputJson, tool) };
  if (isRecord(call.custom)) {
    const { custom, ...rest } = call;
    return tool
      ? { ...rest, type: "function", function: { name: tool, arguments: inputJson } }
      : { ...call, custom: { ...custom, input: JSON.parse(inputJson) } };
  }
  if (call.type === "custom_tool_call") {
    return tool ? asFunctionCall(call, tool, inputJson) : { ...call, input: JSON.parse(inputJson) };
  }
  const key = ["input", "args"].find((name) => name in call) ?? "arguments";
  return {
    ...withChanged(call, tool ? { name: tool, namespace: undefined } : {}),
    [key]: typeof call[key] === "string" ? inputJson : JSON.parse(inputJson),
  };
}

/**
 * Turns an item into a function call. The item's own id is dropped, since it names the old type.
 */
export function asFunctionCall(item: JsonObject, name: string, inputJson: string): JsonObject {
  const id = "callId" in item ? { callId: item.callId } : { call_id: item.call_id ?? item.id };
  return { type: "function_call", ...id, name, arguments: inputJson };
}

/**
 * Whether a message names its call by a field that we do not know. It is then not paired by
 * position.
 */
function namesItsCall(message: JsonObject): boolean {
  return Object.keys(message).some((key) => /(call|use)_?id$/i.test(key));
}

/** A function's `arguments` are JSON text already; a custom tool's `input` is free text. */
export function readCall(
  id: string | undefined,
  call: JsonObject,
  rewrite: CallRewrite,
  reader: ShapeReader,
): void {
  reader.call({
    id,
    rewrite,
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
