import { join } from "node:path";
import type { Environment } from "../config/index.ts";
import { folderFrom } from "../launch/folders.ts";

/** Where OpenCode keeps its database of sessions. */
export function dataFolder(env: Environment): string {
  return join(folderFrom(env, "XDG_DATA_HOME", "~/.local/share"), "opencode");
}

/** The way back to a session's results that needs no plugin. */
export function originalsOf(sessionId: string, major: 1 | 2): string {
  return `the output of \`opencode ${major === 1 ? "" : "session "}export ${sessionId}\``;
}
