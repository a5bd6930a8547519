import { fieldsOf, isRecord, stringOf, valueAt } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import { LeftOut } from "../recording.ts";
import { type Dialect, recordsOf, sumOf, timeOf } from "./dialect.ts";

/** How the user messages begin that Codex adds by itself. They start no turn. */
const INJECTED = /^(<[a-z_ ]+>|# AGENTS\.md)/;

/** Codex's rollouts, as it calls its transcripts. */
export const codex: Dialect = {
  format: "Codex",
  recognises: ({ type, payload }) =>
    isRecord(payload) && (type === "session_meta" || type === "response_item"),
  idOf({ timestamp, payload }) {
    const { type, call_id: call } = fieldsOf(payload);
    return timestamp && call ? `${timestamp} ${type} ${call}` : undefined;
  },
  open() {
    // A fork copies its parent's items under new times, so they are marked with both threads' ids.
    const family: string[] = [];
    const prompts: number[] = [];
    let place = 0;
    let isInTurn = false;
    return (record) => {
      const payload = fieldsOf(record.payload);
      const time = timeOf(record.timestamp);
      place++;
      if (record.type === "session_meta") {
        family.push(
          ...[payload.id, payload.forked_from_id, payload.parent_thread_id].flatMap(
            (id) => stringOf(id) ?? [],
          ),
        );
        return [{ folder: stringOf(payload.cwd) }];
      }
      if (payload.type === "thread_rolled_back") {
        const [first] = prompts.splice(Math.max(prompts.length - Number(payload.num_turns), 0));
        return [{ rewindTo: first ?? (payload.num_turns ? 0 : undefined) }];
      }
      const origins = [...family, ...(/^\w+_[0-9a-f-]{36}$/.exec(String(payload.id)) ?? [])];
      if (record.type === "compacted") {
        const prose = stringOf(payload.message);
        const summary = { isAutomatic: isInTurn };
        return [{ place, time, origins, compactTo: Infinity, summary, prose }];
      }
      if (payload.type === "token_count") {
        const contextTokens = sumOf(valueAt(payload, "info", "last_token_usage", "input_tokens"));
        return [{ contextTokens }];
      }
      if (record.type !== "response_item") return [];
      // A rollout does not say who asked for a summary. One in the middle of a turn is automatic.
      isInTurn = payload.role !== "assistant";
      if (isPrompt(payload)) prompts.push(place);
      return [{ place, time, origins, message: payload }];
    };
  },
};

function isPrompt({ role, content }: JsonObject): boolean {
  return role === "user" && !INJECTED.test(String(recordsOf(content)[0]?.text));
}

/** What `codex exec --json` prints: each command's own output, not what the model was sent. */
export const codexEvents: Dialect = {
  format: "Codex",
  recognises: ({ type, item, thread_id: thread }) =>
    (type === "thread.started" && thread !== undefined) ||
    (type === "item.completed" && isRecord(item)),
  open() {
    throw new LeftOut(
      "the events of `codex exec --json` do not show what the model was sent. Report on the run's rollout instead: `headroom report ~/.codex/sessions`",
    );
  },
};
