import { fieldsOf, stringOf, valueAt } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import { isMessage } from "../message-content.ts";
import type { Entry } from "../recording.ts";
import { type Dialect, recordsOf, sumOf, timeOf } from "./dialect.ts";

/** Claude Code's transcripts, and what it prints with `--output-format stream-json`. */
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
    const loops = new Map<string | undefined, Compactions>();
    let isLinked = false;
    return (record) => {
      const { uuid, parentUuid, timestamp } = record;
      if (uuid === undefined && !isSpoken(record) && !isBoundary(record)) return [];
      const parent = isLinked && parentUuid === null ? 0 : places.get(parentUuid);
      const place = places.size + 1;
      if (uuid !== undefined) places.set(uuid, place);
      isLinked ||= parent !== undefined;
      const subagent = subagentOf(record);
      const compactions = loops.get(subagent) ?? new Compactions();
      loops.set(subagent, compactions);
      const usage = fieldsOf(valueAt(record, "message", "usage"));
      return [
        {
          subagent,
          folder: stringOf(record.cwd),
          time: timeOf(timestamp),
          place,
          ...compactions.read(record),
          contextTokens: sumOf(
            usage.input_tokens,
            usage.cache_creation_input_tokens,
            usage.cache_read_input_tokens,
          ),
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

function isBoundary({ subtype }: JsonObject): boolean {
  return /compact_boundary$/.test(String(subtype));
}

/**
 * Follows the compactions of one agent or subagent. The message after a boundary tells whose it is:
 * the host writes its summary there, and Headroom's plugin writes the conversation again.
 */
class Compactions {
  /** The details of a boundary that no message has followed yet. */
  #boundary: JsonObject | undefined;
  #boundaries = 0;
  /** For each call, how many boundaries came before its result. */
  readonly #answered = new Map<unknown, number>();

  read(record: JsonObject): Pick<Entry, "compactTo" | "summary" | "isCopy"> {
    if (isBoundary(record)) {
      this.#boundary = fieldsOf(record.compactMetadata ?? record.compact_metadata);
      this.#boundaries++;
    }
    if (!isSpoken(record)) return {};
    const boundary = this.#boundary;
    this.#boundary = undefined;
    const content = valueAt(record, "message", "content");
    const ids = recordsOf(content).flatMap((block) => block.tool_use_id ?? []);
    for (const id of ids) if (!this.#answered.has(id)) this.#answered.set(id, this.#boundaries);
    const isCopy = ids.some((id) => this.#answered.get(id) !== this.#boundaries);

    if (record.isCompactSummary === true) {
      const seconds = sumOf(boundary?.durationMs) / 1000 || undefined;
      return {
        compactTo: Infinity,
        summary: { isAutomatic: boundary?.trigger === "auto", seconds },
      };
    }
    const isClear = stringOf(content)?.startsWith("<command-name>/clear<");
    return { compactTo: boundary || isClear ? Infinity : undefined, isCopy };
  }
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
