import type { ToolCall } from "headroom";
import { type ReadOptions, readWindows } from "./read-windows.ts";
import type { Format } from "./recording.ts";

export interface RecordedSession {
  /** The file's path, followed by the subagent's id if the session is a subagent's. */
  readonly name: string;
  readonly format: Format;
  readonly calls: ToolCall[];
  /** The calls, counted from 0, before which earlier results left the context. */
  readonly compactedBefore: number[];
}

/**
 * Reads files and folders into memory. Sessions without a tool result are left out.
 *
 * @example
 * const [{ calls }] = await readSessions(["chat.json"]); // calls: [{ tool, input, output }, …]
 */
export async function readSessions(
  paths: readonly string[],
  options: ReadOptions = {},
): Promise<RecordedSession[]> {
  const sessions = new Map<string, RecordedSession>();
  for await (const { session: source, after, items } of readWindows(paths, options)) {
    const { name, format } = source;
    const session = sessions.get(name) ?? { name, format, calls: [], compactedBefore: [] };
    sessions.set(name, session);
    const { calls, compactedBefore } = session;
    if (after !== "full" && calls.length > (compactedBefore.at(-1) ?? 0))
      compactedBefore.push(calls.length);
    for (const { call, counts } of items) if (call && counts) calls.push(call);
  }
  return [...sessions.values()].filter(({ calls }) => calls.length > 0);
}
