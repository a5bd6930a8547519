import { HeadroomError, isRecord } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import { isSessionFile } from "../generated/validators.ts";
import { dialectOf, plainMessages } from "./hosts/index.ts";
import { proseOf } from "./message-content.ts";
import type { Recording, Turn } from "./recording.ts";
import type { SessionFile } from "./session-file.ts";
import { turnsOf } from "./transcript.ts";

type Conversation = Omit<Recording, "name">;

/** A list shows what it is within this many items. */
const HEAD_ITEMS = 50;

/** Reads a whole JSON document. Undefined means that it is no conversation that we know. */
export function readDocument(value: unknown): Conversation | undefined {
  if (Array.isArray(value)) {
    // A list of messages, or a transcript's lines as `jq --slurp` gathers them.
    return (
      readList(value) ?? (value.some(isToolCall) ? readSessionFile({ calls: value }) : undefined)
    );
  }
  if (!isRecord(value)) return undefined;
  if ("calls" in value && !isOtherCalls(value.calls)) return readSessionFile(value);
  return readRequestBody(isRecord(value.request) ? value.request : value) ?? readList([value]);
}

function readList(items: readonly unknown[]): Conversation | undefined {
  const dialect = dialectOf(items.slice(0, HEAD_ITEMS));
  return dialect && { format: dialect.format, turns: turnsOf(items.filter(isRecord), dialect) };
}

function readRequestBody(body: JsonObject): Conversation | undefined {
  const messages = [body.messages, body.input, body.contents, body.history]
    .filter(Array.isArray)
    .find((list) => dialectOf(list.slice(0, HEAD_ITEMS)) === plainMessages);
  if (!messages) return undefined;
  const prompt = proseOf([body.system, body.instructions, body.systemInstruction]);
  const prose = prompt + (body.tools ? JSON.stringify(body.tools) : "");
  return { format: "messages", turns: [{ prose }, ...messages.map((message) => ({ message }))] };
}

function isToolCall(item: unknown): boolean {
  return isRecord(item) && "tool" in item && "output" in item;
}

/** A telephone API's reply has `calls` too, with none of our fields. */
function isOtherCalls(calls: unknown): boolean {
  const isForeign = (item: unknown): boolean =>
    isRecord(item) && !("tool" in item || "input" in item || "output" in item);
  return Array.isArray(calls) && calls.length > 0 && calls.every(isForeign);
}

function readSessionFile(value: unknown): Conversation {
  if (!isSessionFile<SessionFile>(value)) {
    const { instancePath = "", message } = isSessionFile.errors?.[0] ?? {};
    const field = instancePath
      .slice(1)
      .replace(/\/(\d+)/g, "[$1]")
      .replaceAll("/", ".");
    throw new HeadroomError("INVALID_INPUT", `${field} ${message}`);
  }
  const compactions = new Set(value.compactedBefore);
  const turns = value.calls.map(
    (call, index): Turn => ({
      compactTo: compactions.has(index) ? Infinity : undefined,
      prose: proseOf(call.input),
      call,
    }),
  );
  return { format: "session file", turns };
}
