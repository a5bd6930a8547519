import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { findFiles } from "../find-files.ts";
import type { Host } from "../recording.ts";

/** One place where a coding agent keeps transcripts, and those that are there. */
export interface TranscriptFolder {
  readonly host: Host;
  readonly path: string;
  readonly files: readonly string[];
}

/** Looks where each coding agent would write, given these environment variables. */
export function findTranscripts(
  env: Readonly<Record<string, string | undefined>> = process.env,
): TranscriptFolder[] {
  const home = env.HOME || homedir();
  const folder = (variable: string, usual: string): string =>
    (env[variable] || usual).replace(/^~(?=[/\\]|$)/, () => home);
  const codex = folder("CODEX_HOME", "~/.codex");
  const openCode = join(folder("XDG_DATA_HOME", "~/.local/share"), "opencode");
  const pi = join(folder("PI_CODING_AGENT_DIR", "~/.pi/agent"), "sessions");
  const places: ReadonlyArray<[Host, string, RegExp]> = [
    ["Claude Code", join(folder("CLAUDE_CONFIG_DIR", "~/.claude"), "projects"), /\.jsonl$/],
    ["Codex", join(codex, "sessions"), /\.jsonl(\.zst)?$/],
    ["Codex", join(codex, "archived_sessions"), /\.jsonl(\.zst)?$/],
    [
      "Gemini CLI",
      join(folder("GEMINI_CLI_HOME", "~"), ".gemini", "tmp"),
      /[/\\]chats[/\\](?:[^/\\]+[/\\])?[^/\\]+\.jsonl?$/,
    ],
    env.OPENCODE_DB
      ? ["OpenCode", resolve(openCode, env.OPENCODE_DB), /./]
      : ["OpenCode", openCode, /[/\\]opencode[\w.-]*\.db$/],
    ["pi", folder("PI_CODING_AGENT_SESSION_DIR", pi), /\.jsonl$/],
  ];
  return places.map(([host, path, pattern]) => {
    const found = findFiles([path], ".", () => {}).filter(
      (file) => !file.isSideFile && pattern.test(file.name),
    );
    return { host, path: join(path), files: found.map(({ name }) => name) };
  });
}
