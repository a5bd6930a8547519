import { isRecord, stringOf } from "@headroom/core";
import type { JsonObject } from "../json.ts";
import {
  asOnlyText,
  dataSlot,
  mediaSlots,
  resultAt,
  type ShapeReader,
  textSlots,
  withChanged,
} from "./shape.ts";

/** Steps with nothing to rewrite: thoughts, and the tools that the server runs. */
const OTHER_STEPS =
  /^(thought|(code_execution|file_search|google_(maps|search)|mcp_server_tool|processing|retrieval|tool_search|url_context)_(call|result))$/;

/** Gemini's Interactions API: a flat list of steps. Its calls read like those of OpenAI Responses. */
export function readGeminiInteractions(step: JsonObject, reader: ShapeReader): void {
  const { type, result } = step;
  if (type === "function_result") {
    reader.result({
      id: stringOf(step.call_id),
      tool: stringOf(step.name),
      isError: step.is_error === true,
      slots: isRecord(result) ? [dataSlot(result, ["result"])] : textSlots(result, ["result"]),
      media: mediaSlots(result, ["result"]),
      rewrite: resultAt([], ({ text, tool }) => ({
        ...withChanged(step, tool ? { name: tool, is_error: undefined } : {}),
        result: asOnlyText(result, text),
      })),
    });
  } else if (type === "user_input") {
    reader.userText(textSlots(step.content, ["content"]));
  } else if (type === "model_output") {
    reader.reply();
  } else if (OTHER_STEPS.test(stringOf(type) ?? "")) {
    reader.skip();
  }
}
