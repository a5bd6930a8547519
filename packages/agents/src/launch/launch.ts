import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";
import type { Agent, Launch } from "../agent.ts";
import { userEnvironment } from "../config/node.ts";
import { writeRunCopy } from "../install/plugin-files.ts";

/**
 * What an agent's `start` is given, for a run in this process's folder and environment. `command` is
 * what comes before the agent's arguments.
 *
 * @example
 * agent.start(launchOf(agent, { args: ["-c"], config: { budget: 40_000 }, upstream: undefined }));
 */
export function launchOf(
  agent: Agent,
  asked: Pick<Launch, "args" | "config" | "upstream">,
  command: readonly string[] = [agent.command],
): Launch {
  return {
    ...asked,
    env: userEnvironment(),
    cwd: process.cwd(),
    version() {
      const [program = "", ...args] = [...command, "--version"];
      return /\d+\.\d+\.\d+/.exec(spawn.sync(program, args, { encoding: "utf8" }).stdout)?.[0];
    },
    writeFile(name, text) {
      const folder = mkdtempSync(join(tmpdir(), "headroom-wrap-"));
      process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
      writeFileSync(join(folder, name), text, { mode: 0o600 });
      return join(folder, name);
    },
    writePlugin: (layout) => writeRunCopy(agent, layout, asked.config),
  };
}
