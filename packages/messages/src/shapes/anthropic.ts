import { fieldsOf, itemsOf, type JsonObject, stringOf, toJson } from "../json.ts";
import { isFromProgram, type Reader, textSlots } from "./shape.ts";

/** Anthropic Messages: `tool_use` and `tool_result` blocks. */
export function readAnthropic(message: JsonObject, at: number, reader: Reader): void {
  for (const [index, item] of itemsOf(message.content).entries()) {
    const block = fieldsOf(item);
    if (block.type === "compaction") {
      reader.compaction();
    } else if (block.type === "tool_use" && !isFromProgram(block)) {
      reader.call({
        id: stringOf(block.id),
        tool: stringOf(block.name),
        input: toJson(block.input),
      });
    } else if (block.type === "tool_result") {
      reader.result({
        id: stringOf(block.tool_use_id),
        isError: block.is_error === true || block.status === "failed",
        slots: textSlots(block.content, [at, "content", index, "content"]),
      });
    }
  }
}
