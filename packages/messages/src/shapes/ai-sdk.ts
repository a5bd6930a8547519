import { checkValue, fieldsOf, stringOf } from "@headroom/core";
import { itemsOf, type JsonObject, type Path } from "../json.ts";
import {
  callAt,
  isFromProgram,
  mediaSlots,
  resultAt,
  type ShapeReader,
  type Slot,
  textSlots,
} from "./shape.ts";

/** AI SDK messages and prompts: `tool-call` and `tool-result` parts. */
export function readAiSdk(message: JsonObject, reader: ShapeReader): void {
  for (const [index, item] of itemsOf(message.content).entries()) {
    const part = fieldsOf(item);
    const id = stringOf(part.toolCallId);
    const settings = providerSettings(part);
    if (settings.some(({ type }) => type === "compaction")) {
      reader.compaction();
    } else if (part.type === "tool-call") {
      const readByProgram = settings.some(isFromProgram);
      const rewrite = callAt(["content", index], { tool: ["toolName"], input: ["input"] });
      if (part.providerExecuted) reader.skip();
      else
        reader.call({
          id,
          tool: stringOf(part.toolName),
          input: part.input,
          readByProgram,
          rewrite,
        });
    } else if (part.type === "tool-result" && message.role === "tool" && "output" in part) {
      const output = fieldsOf(part.output);
      const isError = output.type === "error-text" || output.type === "error-json";
      // A denied call has no text of its own, and holds the user's reason.
      const isDenied = output.type === "execution-denied";
      const rewrite = resultAt(["content", index], ({ text, tool }) => ({
        ...part,
        ...(tool && { toolName: tool }),
        output: { type: isError && !tool ? "error-text" : "text", value: text },
      }));
      reader.result({
        id,
        isError,
        media:
          output.type === "content"
            ? mediaSlots(output.value, ["content", index, "output", "value"])
            : [],
        rewrite: isDenied ? undefined : rewrite,
        readByProgram: settings.some(isFromProgram),
        slots: slotsOf(output, ["content", index, "output"]),
      });
    } else if ("approvalId" in part || (part.type === "tool-result" && "output" in part)) {
      reader.skip();
    }
  }
}

/** What `providerOptions` says to each provider, whatever name the provider was given. */
export function providerSettings({ providerOptions }: JsonObject): JsonObject[] {
  return Object.values(fieldsOf(providerOptions)).map(fieldsOf);
}

/**
 * Data becomes a text output, since a provider would quote and escape a string left as `json`.
 * A provider option, which no provider reads or sends, records that it was data.
 */
function slotsOf(output: JsonObject, path: Path): Slot[] {
  const { type, value, providerOptions, ...rest } = output;
  const { headroom: mark, ...options } = fieldsOf(providerOptions);
  const valuePath = [...path, "value"];

  const pack = (text: string): JsonObject => ({
    ...output,
    type: String(type).replace("json", "text"),
    value: text,
    providerOptions: { ...options, headroom: { json: checkValue(text) } },
  });

  if (type === "json" || type === "error-json") {
    return [{ kind: "data", path, value, valuePath, boxed: false, pack }];
  }
  if (type !== "text" && type !== "error-text" && type !== "content") return [];
  if (typeof value === "string" && mark && fieldsOf(mark).json === checkValue(value)) {
    const unpack = (data: unknown): JsonObject => ({
      type: type.replace("text", "json"),
      value: data,
      ...rest,
      ...(Object.keys(options).length > 0 && { providerOptions: options }),
    });
    return [{ kind: "packed", path, text: value, pack, unpack }];
  }
  return textSlots(value, valuePath);
}
