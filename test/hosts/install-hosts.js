import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const PLATFORM = `${process.platform}-${process.arch}`;

/** For each command, its package, the pinned version, and the program inside the package. */
export const PINNED = {
  node: [`node-${PLATFORM}`, "22.24.0", "bin/node"],
  claude: [`@anthropic-ai/claude-code-${PLATFORM}`, "2.1.358", "claude"],
  opencode: [`opencode-${PLATFORM}`, "1.19.5", "bin/opencode"],
  pi: ["@mariozechner/pi-coding-agent", "0.73.1", "dist/cli.js"],
  codex: ["@openai/codex", "0.177.3", "bin/codex.js"],
  gemini: ["@google/gemini-cli", "0.72.0", "bundle/gemini.js"],
};

const folder = resolve(process.env.HEADROOM_HOSTS_DIR ?? join(tmpdir(), "headroom-hosts"));

/** Holds the pinned hosts and their Node, and nothing else. */
export const hostsBin = join(folder, "bin");

/** Install scripts are not run, so the two native hosts come from their platform packages. */
export function installHosts() {
  const pins = Object.values(PINNED);
  const stamp = join(hostsBin, `.${pins.map(([, version]) => version).join("_")}`);
  if (existsSync(stamp)) return;
  console.log(`Installing the hosts in ${folder} (1.4 GB, once)`);
  rmSync(hostsBin, { recursive: true, force: true });
  mkdirSync(hostsBin, { recursive: true });
  const dependencies = Object.fromEntries(pins.map(([name, version]) => [name, version]));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", folder, ...flags], { stdio: "inherit" });
  for (const [command, [name, , program]] of Object.entries(PINNED)) {
    symlinkSync(join(folder, "node_modules", name, program), join(hostsBin, command));
  }
  writeFileSync(stamp, "");
}
