import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { compressMessages } from "@headroom/messages";
import { createHeadroom } from "headroom";
import { expect, it, onTestFinished, vi } from "vitest";
import { configSchema } from "../src/config/schema.ts";
import { historyOptions, loadConfig, parseConfig, sessionOptions } from "../src/config.ts";

function projectWith(files) {
  const cwd = mkdtempSync(join(tmpdir(), "headroom-config-"));
  vi.stubEnv("XDG_CONFIG_HOME", join(cwd, "user"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(cwd, { recursive: true });
  });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return cwd;
}

it("lays the project's file, or a named one, over the user's", () => {
  const cwd = projectWith({
    "user/headroom/headroom.config.json": '{"stats": false, "maxChars": 1}',
    "headroom.config.json": '\uFEFF{"$schema": "x",\r\n\r\n"maxChars": 2, "persist": true}',
    "other.json": '{"maxChars": 3}',
  });
  expect(loadConfig({ cwd })).toEqual({ stats: false, maxChars: 2, persist: true });
  expect(loadConfig({ cwd, file: join(cwd, "other.json") })).toEqual({ stats: false, maxChars: 3 });
  expect(() => loadConfig({ cwd, file: join(cwd, "gone.json") })).toThrow(/gone\.json: .*no such/);
});

it("reads each config from the repository's root down, and none above it", () => {
  const top = projectWith({
    "headroom.config.json": '{"persist": false}',
    "repo/.git": "gitdir: elsewhere",
    "repo/headroom.config.json": '{"enabled": false, "budget": 1}',
    "repo/a/headroom.config.json": '{"budget": 2}',
    "repo/a/b/file": "",
    "loose/file": "",
  });
  expect(loadConfig({ cwd: join(top, "repo/a/b") })).toEqual({ enabled: false, budget: 2 });
  expect(loadConfig({ cwd: join(top, "loose") })).toEqual({});
});

it("accepts comments, trailing commas and an empty file", () => {
  const text = '{\r\n// mine\r\n"exclude": ["a//b",], /* too */\r\n}';
  expect(parseConfig(text, "my.json")).toEqual({ exclude: ["a//b"] });
  expect(parseConfig("\n", "my.json")).toEqual({});
});

it("refuses bytes that are not UTF-8, rather than misread a tool's name", () => {
  const cwd = projectWith({ "headroom.config.json": Buffer.from('{"exclude":["é"]}', "latin1") });
  expect(() => loadConfig({ cwd })).toThrow("not UTF-8 text");
});

it.each([
  ['{"maxChar": 1}', 'Unknown option "maxChar"'],
  ['{"exclude": [1]}', 'Option "exclude[0]" must be a non-empty string'],
  ['{"budget": 0}', 'Option "budget" must be a number above 0'],
  ['{"stats": "no"}', 'Option "stats" must be true or false'],
  ["[]", "The options must be an object"],
  ['{\n"persist": true\n"stats": true}', "line 3: not valid JSON"],
  ['{"exclude": ["a"],\n"exclude": ["b"]}', "line 2: not valid JSON"],
])("refuses %s", (text, cause) => {
  expect(() => parseConfig(text, "my.json")).toThrow(`my.json: ${cause}`);
});

it("gives a session and a history only the keys that each takes", async () => {
  const config = {
    ...{ maxChars: 9000, persist: true, recover: ["tool"], scope: "a", references: true },
    ...{ exclude: ["a"], verbatim: ["b"], lineNumbers: "all", plain: true },
    ...{ budget: 9000, protect: ["c"], allowSignedEdits: true },
    ...{ enabled: true, compact: true, guard: true, stats: true },
  };
  expect(Object.keys(configSchema.properties).sort()).toEqual(
    ["$schema", ...Object.keys(config)].sort(),
  );
  expect(() => createHeadroom(sessionOptions(config))).not.toThrow();
  await expect(compressMessages([], historyOptions(config))).resolves.toBeDefined();
});
