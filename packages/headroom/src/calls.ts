import { HeadroomError } from "@headroom/core";
import type { ToolCall } from "@headroom/types";

export function checkedCall(call: ToolCall): ToolCall {
  for (const field of ["tool", "output"] as const) {
    if (typeof call?.[field] === "string") continue;
    throw new HeadroomError(
      "INVALID_INPUT",
      `A call's "${field}" must be a string, not ${typeof call?.[field]}.`,
    );
  }
  return call;
}

/** Copies, so that the caller is free to change its own while they wait their turn. */
export function checkedCalls(calls: readonly ToolCall[], taker: string): ToolCall[] {
  if (Array.isArray(calls)) return calls.map((call) => ({ ...checkedCall(call) }));
  throw new HeadroomError("INVALID_INPUT", `${taker} takes an array of calls.`);
}
