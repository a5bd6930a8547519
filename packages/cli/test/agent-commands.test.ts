import { spawn } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, finish, folderWith } from "./support.ts";

const SETTINGS = {
  claude: ".claude/settings.json",
  opencode: ".config/opencode/opencode.jsonc",
  pi: ".pi/agent/settings.json",
};
const SCRIPTS = {
  claude: ".claude/skills/headroom/hooks/register.js",
  opencode: ".config/opencode/plugins/headroom.js",
  pi: ".pi/agent/extensions/headroom/index.js",
};
const VERSIONS = { claude: "2.1.358 (Claude Code)", opencode: "1.19.5", pi: "1.11.0" };
const USERS_SETTINGS = '\uFEFF{\r\n  // mine\r\n  "theme": "dark", /* too */\r\n}\r\n';

/** A home with these files, and a PATH with nothing but stand-ins that print these versions. */
function machine(files = {}, versions = VERSIONS, moreEnv = () => ({})) {
  const home = folderWith(files);
  const scripts = Object.entries(versions).map(([name, version]) => [
    name,
    `#!/bin/sh\necho "${version}" ${name === "pi" ? ">&2" : ""}\n`,
  ]);
  const bin = folderWith(Object.fromEntries(scripts));
  for (const [name] of scripts) chmodSync(join(bin, name), 0o755);
  const env = { HOME: home, PATH: bin, TZ: "UTC", ...moreEnv(home) };
  return {
    home,
    run: (...args) => finish(spawn(process.execPath, [BIN, ...args], { cwd: home, env })),
    files: () =>
      Object.fromEntries(
        readdirSync(home, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => join(entry.parentPath, entry.name))
          .map((path) => [relative(home, path), readFileSync(path, "utf8")]),
      ),
  };
}

describe.concurrent.each(Object.keys(SETTINGS))("install and uninstall %s", (agent) => {
  it("say what they change, can be run twice, and leave the rest as it was", async () => {
    const neighbour = SCRIPTS[agent].replace("headroom", "other");
    const { home, run, files } = machine({ [SETTINGS[agent]]: USERS_SETTINGS, [neighbour]: "1" });
    const before = files();

    const first = await run("install", agent);
    const installed = files();
    expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/under way/) });
    expect(installed).toMatchObject(before);
    const added = Object.keys(installed).filter((name) => !(name in before));
    expect(added).toContain(SCRIPTS[agent]);
    for (const name of added) expect(first.stdout).toContain(join(home, name));
    // Nothing leads back to the package, which may move.
    expect(Object.values(installed).join()).not.toContain(join(BIN, "../../.."));

    expect((await run("install", agent)).stdout).toMatch(/already installed/);
    expect(files()).toEqual(installed);

    expect((await run("uninstall", agent)).stdout).toMatch(/removed .*\nConversations under way/);
    expect(files()).toEqual(before);
    expect(await run("uninstall", agent)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/not installed/),
    });
  });

  it.each([
    ["settings that do not parse", { [SETTINGS[agent]]: '{\n"a": 1\n"b"}' }, {}, /json.*line 3/],
    ["a host that is too old", {}, { [agent]: "0.9.0" }, /0\.9\.0 is too old/],
    ["another's plugin of the same name", { [SCRIPTS[agent]]: "theirs" }, {}, /not written by/],
  ])("changes nothing for %s", async (_, given, versions, message) => {
    const { run, files } = machine(given, { ...VERSIONS, ...versions });
    expect(await run("install", agent)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
    expect(files()).toEqual(given);
  });
});

describe.concurrent("install", () => {
  it("upgrades another version's plugin, and warns of conversations under way", async () => {
    const { home, run, files } = machine();
    await run("install", "pi");
    const current = files();
    writeFileSync(join(home, SCRIPTS.pi), `${current[SCRIPTS.pi].split("\n")[0]}\nolder`);
    expect((await run("status")).stdout).toMatch(/pi: .*"headroom install pi" renews it/);
    expect((await run("install", "pi")).stdout).toMatch(/upgraded[\s\S]*signed thinking/);
    expect(files()).toEqual(current);
  });

  it.each([
    ["claude", "CLAUDE_CONFIG_DIR", "elsewhere/skills/headroom/hooks/register.js"],
    ["opencode", "XDG_CONFIG_HOME", "elsewhere/opencode/plugins/headroom.js"],
    ["pi", "PI_CODING_AGENT_DIR", "elsewhere/extensions/headroom/index.js"],
  ])("follows %s's %s, also where the agent is not on the PATH", async (agent, name, script) => {
    const { run, files } = machine({}, {}, (home) => ({ [name]: join(home, "elsewhere") }));
    expect((await run("install", agent)).stdout).toMatch(/not on the PATH/);
    expect(Object.keys(files())).toContain(script);
  });

  it.each([
    ["codex", /headroom wrap -- codex/],
    ["gemini", /headroom wrap -- gemini/],
    ["constructor", /unknown agent "constructor".*claude, opencode, pi/],
  ])("has no plugin for %s", async (agent, message) => {
    const { run, files } = machine();
    expect(await run("install", agent)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(files()).toEqual({});
  });

  it.each(["claude", "pi"])(
    "uninstall %s spares the user's file in the plugin's folder",
    async (agent) => {
      const { home, run, files } = machine();
      await run("install", agent);
      const notes = join(SCRIPTS[agent], "../notes.md");
      writeFileSync(join(home, notes), "mine");
      await run("uninstall", agent);
      expect(files()).toEqual({ [notes]: "mine" });
      expect((await run("install", agent)).status).toBe(0);
    },
  );

  it("uninstall spares another's plugin of the same name", async () => {
    const given = { [SCRIPTS.opencode]: "theirs" };
    const { run, files } = machine(given);
    await run("uninstall", "opencode");
    expect(files()).toEqual(given);
  });
});

describe.concurrent("status", () => {
  it("says for each agent whether it is found, whether Headroom is on, and when it worked", async () => {
    const counts = { tool: "Read", tokensBefore: 9, tokensAfter: 5, tokensWithheld: 0 };
    const record = [
      { at: Date.UTC(2026, 0, 2, 3, 4), agent: "claude", via: "plugin", ...counts },
      { at: Date.UTC(2026, 0, 1), agent: "claude", via: "wrap", ...counts },
      { at: Date.UTC(2026, 5, 6), agent: "codex", via: "wrap", ...counts },
    ];
    const { run } = machine({
      ".local/state/headroom/savings-1.jsonl": record
        .map((entry) => JSON.stringify(entry))
        .join("\n"),
    });
    await run("install", "claude");
    const rows = (await run("status")).stdout.trimEnd().split("\n");
    expect(rows.slice(1).map((row) => row.split(/ {2,}/))).toEqual([
      ["claude", "2.1.358", "on", "2026-01-02 03:04, by plugin"],
      ["opencode", "1.19.5", "off (headroom install opencode)", "never"],
      ["pi", "1.11.0", "off (headroom install pi)", "never"],
      ["codex", "not found", "only under headroom wrap", "2026-06-06 00:00, by wrap"],
      ["gemini", "not found", "only under headroom wrap", "never"],
    ]);
  });

  it.each([
    [
      "a major version that it was not written for",
      {},
      { claude: "3.0.0" },
      {},
      "untried",
      /not written for version 3/,
    ],
    [
      "a config that turns it off",
      { "headroom.config.json": '{"enabled": false,}' },
      {},
      {},
      "off",
      /"enabled": false/,
    ],
    [
      "a version that cannot compact",
      {},
      { claude: "2.1.300" },
      {},
      "on",
      /only compresses.*2\.1\.326/,
    ],
    ["HEADROOM=off", {}, {}, { HEADROOM: "off" }, "off", /variable HEADROOM/],
    [
      "a budget without auto-compact",
      { "headroom.config.json": { budget: 9 } },
      {},
      { DISABLE_AUTO_COMPACT: "1" },
      "on",
      /claude: the budget has no effect/,
    ],
  ])("has a note for %s", async (_, files, versions, env, plugin, note) => {
    const { run } = machine(files, { ...VERSIONS, ...versions }, () => env);
    await run("install", "claude");
    const { agents, notes } = JSON.parse((await run("status", "--json")).stdout);
    expect(agents[0].plugin).toBe(plugin);
    expect(notes.join("\n")).toMatch(note);
  });

  it("names what keeps an installed plugin from working, which uninstall ignores", async () => {
    const { home, run } = machine({ "headroom.config.json": { exclud: [] } });
    await run("install", "claude");
    const settings = { enabledPlugins: { "headroom@skills-dir": false } };
    writeFileSync(join(home, SETTINGS.claude), JSON.stringify(settings));
    const { agents, notes } = JSON.parse((await run("status", "--json")).stdout);
    expect(agents[0]).toMatchObject({ agent: "claude", found: true, plugin: "off" });
    expect(notes).toEqual([
      expect.stringContaining("claude plugin enable"),
      expect.stringContaining('Unknown option "exclud"'),
    ]);
    expect((await run("uninstall", "claude")).stdout).toMatch(/removed/);
  });
});
