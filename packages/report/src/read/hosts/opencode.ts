import { fieldsOf, isRecord, stringOf, valueAt } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import type { Entry } from "../recording.ts";
import { type Dialect, recordsOf, sumOf, timeOf } from "./dialect.ts";

/** OpenCode 1's messages, from its database or in what `opencode export` prints. */
export const openCode: Dialect = {
  format: "OpenCode",
  recognises: (record) =>
    isStoredMessage(record) || recordsOf(record.messages).some(isStoredMessage),
  open() {
    /** OpenCode clears old results, and notes on each when it did. */
    let toClear: Array<{ readonly place: number; readonly time: number }> = [];
    let place = 0;
    let isAutomatic = false;
    const read = (message: JsonObject): Entry[] => {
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
      const said = texts.map(blockOf);
      const request = parts.find((part) => part.type === "compaction");
      if (request) isAutomatic = request.auto === true;
      const seconds = (Number(valueAt(info, "time", "completed")) - time) / 1000 || undefined;
      return [
        {
          ...step,
          folder: stringOf(valueAt(info, "path", "cwd")),
          compactTo: info.summary === true ? Infinity : cleared && cleared.place + 1,
          ...(info.summary === true
            ? { summary: { isAutomatic, seconds } }
            : { contextTokens: inputTokensOf(info) }),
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

function hasText({ text }: JsonObject): boolean {
  return typeof text === "string";
}

function blockOf({ type, text }: JsonObject): JsonObject {
  return type === "reasoning" ? { type: "thinking", thinking: text } : { type: "text", text };
}

function inputTokensOf({ tokens }: JsonObject): number {
  const { input, cache } = fieldsOf(tokens);
  return sumOf(input, valueAt(cache, "read"), valueAt(cache, "write"));
}

/** OpenCode 2's messages, from its database or its export. Each holds its calls and their results. */
export const openCode2: Dialect = {
  format: "OpenCode",
  recognises: (record) => isRow(record) || recordsOf(record.messages).some(isRow),
  open() {
    let place = 0;
    return (record) => {
      const folder = stringOf(valueAt(record, "info", "location", "directory"));
      const rows = "info" in record ? recordsOf(record.messages) : [record];
      return [{ folder }, ...rows.flatMap((row) => entriesOfRow(row, ++place))];
    };
  },
};

function isRow({ id, type, time }: JsonObject): boolean {
  const isSpoken = type === "user" || type === "assistant";
  return isSpoken && String(id).startsWith("msg_") && valueAt(time, "created") !== undefined;
}

function entriesOfRow(row: JsonObject, place: number): Entry[] {
  const { type, text, status, reason, summary } = row;
  const time = timeOf(valueAt(row, "time", "created"));
  const step = { place, time, origins: [`OpenCode ${time}`] };
  if (type === "compaction") {
    if (status !== "completed") return [];
    const isOurs = valueAt(row, "metadata", "headroom") !== undefined;
    const byHost = isOurs ? undefined : { isAutomatic: reason === "auto" };
    return [{ ...step, compactTo: Infinity, summary: byHost, prose: stringOf(summary) }];
  }
  if (type !== "assistant") {
    return typeof text === "string" ? [{ ...step, message: { role: "user", content: text } }] : [];
  }
  const parts = recordsOf(row.content);
  // The provider ran a tool that is marked `executed`, so no plugin sees its result.
  const tools = parts.filter((part) => part.type === "tool" && part.executed !== true);
  const said = parts.filter(hasText).map(blockOf);
  const uses = tools.map(({ id, name, state }) => useOf({ callID: id, tool: name, state }));
  const results = tools.flatMap(({ id, state }) => {
    const { status, content, error } = fieldsOf(state);
    const output = content && recordsOf(content).filter(hasText).map(blockOf);
    const outcome = { status, output, error: valueAt(error, "message") };
    return resultOf({ callID: id, state: outcome });
  });
  const message = { role: "assistant", content: [...said, ...uses] };
  return [
    { ...step, contextTokens: inputTokensOf(row), message },
    { ...step, message: { role: "user", content: results } },
  ];
}
