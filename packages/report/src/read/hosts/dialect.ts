import { isRecord } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import type { Entry, Format } from "../recording.ts";

/** One way of writing a conversation as records of JSON. */
export interface Dialect {
  readonly format: Format;
  recognises(record: JsonObject): boolean;
  /** A record's id, by which a second copy of it is skipped. */
  idOf?(record: JsonObject): unknown;
  /** For a host in whose files a later record can replace an earlier one before a model sees it. */
  amend?(records: AsyncIterable<JsonObject> | Iterable<JsonObject>): AsyncIterable<JsonObject>;
  /** Makes the reader for one recording. Most kinds of record give no entry. */
  open(): (record: JsonObject) => Entry[];
}

export function recordsOf(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** From an ISO date, or from milliseconds. */
export function timeOf(value: unknown): number | undefined {
  return new Date(typeof value === "number" ? value : String(value)).getTime() || undefined;
}

/** The total of some counts, of which any may be missing. */
export function sumOf(...values: unknown[]): number {
  return values.reduce<number>((sum, value) => sum + (Number(value) || 0), 0);
}
