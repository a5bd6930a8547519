import { isRecord, valueAt } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import type { Turn } from "../recording.ts";
import { type Dialect, fieldsOf, recordsOf, stringOf, timeOf } from "./dialect.ts";

/** Its messages, from its database or in what `opencode export` prints. */
export const openCode: Dialect = {
  format: "OpenCode",
  recognises: (record) =>
    isStoredMessage(record) || recordsOf(record.messages).some(isStoredMessage),
  open() {
    /** OpenCode clears old results, and notes on each when it did. */
    let toClear: Array<{ readonly place: number; readonly time: number }> = [];
    let place = 0;
    const read = (message: JsonObject): Turn[] => {
      const info = fieldsOf(message.info);
      const parts = recordsOf(message.parts);
      const tools = parts.filter((part) => part.type === "tool");
      const time = timeOf(valueAt(info, "time", "created")) ?? 0;
      const cleared = toClear.findLast((result) => result.time <= time);
      toClear = toClear.filter((result) => result.time > time);
      place++;
      for (const tool of tools) {
        const clearedAt = timeOf(valueAt(tool, "state", "time", "compacted"));
        if (clearedAt) toClear.push({ place, time: clearedAt });
      }
      // A fork's messages have new ids, but the old times.
      const step = { place, time: time || undefined, origins: [`OpenCode ${time}`] };
      const texts = parts.filter(
        ({ type, ignored }) => (type === "text" || type === "reasoning") && !ignored,
      );
      const said = texts.map(({ text }) => ({ type: "text", text }));
      return [
        {
          ...step,
          folder: stringOf(valueAt(info, "path", "cwd")),
          compactTo: info.summary === true ? Infinity : cleared && cleared.place + 1,
          message: { role: info.role, content: [...said, ...tools.map(useOf)] },
        },
        { ...step, message: { role: "user", content: tools.flatMap(resultOf) } },
      ];
    };
    return (record) =>
      (isStoredMessage(record) ? [record] : recordsOf(record.messages)).flatMap(read);
  },
};

function isStoredMessage({ info, parts }: JsonObject): boolean {
  return isRecord(info) && "role" in info && Array.isArray(parts);
}

function useOf({ callID, tool, state }: JsonObject): JsonObject {
  return { type: "tool_use", id: callID, name: tool, input: valueAt(state, "input") };
}

function resultOf({ callID, state }: JsonObject): JsonObject[] {
  const { status, output, error, metadata } = fieldsOf(state);
  const partial =
    valueAt(metadata, "interrupted") === true ? valueAt(metadata, "output") : undefined;
  const content = status === "error" ? (partial ?? error) : output;
  if (content === undefined) return [];
  return [{ type: "tool_result", tool_use_id: callID, content, is_error: status === "error" }];
}
