import { AGENTS } from "@headroom/agents/list";
import { findFiles } from "../find-files.ts";
import type { Host } from "../recording.ts";

/** One place where a coding agent keeps transcripts, and those that are there. */
export interface TranscriptFolder {
  readonly host: Host;
  readonly path: string;
  readonly files: readonly string[];
}

/**
 * Looks where each coding agent would write, given these environment variables.
 *
 * @example
 * findTranscripts().flatMap((folder) => folder.files); // ["/home/me/.claude/projects/…", …]
 */
export function findTranscripts(
  env: Readonly<Record<string, string | undefined>> = process.env,
): TranscriptFolder[] {
  return AGENTS.flatMap((agent) =>
    agent.transcripts(env).map(({ path, pattern }) => {
      const found = findFiles([path], ".", () => {}).filter(
        (file) => !file.isSideFile && pattern.test(file.name),
      );
      return { host: agent.name, path, files: found.map(({ name }) => name) };
    }),
  );
}
