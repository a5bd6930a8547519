import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { listToolCalls } from "@headroom/messages";
import { describe, expect, it, vi } from "vitest";
import { readRecord } from "../src/record.ts";
import { hosts } from "./history-hosts.ts";
import { asData, installedScript, noise, outputs, recorded, useProject } from "./support.ts";

const project = useProject();

describe.each(["opencode", "pi"])("the plugin for %s", (name) => {
  const { shapes, prompt, call, start } = hosts[name];
  const LOOP = recorded(name);
  const ORIGINALS = outputs(listToolCalls(LOOP, { shapes }));
  const TEST_RUN = ORIGINALS[1];
  /** One turn in a new process. */
  const resume = async (stored, messages, options) =>
    (await start(stored, project.folder, options)).turn(messages);
  const oneCall = (id) => [prompt(), ...call(id, TEST_RUN)];
  const manyCalls = () => [
    prompt(),
    ...[0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => call(`c${n}`, noise(n))),
  ];

  it("shrinks the debug loop, which restores, and leaves the stored originals", async () => {
    const stored = [];
    const { sent, restored, hasTool } = await resume(stored, LOOP);
    expect(outputs(restored).map(asData)).toEqual(ORIGINALS.map(asData));
    for (const [index, { output }] of sent.entries()) {
      const original = ORIGINALS[index];
      if (/^ok 60|"id": 9039/m.test(original)) expect(output.length).toBeLessThan(original.length);
    }
    expect(sent.at(-2).output.length, "the second read").toBeLessThan(ORIGINALS[0].length / 4);
    expect(outputs(listToolCalls(stored, { shapes }))).toEqual(ORIGINALS);
    expect(hasTool).toBe(false);
  });

  it("does the same from its bundle, which imports only Node's own modules", async () => {
    const bundle = await installedScript(name);
    const file = join(project.folder, "plugin.mjs");
    writeFileSync(file, bundle);
    const { __esModule, ...exported } = createRequire(file)(file);
    const [load, ...others] = Object.values(exported);
    expect(others).toEqual([]);
    expect(await resume([], LOOP, { load })).toEqual(await resume([], LOOP));
    expect(bundle).not.toMatch(/^import .*"(?!node:)[^"]+";$/m);
  });

  it("records each result once, however often it is sent", async () => {
    const stored = [];
    await resume(stored, LOOP);
    await resume(stored, oneCall("again"));
    const entries = await readRecord();
    expect(entries).toHaveLength(ORIGINALS.length + 1);
    expect(entries[0]).toMatchObject({ agent: name, via: "plugin", tool: "read" });
  });

  it("leaves alone what was sent before it was on, and adds no tool there", async () => {
    project.configure({ budget: 500 });
    const stored = structuredClone(LOOP);
    await resume(stored, oneCall("first"));
    const { sent, restored, hasTool } = await resume(stored, oneCall("second"));
    expect(outputs(sent).slice(0, -2)).toEqual(ORIGINALS);
    for (const { output } of sent.slice(-2)) expect(output.length).toBeLessThan(TEST_RUN.length);
    expect(outputs(restored).slice(-2)).toEqual([TEST_RUN, TEST_RUN]);
    expect(hasTool).toBe(false);
    expect(await readRecord()).toHaveLength(2);
  });

  it("leaves alone all that a turn without it has sent", async () => {
    const stored = [];
    await resume(stored, oneCall("on"));
    stored.push(...oneCall("off"));
    const { sent } = await resume(stored, oneCall("again"));
    expect(outputs(sent).map((output) => output === TEST_RUN)).toEqual([true, true, false]);
  });

  it.each([{ exclude: ["bash"], budget: 500 }, "{ broken"])(
    "keeps a conversation's options when the config becomes %j",
    async (config) => {
      const stored = [];
      const before = await resume(stored, oneCall("first"));
      project.configure(config);
      const after = await resume(stored, oneCall("second"));
      expect(after.sent[0]).toEqual(before.sent[0]);
      expect(outputs(after.sent)).not.toContain(TEST_RUN);
      expect(after.hasTool).toBe(false);
      expect(outputs((await resume([], oneCall("new"))).sent)).toEqual([TEST_RUN]);
    },
  );

  it("passes results on while the config is broken, says so once, and then leaves them", async () => {
    project.configure('{ "exclud": [] }');
    const host = await start([], project.folder);
    await host.turn(oneCall("first"));
    await host.turn(oneCall("second"));
    expect(host.warnings).toEqual([expect.stringContaining('Unknown option "exclud"')]);
    project.configure({});
    const { sent } = await host.turn(oneCall("third"));
    expect(outputs(sent).map((output) => output === TEST_RUN)).toEqual([true, true, false]);
  });

  it("passes results on if the stored options are not this version's", async () => {
    const stored = [];
    await resume(stored, oneCall("first"));
    const later = JSON.parse(JSON.stringify(stored).replace('"options":{', '"options":{"novel":1'));
    const host = await start(later, project.folder);
    expect(outputs((await host.turn(oneCall("second"))).sent)).toEqual([TEST_RUN, TEST_RUN]);
    expect(host.warnings).toEqual([expect.stringContaining("novel")]);
  });

  it("sets results aside under a budget, and gives them back after a resume", async () => {
    project.configure({ budget: 3000 });
    const stored = [];
    await resume(stored, manyCalls());
    project.configure({});
    const host = await start(stored, project.folder);
    const { sent, hasTool } = await host.turn([prompt()]);
    expect(hasTool).toBe(true);
    expect(sent[0].output).toMatch(/^\[set aside/);
    const recalled = await host.recall({ id: sent[0].output.match(/\bid\W+([\w-]+)/)[1] });
    for (const line of noise(0).split("\n").slice(0, 20)) expect(recalled).toContain(line);
  });

  it("sets nothing aside where the host withholds the retrieve tool", async () => {
    project.configure({ budget: 3000 });
    const { sent } = await resume([], manyCalls(), { denyTool: true });
    expect(sent[0].output).toBe(noise(0));
  });

  it("leaves the work to wrap, and then carries on from what the proxy sent", async () => {
    const stored = [];
    vi.stubEnv("HEADROOM_WRAP", name);
    expect(outputs((await resume(stored, oneCall("wrapped"))).sent)).toEqual([TEST_RUN]);
    expect(await readRecord()).toEqual([]);
    vi.stubEnv("HEADROOM_WRAP", "codex");
    expect(outputs((await resume(stored, oneCall("plain"))).sent)).not.toContain(TEST_RUN);
  });
});

describe("the plugin for opencode", () => {
  const { prompt, call, start } = hosts.opencode;
  const LOG = noise(1);

  it.each([
    ["cleared", (message) => Object.assign(message.parts[0].state, { time: { compacted: 1 } })],
    ["not sent", (message) => Object.assign(message.info, { error: { name: "APIError" } })],
  ])("points at no result that is %s", async (_, lose) => {
    const [base] = call("base", LOG);
    lose(base);
    const host = await start([], project.folder);
    const { sent } = await host.turn([prompt(), base, ...call("next", LOG)]);
    expect(sent.at(-1).output).toBe(LOG);
  });

  it("gives the summariser the originals, and only the summariser", async () => {
    const host = await start([], project.folder);
    await host.turn([prompt(), ...call("base", LOG), ...call("next", LOG)]);
    await host.hooks["experimental.session.compacting"]({ sessionID: "ses_1" });
    expect((await host.turn([])).sent[1].output).toBe(LOG);
    expect((await host.turn([])).sent[1].output).not.toBe(LOG);
  });

  it("takes no step of a budget past signed thinking", async () => {
    project.configure({ budget: 3000 });
    const replies = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => call(`c${n}`, noise(n)));
    for (const { parts } of replies) {
      parts.unshift({ type: "reasoning", metadata: { anthropic: { signature: "c2ln" } } });
    }
    const { sent } = await (await start([], project.folder)).turn([prompt(), ...replies]);
    expect(sent[0].output).toBe(noise(0));
  });
});
