// Our own form of a recording: `{ calls }`, a bare list of calls, or one call to a line.
import { HeadroomError, isRecord } from "@headroom/core";
import type { ToolCall } from "headroom";
import { isSessionFile } from "../generated/validators.ts";
import type { Dialect } from "./hosts/dialect.ts";
import { proseOf } from "./message-content.ts";
import type { Entry, Recording } from "./recording.ts";
import type { SessionFile } from "./session-file-schema.ts";

/** A message may have `tool` and `output` too, but it also has a role. */
export function isToolCall(item: unknown): boolean {
  return isRecord(item) && "tool" in item && "output" in item && !("role" in item);
}

export function readSessionFile(value: unknown): Omit<Recording, "name"> {
  const { calls, compactedBefore } = checked(value);
  const compactions = new Set(compactedBefore);
  const entries = calls.map((call, index) => ({
    ...entryOf(call),
    compactTo: compactions.has(index) ? Infinity : undefined,
  }));
  return { format: "session file", entries };
}

export const callLines: Dialect = {
  format: "session file",
  recognises: isToolCall,
  open() {
    let index = 0;
    return (record) => checked({ calls: [record] }, index++).calls.map(entryOf);
  },
};

function entryOf(call: ToolCall): Entry {
  return { prose: proseOf(call.input), call };
}

/** `firstIndex` is the place of the value's first call in its file, for the error. */
function checked(value: unknown, firstIndex = 0): SessionFile {
  if (isSessionFile<SessionFile>(value)) return value;
  const { instancePath = "", message } = isSessionFile.errors?.[0] ?? {};
  const field = instancePath
    .slice(1)
    .replace(/\/(\d+)/, (_, index) => `[${firstIndex + Number(index)}]`)
    .replaceAll("/", ".");
  throw new HeadroomError("INVALID_INPUT", `${field} ${message}`);
}
