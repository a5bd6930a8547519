import { isRecord } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import { recordsOf } from "./hosts/dialect.ts";
import { dialectOf, plainMessages } from "./hosts/index.ts";
import { uiMessages } from "./hosts/ui-messages.ts";
import { proseOf } from "./message-content.ts";
import type { Recording } from "./recording.ts";
import { isToolCall, readSessionFile } from "./session-file.ts";
import { entriesOf } from "./transcript.ts";

type Conversation = Omit<Recording, "name">;

/** A list shows what it is within this many items. */
const HEAD_ITEMS = 50;

/** Reads a whole JSON document. Undefined means that it is no conversation that we know. */
export function readDocument(value: unknown): Conversation | undefined {
  if (Array.isArray(value)) {
    // A list of calls or of messages, or a transcript's lines as `jq --slurp` gathers them.
    return value.some(isToolCall) ? readSessionFile({ calls: value }) : readList(value);
  }
  if (!isRecord(value)) return undefined;
  if ("calls" in value && !isOtherCalls(value.calls)) return readSessionFile(value);
  return readRequestBody(isRecord(value.request) ? value.request : value) ?? readList([value]);
}

function readList(items: readonly unknown[]): Conversation | undefined {
  // A chat's first call may come late, and until then its messages look like any others.
  const isChat = recordsOf(items).some(uiMessages.recognises);
  const dialect = isChat ? uiMessages : dialectOf(items.slice(0, HEAD_ITEMS));
  return dialect && { format: dialect.format, entries: entriesOf(items.filter(isRecord), dialect) };
}

function readRequestBody(body: JsonObject): Conversation | undefined {
  if (recordsOf(body.messages).some(uiMessages.recognises)) {
    return readList(recordsOf(body.messages));
  }
  const messages = [body.messages, body.input, body.contents, body.history]
    .filter(Array.isArray)
    .find((list) => dialectOf(list.slice(0, HEAD_ITEMS)) === plainMessages);
  if (!messages) return undefined;
  const prompt = proseOf([body.system, body.instructions, body.systemInstruction]);
  const prose = prompt + (body.tools ? JSON.stringify(body.tools) : "");
  return { format: "messages", entries: [{ prose }, ...messages.map((message) => ({ message }))] };
}

/** A telephone API's reply has `calls` too, with none of our fields. */
function isOtherCalls(calls: unknown): boolean {
  const isForeign = (item: unknown): boolean =>
    isRecord(item) && !("tool" in item || "input" in item || "output" in item);
  return Array.isArray(calls) && calls.length > 0 && calls.every(isForeign);
}
