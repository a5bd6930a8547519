import { fieldsOf, isRecord, stringOf } from "@headroom/core";
import { itemsOf, type JsonObject } from "../json.ts";
import { asFunctionCall, originOf, readCall, rewriteOf } from "./openai-chat.ts";
import {
  asOnlyText,
  type CallRewrite,
  type MediaSlot,
  mediaSlots,
  type ResultRewrite,
  resultAt,
  type ShapeReader,
  type TextSlot,
  textSlots,
  withChanged,
} from "./shape.ts";
import { hasSignedThinking } from "./signed-thinking.ts";

/** Ids of stored reasoning, messages and function calls. Any other might be a compaction. */
const ORDINARY_ITEM_ID = /^(rs|msg|fc)_/;

/** Items with nothing to rewrite. */
const OTHER_ITEMS = [
  /^(reasoning|agent_message)$/,
  // Settings, and reminders that the server wrote.
  /^(compaction_trigger|additional_tools|configuration_update|reasoning_deadline|current_time_reminder)$/,
  // Tools that the server runs, or whose output has a form that the server lays down.
  /^(program|mcp_|video_|(web|file|tool)_search)/,
  /^(hosted_tool|computer|code_interpreter|image_generation|clock|multi_agent)_call/,
];

/**
 * OpenAI Responses: a flat list of items, in which each `…_call` has a `…_call_output`.
 * The Agents SDK's items are the same with `callId`, but for the result of a function.
 */
export function readOpenAiResponses(item: JsonObject, reader: ShapeReader): void {
  const id = stringOf(item.call_id ?? item.callId ?? item.id);
  // An item reference may leave its type out, and is then nothing but an id.
  const type = stringOf(item.type) ?? (id && isBare(item) ? "item_reference" : "");
  if (type === "reasoning" && hasSignedThinking(item)) reader.signedThinking();
  if (OTHER_ITEMS.some((pattern) => pattern.test(type))) {
    reader.skip();
    return;
  }
  const origin = originOf(item);
  switch (type) {
    case "compaction":
    case "compaction_summary":
    case "context_compaction":
      reader.compaction();
      break;
    case "item_reference":
      if (ORDINARY_ITEM_ID.test(id ?? "")) reader.skip();
      else reader.compaction();
      break;
    case "function_call":
    case "custom_tool_call":
      readCall(id, item, rewriteOf(item, []), reader);
      break;
    case "shell_call":
    case "local_shell_call":
    case "apply_patch_call":
      reader.call({
        id,
        tool: type.replace(/_call$/, ""),
        input: item.action ?? item.operation,
        rewrite: builtInCallRewrite(item),
        ...origin,
      });
      break;
    case "function_call_output":
    case "function_call_result":
    case "custom_tool_call_output":
    case "local_shell_call_output":
    case "apply_patch_call_output":
      reader.result({
        id,
        ...origin,
        isError: item.status === "failed",
        slots: outputSlots(item.output),
        media: outputMedia(item.output),
        rewrite: resultRewrite(item),
      });
      break;
    case "shell_call_output":
      reader.result({
        id,
        ...origin,
        slots: shellSlots(item.output),
        rewrite: resultRewrite(item),
      });
      break;
  }
}

function isBare(item: JsonObject): boolean {
  return Object.keys(item).every((key) => key === "id" || key === "type");
}

function outputSlots(output: unknown): TextSlot[] {
  const { type, text } = fieldsOf(output);
  return type === "text" ? textSlots(text, ["output", "text"]) : textSlots(output, ["output"]);
}

function shellSlots(output: unknown): TextSlot[] {
  return itemsOf(output).flatMap((command, index) =>
    ["stdout", "stderr"].flatMap((stream) =>
      textSlots(fieldsOf(command)[stream] || undefined, ["output", index, stream]),
    ),
  );
}

/** The Agents SDK gives a lone image or file without a list around it. */
function outputMedia(output: unknown): MediaSlot[] {
  const isLone = isRecord(output) && output.type !== "text";
  return isLone ? [{ path: ["output"], part: output }] : mediaSlots(output, ["output"]);
}

function builtInCallRewrite(item: JsonObject): CallRewrite {
  return (to) => {
    if (!to) return [{ path: [], value: undefined }];
    if (to.tool) return [{ path: [], value: asFunctionCall(item, to.tool, to.inputJson) }];
    return [{ path: [item.action ? "action" : "operation"], value: JSON.parse(to.inputJson) }];
  };
}

function resultRewrite(item: JsonObject): ResultRewrite {
  return resultAt([], ({ text, tool }) => {
    if (tool === undefined) return withChanged(item, { output: outputOf(item, text) });
    const { callId } = item;
    return callId === undefined
      ? { type: "function_call_output", call_id: item.call_id ?? item.id, output: text }
      : {
          type: "function_call_result",
          callId,
          name: tool,
          status: "completed",
          output: { type: "text", text },
        };
  });
}

function outputOf({ type, output }: JsonObject, text: string): unknown {
  if (type !== "shell_call_output") {
    return isRecord(output) ? { type: "text", text } : asOnlyText(output, text, "input_text");
  }
  // Each command keeps its outcome.
  return itemsOf(output).map((command, index) => ({
    ...fieldsOf(command),
    stdout: index === 0 ? text : "",
    stderr: "",
  }));
}
