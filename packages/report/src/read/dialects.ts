import { isObject, type JsonObject } from "../json.ts";
import { isMessage } from "./document.ts";
import type { Format } from "./passage.ts";

/** What one line of a transcript adds to a session. Most kinds of line add nothing. */
export interface Turn {
  readonly subagent?: string | undefined;
  readonly compacted?: boolean;
  readonly message?: unknown;
}

/** One host's way of writing a conversation as lines of JSON. */
export interface Dialect {
  readonly format: Format;
  recognises(record: JsonObject): boolean;
  /** Makes the reader for one file. */
  open(): (record: JsonObject) => Turn;
}

const claudeCode: Dialect = {
  format: "Claude Code",
  recognises: (record) =>
    ((record.type === "user" || record.type === "assistant") && isMessage(record.message)) ||
    (record.type === "summary" && "leafUuid" in record) ||
    record.type === "file-history-snapshot" ||
    ("isSidechain" in record && "parentUuid" in record),
  open() {
    // Older transcripts interleave subagents with no id, so each is known by its first line.
    const owners = new Map<unknown, string>();
    const subagentOf = (record: JsonObject): string | undefined => {
      // Printed with --output-format stream-json, a line names the call that started its subagent.
      if (typeof record.parent_tool_use_id === "string") return record.parent_tool_use_id;
      if (record.isSidechain !== true) return undefined;
      if (typeof record.agentId === "string") return record.agentId;
      const owner = owners.get(record.logicalParentUuid ?? record.parentUuid) ?? record.uuid;
      owners.set(record.uuid, String(owner ?? "unnamed"));
      return owners.get(record.uuid);
    };
    return (record) => ({
      subagent: subagentOf(record),
      compacted:
        /compact_boundary$/.test(String(record.subtype)) ||
        record.isCompactSummary === true ||
        isClearCommand(record.message),
      message: record.type === "user" || record.type === "assistant" ? record.message : undefined,
    });
  },
};

function isClearCommand(message: unknown): boolean {
  const content = isObject(message) ? message.content : undefined;
  return typeof content === "string" && content.startsWith("<command-name>/clear<");
}

const codex: Dialect = {
  format: "Codex",
  recognises: ({ type, payload }) =>
    isObject(payload) && (type === "session_meta" || type === "response_item"),
  open:
    () =>
    ({ type, payload }) => {
      if (type === "compacted") return { compacted: true, message: payload };
      return type === "response_item" ? { message: payload } : {};
    },
};

const messageLines: Dialect = {
  format: "messages",
  recognises: isMessage,
  open: () => (message) => ({ message }),
};

export function dialectOf(record: unknown): Dialect | undefined {
  if (!isObject(record)) return undefined;
  return [claudeCode, codex, messageLines].find((dialect) => dialect.recognises(record));
}
