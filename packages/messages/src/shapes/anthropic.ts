import { fieldsOf, stringOf } from "@headroom/core";
import { itemsOf, type JsonObject } from "../json.ts";
import {
  asOnlyText,
  hasCacheMark,
  isFromProgram,
  mediaSlots,
  resultAt,
  type ShapeReader,
  textSlots,
  withChanged,
} from "./shape.ts";

/** Blocks of the tools that the server runs, and those that change which tools are on offer. */
const NOT_OURS = /_tool_use$|_tool_result$|^tool_(addition|removal)$|^mcp_tool_listing$/;

const AS_SUCCESS = { is_error: undefined, status: undefined, toolset_name: undefined };

/** Anthropic Messages: `tool_use` and `tool_result` blocks. */
export function readAnthropic(message: JsonObject, reader: ShapeReader): void {
  for (const [index, item] of itemsOf(message.content).entries()) {
    const block = fieldsOf(item);
    const path = ["content", index];
    if (block.type === "compaction") {
      reader.compaction();
    } else if (block.type === "tool_use") {
      reader.call({
        id: stringOf(block.id),
        tool: stringOf(block.name),
        input: block.input,
        readByProgram: isFromProgram(block),
        rewrite: (to) => [
          {
            path,
            value: to && {
              ...withChanged(block, to.tool ? { name: to.tool, toolset_name: undefined } : {}),
              input: JSON.parse(to.inputJson),
            },
          },
        ],
      });
    } else if (block.type === "tool_result") {
      reader.result({
        id: stringOf(block.tool_use_id),
        isError: block.is_error === true || block.status === "failed",
        slots: textSlots(block.content, [...path, "content"]),
        media: mediaSlots(block.content, [...path, "content"]),
        rewrite: resultAt(path, ({ text, tool }) => ({
          ...withChanged(block, tool ? AS_SUCCESS : {}),
          content: tool && !hasCacheMark(block.content) ? text : asOnlyText(block.content, text),
        })),
      });
    } else if (NOT_OURS.test(stringOf(block.type) ?? "")) {
      reader.skip();
    }
  }
}
