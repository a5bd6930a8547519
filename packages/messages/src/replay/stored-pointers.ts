import { isOwnReference } from "headroom";
import { type Entry, toToolCall } from "../history/entry.ts";

// A history may hold text that was compressed before it was stored, by this release or an older one.

export function isOwnPointer(entry: Parameters<typeof toToolCall>[0]): boolean {
  return entry.output.startsWith("[headroom ") && isOwnReference(toToolCall(entry));
}

export function isFormat1Pointer(entry: Entry): boolean {
  return entry.output.startsWith("[headroom v1 ") && isOwnPointer(asInFormat1(entry));
}

/** The `arrival` of the last result that has a format 1 pointer, or -1. */
export function lastFormat1Arrival(entries: readonly Entry[]): number {
  return entries
    .filter(isFormat1Pointer)
    .reduce((last, { arrival }) => Math.max(last, arrival), -1);
}

/** Format 1 counted each text as a call, in the order of the results, and knew no namespaces. */
export function inFormat1Order(entries: readonly Entry[]): Entry[] {
  return entries
    .filter(({ slot }) => slot)
    .sort((left, right) => left.arrival - right.arrival)
    .map(asInFormat1);
}

function asInFormat1(entry: Entry): Entry {
  return { ...entry, tool: entry.name, part: 0 };
}
