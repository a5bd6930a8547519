import { valueAt } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import { isMessage } from "../message-content.ts";
import { type Dialect, recordsOf, stringOf, timeOf } from "./dialect.ts";

/** Its transcripts, and what it prints with `--output-format stream-json`. */
export const claudeCode: Dialect = {
  format: "Claude Code",
  recognises: (record) =>
    (isSpoken(record) && isMessage(record.message)) ||
    (record.type === "summary" && "leafUuid" in record) ||
    record.type === "file-history-snapshot" ||
    record.type === "queue-operation" ||
    ("isSidechain" in record && "parentUuid" in record),
  idOf: (record) => record.uuid,
  open() {
    const subagentOf = subagentFinder();
    const places = new Map<unknown, number>();
    let isLinked = false;
    return (record) => {
      const { uuid, parentUuid, timestamp } = record;
      if (uuid === undefined && !isSpoken(record) && !empties(record)) return [];
      const parent = isLinked && parentUuid === null ? 0 : places.get(parentUuid);
      const place = places.size + 1;
      if (uuid !== undefined) places.set(uuid, place);
      isLinked ||= parent !== undefined;
      return [
        {
          subagent: subagentOf(record),
          folder: stringOf(record.cwd),
          time: timeOf(timestamp),
          place,
          compactTo: empties(record) ? Infinity : undefined,
          // Parallel calls branch too, so only a prompt's parent shows that the user went back.
          rewindTo: isPrompt(record) && parent !== undefined ? parent + 1 : undefined,
          ...(isSpoken(record) ? { message: record.message } : { unread: record.message }),
          origins: uuid === undefined ? undefined : [`${uuid} ${timestamp}`],
        },
      ];
    };
  },
};

function isSpoken({ type }: JsonObject): boolean {
  return type === "user" || type === "assistant";
}

function isPrompt({ type, message, isMeta }: JsonObject): boolean {
  const blocks = recordsOf(valueAt(message, "content"));
  return type === "user" && !isMeta && !blocks.some((block) => block.type === "tool_result");
}

function empties({ subtype, isCompactSummary, message }: JsonObject): boolean {
  const isClear = stringOf(valueAt(message, "content"))?.startsWith("<command-name>/clear<");
  return /compact_boundary$/.test(String(subtype)) || isCompactSummary === true || isClear === true;
}

function subagentFinder(): (record: JsonObject) => string | undefined {
  // Older transcripts interleave subagents with no id, so each is known by its first line.
  const owners = new Map<unknown, string>();
  return (record) => {
    // In stream-json, a line names the call that started its subagent.
    if (typeof record.parent_tool_use_id === "string") return record.parent_tool_use_id;
    if (record.isSidechain !== true) return undefined;
    if (typeof record.agentId === "string") return record.agentId;
    const owner = owners.get(record.logicalParentUuid ?? record.parentUuid) ?? record.uuid;
    owners.set(record.uuid, String(owner ?? "unnamed"));
    return owners.get(record.uuid);
  };
}
