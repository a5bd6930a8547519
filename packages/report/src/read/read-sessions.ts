import { HeadroomError, type ToolCall } from "headroom";
import { findFiles } from "./find-files.ts";
import { type Format, type Problem, sessionName } from "./passage.ts";
import { readFile } from "./read-file.ts";

export interface RecordedSession {
  /** The file's path, followed by the subagent's id if the session is a subagent's. */
  readonly name: string;
  readonly format: Format;
  readonly calls: ToolCall[];
  /** The calls, counted from 0, before which earlier results left the context. */
  readonly compactedBefore: number[];
}

export interface ReadOptions {
  /** What relative paths start from. Default: the current folder. */
  readonly cwd?: string;
  /** Hears of each file or line that was skipped. By default an error throws. */
  readonly onProblem?: (problem: Problem) => void;
}

export function throwErrors({ message, isError }: Problem): void {
  if (isError) throw new HeadroomError("INVALID_INPUT", message);
}

/** Reads files and folders into memory. Sessions without a tool result are left out. */
export async function readSessions(
  paths: readonly string[],
  { cwd = ".", onProblem = throwErrors }: ReadOptions = {},
): Promise<RecordedSession[]> {
  const sessions = new Map<string, RecordedSession>();
  for (const file of findFiles(paths, cwd, onProblem)) {
    for await (const passage of readFile(file, { onProblem })) {
      const { format, entries } = passage;
      const name = sessionName(file.name, passage);
      const session = sessions.get(name) ?? { name, format, calls: [], compactedBefore: [] };
      sessions.set(name, session);
      const { calls, compactedBefore } = session;
      for (const entry of entries) {
        if (entry.kind === "result") calls.push(entry.call);
        else if (entry.kind === "compaction" && calls.length > (compactedBefore.at(-1) ?? 0)) {
          compactedBefore.push(calls.length);
        }
      }
    }
  }
  return [...sessions.values()].filter(({ calls }) => calls.length > 0);
}
