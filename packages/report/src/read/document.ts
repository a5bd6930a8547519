import type { ToolCall } from "headroom";
import { checked, isObject, type JsonObject } from "../json.ts";
import { messageEntries, proseOf } from "./message-entries.ts";
import type { Entry, Passage } from "./passage.ts";

const ROLES = /^(system|developer|user|assistant|model|tool|function)$/;

interface SessionFile {
  readonly calls: readonly ToolCall[];
  readonly compactedBefore?: readonly number[];
}

const SESSION_SCHEMA = {
  type: "object",
  properties: {
    compactedBefore: { type: "array", items: { type: "integer", minimum: 0 } },
    calls: {
      type: "array",
      items: {
        type: "object",
        required: ["tool", "output"],
        properties: {
          id: { type: "string" },
          tool: { type: "string" },
          output: { type: "string" },
          isError: { type: "boolean" },
        },
      },
    },
  },
};

/** Reads a whole JSON document. Undefined means that it is no conversation, only some data. */
export function readDocument(value: unknown): Passage | undefined {
  if (Array.isArray(value)) {
    if (isMessageList(value)) return { format: "messages", entries: messageEntries(value) };
    return value.some(isToolCall) ? readSessionFile({ calls: value }) : undefined;
  }
  if (!isObject(value)) return undefined;
  return "calls" in value && !isOtherCalls(value.calls)
    ? readSessionFile(value)
    : readRequestBody(value);
}

export function isMessage(item: unknown): item is JsonObject {
  if (!isObject(item)) return false;
  if (/_call(_output)?$/.test(String(item.type))) return "call_id" in item;
  return (
    ROLES.test(String(item.role)) && ("content" in item || "parts" in item || "tool_calls" in item)
  );
}

function isMessageList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.some(isMessage);
}

function isToolCall(item: unknown): boolean {
  return isObject(item) && "tool" in item && "output" in item;
}

/** A telephone API's reply has `calls` too, with none of our fields. */
function isOtherCalls(calls: unknown): boolean {
  const isForeign = (item: unknown): boolean =>
    isObject(item) && !("tool" in item || "input" in item || "output" in item);
  return Array.isArray(calls) && calls.length > 0 && calls.every(isForeign);
}

function readSessionFile(value: JsonObject): Passage {
  const { calls, compactedBefore } = checked<SessionFile>(SESSION_SCHEMA, value);
  const compactions = new Set(compactedBefore);
  const entries = calls.flatMap((call, index): Entry[] => [
    ...(compactions.has(index) ? [{ kind: "compaction" } as const] : []),
    { kind: "text", text: proseOf(call.input) },
    { kind: "result", call },
  ]);
  return { format: "session file", entries };
}

function readRequestBody(body: JsonObject): Passage | undefined {
  const messages = [body.messages, body.input, body.contents].find(isMessageList);
  if (!messages) return undefined;
  const prompt = proseOf([body.system, body.instructions, body.systemInstruction]);
  const text = prompt + (body.tools ? JSON.stringify(body.tools) : "");
  return { format: "messages", entries: [{ kind: "text", text }, ...messageEntries(messages)] };
}
