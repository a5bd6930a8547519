import { checkValue } from "@headroom/core";
import { isOwnReference, type ToolCall } from "headroom";
import type { Call } from "./history/pair-calls.ts";
import { type Part, parseInput, type Result, toToolCalls } from "./history/result.ts";

/* How to read what earlier releases wrote, and users may have stored. None of it is written now. */

export function hasFormat1Pointer(result: Result): boolean {
  if (!result.parts.some(({ text, compressed = text }) => compressed.startsWith("[headroom v1 "))) {
    return false;
  }
  return toToolCalls(result).some((call) => isOwnReference(asInFormat1(call, result)));
}

/** The `arrival` of the last result that has a format 1 pointer, or -1. */
export function lastFormat1Arrival(results: readonly Result[]): number {
  return results
    .filter(hasFormat1Pointer)
    .reduce((last, { arrival }) => Math.max(last, arrival), -1);
}

/** Format 1 counted only texts, in the order in which they arrived. */
export function inFormat1Order(results: readonly Result[]): Result[] {
  return results
    .filter(({ parts }) => parts.length > 0)
    .sort((left, right) => left.arrival - right.arrival);
}

/** Format 1 took each text for a call of its own, and knew no namespaces. */
export function asInFormat1({ part: _, ...call }: ToolCall, result: Result): ToolCall {
  return { ...call, tool: result.call.name };
}

/** Format 2 gave each text of a result its own stub, with this id. */
export function format2IdOf({ text, content = text }: Part): string {
  return `aside-${checkValue(JSON.stringify(content))}${checkValue(content).slice(-6)}`;
}

/** What the check value of a format 2 stub says of its call. */
export function format2KeyOf({ tool, input }: Call): string {
  return JSON.stringify([tool, input && parseInput(input)]);
}
