// A call on its way in: it is checked, copied and redacted before anything else sees it.
import { HeadroomError } from "@headroom/core";
import type { ToolCall } from "@headroom/types";

/** Gives the output to use in the place of the call's own. */
export type Redact = (call: ToolCall) => string | Promise<string>;

/**
 * Checks a call and copies it, so that the caller may change the object while the call is queued.
 */
export function checkedCall(call: ToolCall): ToolCall {
  for (const field of ["tool", "output"] as const) {
    if (typeof call?.[field] === "string") continue;
    throw new HeadroomError(
      "INVALID_INPUT",
      `A call's "${field}" must be a string, not ${typeof call?.[field]}.`,
    );
  }
  return { ...call };
}

export function checkedCalls(calls: readonly ToolCall[], receiver: string): ToolCall[] {
  if (Array.isArray(calls)) return calls.map(checkedCall);
  throw new HeadroomError("INVALID_INPUT", `${receiver} takes an array of calls.`);
}

/**
 * What `redact` makes of a call's output. If it fails, this throws `REDACT_FAILED` and nothing may
 * be sent. The message leaves out what `redact` threw, which could quote the secret.
 *
 * @example
 * await redactedOutput(call, ({ output }) => output.replace(/sk-\w+/g, "[key]"));
 */
export async function redactedOutput(call: ToolCall, redact: Redact | undefined): Promise<string> {
  if (!redact) return call.output;
  const failure = (what: string, options?: ErrorOptions): HeadroomError =>
    new HeadroomError(
      "REDACT_FAILED",
      `"redact" ${what} for a result of ${call.tool || "an unknown tool"}, so nothing is sent.`,
      options,
    );
  let output: unknown;
  try {
    output = await redact({ ...call });
  } catch (cause) {
    throw failure("threw", { cause });
  }
  if (typeof output !== "string") throw failure("returned no string");
  return output;
}
