import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const PLATFORM = `${process.platform}-${process.arch}`;

/** For each host: its package, the pinned version, and the program inside the package. */
export const PINNED = {
  node: [`node-${PLATFORM}`, "22.24.0", "bin/node"],
  claude: [`@anthropic-ai/claude-code-${PLATFORM}`, "2.1.358", "claude"],
  opencode: [`@opencode/cli-${PLATFORM}`, "2.2.5", "bin/opencode"],
  opencode1: [`opencode-${PLATFORM}`, "1.19.6", "bin/opencode"],
  pi: ["@earendil-works/pi-coding-agent", "1.11.0", "dist/bundle/cli.js"],
  codex: ["@openai/codex", "0.177.4", "bin/codex.js"],
  gemini: ["@google/gemini-cli", "0.72.0", "bundle/gemini.js"],
};

const folder = resolve(process.env.HEADROOM_HOSTS_DIR ?? join(tmpdir(), "headroom-hosts"));

/** Both majors of OpenCode have the same command, so each host has a folder of its own. */
const binOf = (name) => join(folder, "bin", name);

/** The command that starts a host, which is also Headroom's name for it. */
export const commandOf = (name) => name.replace(/\d+$/, "");

/** A PATH with this host, the Node that it needs, and the system's own tools. */
export const pathOf = (name) => `${binOf(name)}:${binOf("node")}:/usr/bin:/bin`;

/** Install scripts are not run, so the native hosts come from their platform packages. */
export function installHosts() {
  const pins = Object.values(PINNED);
  const stamp = binOf(`.${pins.map(([, version]) => version).join("_")}`);
  if (existsSync(stamp)) return;
  console.log(`Installing the hosts in ${folder} (1.7 GB, once)`);
  rmSync(join(folder, "bin"), { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const dependencies = Object.fromEntries(pins.map(([name, version]) => [name, version]));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", folder, ...flags], { stdio: "inherit" });
  for (const [name, [source, , program]] of Object.entries(PINNED)) {
    mkdirSync(binOf(name), { recursive: true });
    symlinkSync(join(folder, "node_modules", source, program), join(binOf(name), commandOf(name)));
  }
  writeFileSync(stamp, "");
}

/** A folder of real code that stays the same from run to run: the pinned pi's own. */
export const REAL_CODE = join(folder, "node_modules", PINNED.pi[0], "dist", "core");
