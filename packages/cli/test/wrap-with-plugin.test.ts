import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { environmentAt, folderWith, headroom } from "./support.ts";

/** Stands in for Claude Code, and prints what it was started with. */
const AGENT = `import { readFileSync } from "node:fs";
const args = process.argv.slice(2);
const file = args.includes("--settings") && args[args.indexOf("--settings") + 1];
const settings = file ? JSON.parse(readFileSync(file, "utf8")) : undefined;
console.log(JSON.stringify({ args, settings, baseUrl: process.env.ANTHROPIC_BASE_URL }));
process.exitCode = 3;`;
// No request is sent here, so this address is only ever compared.
const GATEWAY = "https://gateway.example/api";

async function wrap(flags, args, { files = {}, env = {} } = {}) {
  const cwd = folderWith({ "claude.mjs": AGENT, ...files });
  const line = ["wrap", ...flags, "--", process.execPath, "claude.mjs", ...args];
  const run = await headroom(line, { cwd, env: environmentAt(cwd, env) });
  return { ...run, seen: run.stdout && JSON.parse(run.stdout) };
}

it("wrap gives Claude Code a plugin that has the run's options and outlasts it, and no proxy", async () => {
  const files = { "headroom.config.json": '{ "exclude": ["Web*"], }' };
  const env = { ANTHROPIC_BASE_URL: GATEWAY };
  const { seen, status, stderr } = await wrap(["--budget", "9000"], ["-p", "hi"], { files, env });
  expect(status).toBe(3);
  expect(seen).toEqual({
    args: [expect.stringMatching(/^--plugin-dir=/), "-p", "hi"],
    baseUrl: GATEWAY,
  });
  const script = readFileSync(join(seen.args[0].split("=")[1], "hooks/register.js"), "utf8");
  expect(script.split("\n")[0]).toBe('const HEADROOM_RUN = {"exclude":["Web*"],"budget":9000};');
  expect(stderr).toContain("no tool result went through the plugin");
});

it("wrap --upstream sets Claude Code's own base URL, and keeps the user's --settings", async () => {
  const own = JSON.stringify({ model: "m", env: { A: "b" } });
  const { seen } = await wrap(["--upstream", GATEWAY], [`--settings=${own}`]);
  expect(seen.settings).toEqual({ model: "m", env: { A: "b", ANTHROPIC_BASE_URL: GATEWAY } });
});

it("wrap refuses a --budget that cannot work, and warns of one in the config", async () => {
  const files = { ".claude/settings.json": { autoCompactEnabled: false } };
  const stderr = expect.stringContaining("auto-compact");
  expect(await wrap(["--budget", "9"], [], { files })).toMatchObject({
    status: 2,
    stdout: "",
    stderr,
  });
  files["headroom.config.json"] = { budget: 9 };
  expect(await wrap([], [], { files })).toMatchObject({ status: 3, stderr });
});

it("wrap says so when Claude Code will run no mod, and starts it as asked", async () => {
  const { seen, stderr } = await wrap([], ["--safe-mode"]);
  expect(seen.args).toEqual(["--safe-mode"]);
  expect(stderr).toContain("runs without Headroom");
});
