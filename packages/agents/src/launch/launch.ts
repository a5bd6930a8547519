import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Agent, Launch } from "../agent.ts";
import { userEnvironment } from "../config/node.ts";
import { writeRunCopy } from "../install/plugin-files.ts";

/**
 * What an agent's `start` is given, for a run in this process's folder and environment.
 *
 * @example
 * agent.start(launchOf(agent, { args: ["-c"], config: { budget: 40_000 }, upstream: undefined }));
 */
export function launchOf(
  agent: Agent,
  asked: Pick<Launch, "args" | "config" | "upstream">,
): Launch {
  return {
    ...asked,
    env: userEnvironment(),
    cwd: process.cwd(),
    writeFile(name, text) {
      const folder = mkdtempSync(join(tmpdir(), "headroom-wrap-"));
      process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
      writeFileSync(join(folder, name), text, { mode: 0o600 });
      return join(folder, name);
    },
    writePlugin: (layout) => writeRunCopy(agent, layout, asked.config),
  };
}
