import { type HistoryCall, listToolCalls } from "@headroom/messages";
import { isObject, type JsonObject } from "../json.ts";
import { type Entry, UNPAIRED_TOOL } from "./passage.ts";

const RESULT_TYPE = /^tool[_-]result$|_call_output$/;
const CALL_TYPE = /^(tool_use|tool-call|function)$|_call$/;
/** Fields that are bookkeeping, media or ciphertext, and so no measure of what a model reads. */
const NOT_PROSE =
  /^(id|type|role|status|model|usage|caller|cache_control|stop_\w+|signature|thoughtSignature|encrypted_content|data|media_type|mimeType|\w+_url|\w+_id|\w+Id)$/;
const MAX_OPEN_CALLS = 100;

/**
 * Turns messages of any provider into entries. `earlier` holds messages that were already counted,
 * but whose calls may be answered here.
 */
export function messageEntries(messages: readonly unknown[], earlier: unknown[] = []): Entry[] {
  const calls = listToolCalls([...earlier, ...messages]);
  const paired = new Set(calls.map((call) => call.id));
  const entries: Entry[] = [];
  let next = 0;
  // Marked where the summary stands if we can, so that what follows it counts as in the context.
  let isMarked = false;
  const take = ({ afterCompaction, ...call }: HistoryCall): void => {
    if (afterCompaction && !isMarked) entries.push({ kind: "compaction" });
    entries.push({ kind: "result", call });
    isMarked = false;
    next++;
  };

  for (const part of messages.flatMap(partsOf)) {
    if (isObject(part) && part.type === "compaction") {
      entries.push({ kind: "compaction" });
      isMarked = true;
    }
    if (!isObject(part) || !isResult(part)) {
      entries.push({ kind: "text", text: proseOf(part) });
      continue;
    }
    const id = idOf(part);
    const body = part.content ?? part.output;
    if (id !== undefined && !paired.has(id)) {
      const output = proseOf(body);
      if (output) entries.push({ kind: "result", call: { id, tool: UNPAIRED_TOOL, output } });
      continue;
    }
    // A result with several texts is listed once for each.
    for (
      let listed = calls[next];
      listed && (id ?? listed.id) === listed.id;
      listed = calls[next]
    ) {
      take(listed);
      const isSplit = id !== undefined && typeof body === "object";
      if (!isSplit || calls[next]?.afterCompaction) break;
    }
  }
  for (const listed of calls.slice(next)) take(listed);
  return entries;
}

/** The latest messages that hold a call with no answer yet. */
export function withOpenCalls(messages: readonly unknown[]): unknown[] {
  const open = new Map<string | undefined, unknown>();
  for (const message of messages) {
    for (const part of partsOf(message).filter(isObject)) {
      if (isResult(part)) open.delete(idOf(part));
      else if (CALL_TYPE.test(String(part.type))) open.set(idOf(part), message);
    }
  }
  return [...new Set(open.values())].slice(-MAX_OPEN_CALLS);
}

/** The strings in `value` that a model reads, one to a line. */
export function proseOf(value: unknown): string {
  const strings: string[] = [];
  const queue = [value];
  for (const item of queue) {
    if (typeof item === "string") strings.push(item);
    else if (typeof item === "object" && item !== null) {
      for (const [key, field] of Object.entries(item)) if (!NOT_PROSE.test(key)) queue.push(field);
    }
  }
  return strings.join("\n");
}

function partsOf(message: unknown): unknown[] {
  if (!isObject(message) || !("role" in message) || isResult(message)) return [message];
  return [message.content, message.parts, message.tool_calls, message.function_call].flatMap(
    (parts) => parts ?? [],
  );
}

function isResult(part: JsonObject): boolean {
  return (
    RESULT_TYPE.test(String(part.type)) ||
    (part.role === "tool" && "tool_call_id" in part) ||
    part.role === "function" ||
    isObject(part.functionResponse ?? part.function_response)
  );
}

function idOf(part: JsonObject): string | undefined {
  const id = part.tool_use_id ?? part.tool_call_id ?? part.toolCallId ?? part.call_id ?? part.id;
  return typeof id === "string" ? id : undefined;
}
