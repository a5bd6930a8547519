import { fieldsOf, isRecord, stringOf, valueAt } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import { type Dialect, sumOf, timeOf } from "./dialect.ts";

/** pi's sessions. They are trees: a record's context is its chain of parents. */
export const pi: Dialect = {
  format: "pi",
  recognises: (record) =>
    (record.type === "session" && "id" in record && "timestamp" in record && "cwd" in record) ||
    (record.type === "message" && "parentId" in record && isRecord(record.message)) ||
    (record.type === "message" && valueAt(record, "message", "role") === "toolResult"),
  idOf: (record) => record.id,
  amend: withEarlyEdits,
  open() {
    const places = new Map<unknown, number>();
    let edited = new Set<number>();
    return (record) => {
      const { type, id, parentId, timestamp } = record;
      if (type === "session") return [{ folder: stringOf(record.cwd) }];
      const parent = parentId === null ? 0 : places.get(parentId);
      const place = places.size + 1;
      if (id !== undefined) places.set(id, place);
      if (type === "context_edit") edited.add(places.get(record.targetId) ?? 0);
      // Edits come in dozens, and take effect together with the next message.
      const cleared = type === "message" && edited.size > 0 ? edited : undefined;
      if (cleared) edited = new Set();
      const usage = fieldsOf(valueAt(record, "message", "usage"));
      const isSummary = type === "compaction" && record.fromHook !== true;
      return [
        {
          cleared,
          // A session does not say who asked for a summary, and most are pi's own doing.
          summary: isSummary ? { isAutomatic: true } : undefined,
          contextTokens: sumOf(usage.input, usage.cacheRead, usage.cacheWrite),
          place,
          time: timeOf(timestamp),
          origins: [`${id} ${timestamp}`],
          rewindTo: parent === undefined || parent === place - 1 ? undefined : parent + 1,
          compactTo:
            type === "compaction" ? (places.get(record.firstKeptEntryId) ?? Infinity) : undefined,
          prose: stringOf(record.summary),
          ...(type === "message" ? { message: record.message } : { unread: record }),
        },
      ];
    };
  },
};

/**
 * Applies each edit that came before the model's next reply, since the model saw only the edited
 * text.
 */
async function* withEarlyEdits(
  records: AsyncIterable<JsonObject> | Iterable<JsonObject>,
): AsyncGenerator<JsonObject> {
  let unsent: JsonObject[] = [];
  for await (const record of records) {
    const { type, targetId, replacement } = record;
    const at = type === "context_edit" ? unsent.findIndex(({ id }) => id === targetId) : -1;
    const target = unsent[at];
    if (target) {
      const content = valueAt(replacement, "content") ?? [];
      unsent[at] = { ...target, message: { ...fieldsOf(target.message), content } };
      unsent.push({ ...record, targetId: undefined });
    } else if (valueAt(record, "message", "role") === "assistant") {
      yield* [...unsent, record];
      unsent = [];
    } else unsent.push(record);
  }
  yield* unsent;
}
