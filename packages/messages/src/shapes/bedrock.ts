import { fieldsOf, isRecord, stringOf } from "@headroom/core";
import { itemsOf, type JsonObject, type Path } from "../json.ts";
import {
  callAt,
  dataSlot,
  mediaSlots,
  resultAt,
  type ShapeReader,
  type Slot,
  textSlots,
  withChanged,
} from "./shape.ts";

/** Bedrock Converse: `toolUse` and `toolResult` blocks. */
export function readBedrock(message: JsonObject, reader: ShapeReader): void {
  for (const [index, item] of itemsOf(message.content).entries()) {
    const { toolUse, toolResult } = fieldsOf(item);
    if (isRecord(toolUse)) {
      const { toolUseId, name, input, type } = toolUse;
      const rewrite = callAt(["content", index], {
        tool: ["toolUse", "name"],
        input: ["toolUse", "input"],
      });
      if (type === "server_tool_use") reader.skip();
      else reader.call({ id: stringOf(toolUseId), tool: stringOf(name), input, rewrite });
    } else if (isRecord(toolResult)) {
      reader.result({
        id: stringOf(toolResult.toolUseId),
        isError: toolResult.status === "error",
        slots: itemsOf(toolResult.content).flatMap((block, at) =>
          slotsOf(fieldsOf(block), ["content", index, "toolResult", "content", at]),
        ),
        media: mediaSlots(toolResult.content, ["content", index, "toolResult", "content"]).filter(
          ({ part }) => part.json === undefined,
        ),
        rewrite: resultAt(["content", index], ({ text, tool }) => ({
          toolResult: {
            ...withChanged(toolResult, tool ? { status: undefined } : {}),
            content: [{ text }],
          },
        })),
      });
    }
  }
}

/**
 * The slot of one block. A block may have only one field, so compressed data stays under `json`,
 * with the mark which says that it was data.
 */
function slotsOf({ json, text }: JsonObject, path: Path): Slot[] {
  if (json !== undefined) return [dataSlot(json, [...path, "json"])];
  return textSlots(stringOf(text), [...path, "text"]);
}
