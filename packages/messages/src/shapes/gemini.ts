import { checkValue } from "headroom";
import {
  fieldsOf,
  isObject,
  itemsOf,
  type JsonObject,
  type Path,
  stringOf,
  toJson,
} from "../json.ts";
import type { Reader, Slot } from "./shape.ts";

/** Gemini: `functionCall` and `functionResponse` parts, which the API also takes in snake case. */
export function readGemini(message: JsonObject, at: number, reader: Reader): void {
  for (const [index, item] of itemsOf(message.parts).entries()) {
    const part = fieldsOf(item);
    const call = part.functionCall ?? part.function_call;
    if (isObject(call)) {
      reader.call({ id: stringOf(call.id), tool: stringOf(call.name), input: toJson(call.args) });
    }
    const key = part.functionResponse ? "functionResponse" : "function_response";
    const { id, name, response, parts: media } = fieldsOf(part[key]);
    if (isObject(response)) {
      const slot = slotOf(response, [at, "parts", index, key, "response"]);
      reader.result({
        id: stringOf(id),
        tool: stringOf(name),
        isError: Boolean(response.error),
        // Data may name its media by `$ref`, which the API would not find inside a string.
        slots: slot.kind === "data" && itemsOf(media).length > 0 ? [] : [slot],
      });
    }
  }
}

/**
 * A response must stay an object. One that only wraps a string keeps its wrapper. Any other becomes
 * text under the API's usual key, beside a check value that tells it from a tool's own string.
 */
function slotOf(response: JsonObject, path: Path): Slot {
  const entries = Object.entries(response);
  const [onlyKey, onlyValue] = entries.length === 1 ? (entries[0] ?? []) : [];
  if (onlyKey !== undefined && typeof onlyValue === "string") {
    return { kind: "text", path: [...path, onlyKey], text: onlyValue };
  }

  const key = response.error ? "error" : "output";
  const text = stringOf(response[key]);
  if (text !== undefined && response.headroom && response.headroom === checkValue(text)) {
    return { kind: "packed", path, text, unpack: (value) => value };
  }

  const pack = (packed: string): JsonObject => ({ [key]: packed, headroom: checkValue(packed) });
  return { kind: "data", path, value: response, valuePath: path, boxed: true, pack };
}
