import { fieldsOf, itemsOf, type JsonObject, stringOf, toJson } from "../json.ts";
import { readCall } from "./openai-chat.ts";
import { isFromProgram, type Reader, type TextSlot, textSlots } from "./shape.ts";

/** Ids of stored reasoning, messages and function calls. Any other might be a compaction. */
const ORDINARY_ITEM_ID = /^(rs|msg|fc)_/;

/** OpenAI Responses: a flat list of items, in which each `…_call` has a `…_call_output`. */
export function readOpenAiResponses(item: JsonObject, at: number, reader: Reader): void {
  if (isFromProgram(item)) return;
  const id = stringOf(item.call_id ?? item.id);
  // An item reference may leave its type out, and is then nothing but an id.
  const type = stringOf(item.type) ?? (id && !("role" in item) ? "item_reference" : undefined);
  switch (type) {
    case "compaction":
    case "compaction_summary":
      reader.compaction();
      break;
    case "item_reference":
      if (!ORDINARY_ITEM_ID.test(id ?? "")) reader.compaction();
      break;
    case "function_call":
    case "custom_tool_call":
      readCall(id, item, reader);
      break;
    case "shell_call":
    case "local_shell_call":
    case "apply_patch_call":
      reader.call({
        id,
        tool: type.replace(/_call$/, ""),
        input: toJson(item.action ?? item.operation),
      });
      break;
    case "function_call_output":
    case "custom_tool_call_output":
    case "local_shell_call_output":
    case "apply_patch_call_output":
      reader.result({
        id,
        isError: item.status === "failed",
        slots: textSlots(item.output, [at, "output"]),
      });
      break;
    case "shell_call_output":
      reader.result({ id, slots: shellSlots(item.output, at) });
      break;
  }
}

function shellSlots(output: unknown, at: number): TextSlot[] {
  return itemsOf(output).flatMap((command, index) =>
    ["stdout", "stderr"].flatMap((stream) =>
      textSlots(fieldsOf(command)[stream] || undefined, [at, "output", index, stream]),
    ),
  );
}
