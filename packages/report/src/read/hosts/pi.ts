import { isRecord, valueAt } from "@headroom/core";
import { type Dialect, stringOf, timeOf } from "./dialect.ts";

/** Its sessions, which are trees: an entry's context is its chain of parents. */
export const pi: Dialect = {
  format: "pi",
  recognises: (record) =>
    (record.type === "session" && "id" in record && "timestamp" in record && "cwd" in record) ||
    (record.type === "message" && "parentId" in record && isRecord(record.message)) ||
    (record.type === "message" && valueAt(record, "message", "role") === "toolResult"),
  idOf: (record) => record.id,
  open() {
    const places = new Map<unknown, number>();
    return (record) => {
      const { type, id, parentId, timestamp } = record;
      if (type === "session") return [{ folder: stringOf(record.cwd) }];
      const parent = parentId === null ? 0 : places.get(parentId);
      const place = places.size + 1;
      if (id !== undefined) places.set(id, place);
      return [
        {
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
