import { fieldsOf, isRecord, stringOf } from "@headroom/core";
import { itemsOf, type JsonObject, type Path } from "../json.ts";
import {
  callAt,
  dataSlot,
  mediaSlots,
  resultAt,
  type ShapeReader,
  type Slot,
  withChanged,
} from "./shape.ts";

/** The parts of the tools that the server runs. */
const SERVER_TOOL_PARTS = [
  "codeExecutionResult",
  "code_execution_result",
  "toolCall",
  "tool_call",
  "toolResponse",
  "tool_response",
];

/** Gemini: `functionCall` and `functionResponse` parts, which the API also takes in snake case. */
export function readGemini(message: JsonObject, reader: ShapeReader): void {
  for (const [index, item] of itemsOf(message.parts).entries()) {
    const part = fieldsOf(item);
    const callKey = part.functionCall ? "functionCall" : "function_call";
    const call = part[callKey];
    if (isRecord(call)) {
      const rewrite = callAt(["parts", index], {
        tool: [callKey, "name"],
        input: [callKey, "args"],
      });
      reader.call({ id: stringOf(call.id), tool: stringOf(call.name), input: call.args, rewrite });
    }
    const key = part.functionResponse ? "functionResponse" : "function_response";
    const { id, name, response, parts: media } = fieldsOf(part[key]);
    if (isRecord(response)) {
      const slot = slotOf(response, name, ["parts", index, key, "response"]);
      reader.result({
        id: stringOf(id),
        tool: stringOf(name),
        isError: Boolean(response.error),
        slots: [slot],
        media: mediaSlots(media, ["parts", index, key, "parts"]),
        // Data may name its media by `$ref`, which the API would not find inside a string.
        staysUncompressed: slot.kind === "data" && itemsOf(media).length > 0,
        rewrite: resultAt(["parts", index], ({ text, tool }) => ({
          ...part,
          [key]: withChanged(fieldsOf(part[key]), {
            name: tool ?? name,
            response: response.error && !tool ? { error: text } : { output: text },
            parts: undefined,
          }),
        })),
      });
    }
    if (SERVER_TOOL_PARTS.some((key) => part[key])) reader.skip();
  }
}

/** A response must stay an object. One that only wraps a string keeps its wrapper. */
function slotOf(response: JsonObject, tool: unknown, path: Path): Slot {
  const entries = Object.entries(response);
  const [onlyKey, onlyValue] = entries.length === 1 ? (entries[0] ?? []) : [];
  if (onlyKey !== undefined && typeof onlyValue === "string") {
    return { kind: "text", path: [...path, onlyKey], text: onlyValue };
  }
  const slot = dataSlot(response, path, response.error ? "error" : "output");
  // The AI SDK's provider sends every output as `{ name, content }`.
  const isWrapper = slot.kind === "data" && entries.length === 2 && response.name === tool;
  return isWrapper ? { ...slot, content: response.content } : slot;
}
