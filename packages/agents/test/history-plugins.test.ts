import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { listToolCalls } from "@headroom/messages";
import { describe, expect, it, vi } from "vitest";
import { asRequestMessages, readOpenCode2 } from "../src/opencode/v2/shape.ts";
import { countOnce, readRecord } from "../src/record.ts";
import { hosts } from "./history-hosts.ts";
import { asData, installedScript, noise, outputs, recorded, useProject } from "./support.ts";

const project = useProject();

describe.each(["opencode", "opencode1", "pi"])("the plugin for %s", (name) => {
  const { agent, originals, prompt, refusal, call, start } = hosts[name];
  const LOOP = recorded(name);
  const ORIGINALS = outputs(originals(LOOP));
  const TEST_RUN = ORIGINALS[1];
  /** One turn in a new process. */
  const resume = async (stored, messages, options) =>
    (await start(stored, project.folder, options)).turn(messages);
  const oneCall = (id) => [prompt(), ...call(id, TEST_RUN)];
  const manyCalls = (from = 0, words = "") => [
    prompt(`Task ${from}`),
    ...[0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => call(`c${from + n}`, noise(from + n), words)),
  ];
  const isFull = { isFull: true };
  /** One turn in a new process, at whose end the context is full. */
  const fill = async (stored, messages, options) =>
    (await start(stored, project.folder, options)).turn(messages, isFull);

  it("shrinks the debug loop, which restores, and leaves the stored originals", async () => {
    const stored = [];
    const { sent, restored, hasTool } = await resume(stored, LOOP);
    expect(outputs(restored).map(asData)).toEqual(ORIGINALS.map(asData));
    for (const [index, { output }] of sent.entries()) {
      const original = ORIGINALS[index];
      if (/^ok 60|"id": 9039/m.test(original)) expect(output.length).toBeLessThan(original.length);
    }
    const secondRead = sent.findLast(({ tool }) => tool === "read");
    expect(secondRead.output.length).toBeLessThan(ORIGINALS[0].length / 4);
    expect(outputs(originals(stored))).toEqual(ORIGINALS);
    expect(hasTool).toBe(true);
  });

  it("works from its bundle, which imports only Node's own modules", async () => {
    const bundle = await installedScript(agent);
    const file = join(project.folder, "plugin.mjs");
    writeFileSync(file, bundle);
    const { __esModule, ...exported } = createRequire(file)(file);
    const [load, ...others] = Object.values(exported);
    expect(others).toEqual([]);
    expect((await resume([], LOOP, { load })).sent).toEqual((await resume([], LOOP)).sent);
    expect(bundle).not.toMatch(/^import .*"(?!node:)[^"]+";$/m);
  });

  it("records each result once, however often it is sent", async () => {
    const stored = [];
    await resume(stored, LOOP);
    await resume(stored, oneCall("again"));
    const entries = await readRecord();
    expect(entries).toHaveLength(new Set(originals(stored).map(({ id }) => id)).size);
    expect(entries[0]).toMatchObject({ agent, via: "plugin", tool: "read" });
  });

  it("leaves alone what was sent before it was on", async () => {
    const stored = structuredClone(LOOP);
    await resume(stored, oneCall("first"));
    const { sent, restored, hasTool } = await resume(stored, oneCall("second"));
    expect(outputs(sent).slice(0, -2)).toEqual(ORIGINALS);
    for (const { output } of sent.slice(-2)) expect(output.length).toBeLessThan(TEST_RUN.length);
    expect(outputs(restored).slice(-2)).toEqual([TEST_RUN, TEST_RUN]);
    // pi adds a tool to a conversation without changing its start.
    expect(hasTool).toBe(name === "pi");
    expect(await readRecord()).toHaveLength(2);
    expect((await fill(stored, manyCalls())).hasTool).toBe(true);
  });

  it("takes no notice of a turn without it that the provider refused", async () => {
    const stored = [];
    const before = await resume(stored, oneCall("on"));
    stored.push(prompt(), refusal());
    expect((await resume(stored, oneCall("again"))).sent[0]).toEqual(before.sent[0]);
  });

  it("leaves new results alone while it is turned off, and keeps recall", async () => {
    const stored = [];
    await resume(stored, oneCall("on"));
    vi.stubEnv("HEADROOM", "off");
    await resume(stored, oneCall("variable"));
    vi.stubEnv("HEADROOM", "");
    project.configure({ enabled: false });
    expect((await resume(stored, oneCall("config"))).hasTool).toBe(true);
    project.configure({});
    const { sent } = await resume(stored, oneCall("again"));
    expect(outputs(sent).map((output) => output === TEST_RUN)).toEqual([false, true, true, false]);
  });

  it("leaves alone all that a turn without it has sent", async () => {
    const stored = [];
    await resume(stored, oneCall("on"));
    stored.push(...oneCall("off"));
    const { sent } = await resume(stored, oneCall("again"));
    expect(outputs(sent).map((output) => output === TEST_RUN)).toEqual([true, true, false]);
  });

  it.each([{ exclude: ["bash", "shell"], budget: 5000 }, "{ broken"])(
    "keeps a conversation's options when the config becomes %j",
    async (config) => {
      const stored = [];
      const before = await resume(stored, oneCall("first"));
      project.configure(config);
      const after = await resume(stored, oneCall("second"));
      expect(after.sent[0]).toEqual(before.sent[0]);
      expect(outputs(after.sent)).not.toContain(TEST_RUN);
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

  it("compacts a full context again and again, keeps every word, and recalls the first result", async () => {
    const stored = [];
    const first = await fill(stored, manyCalls(0));
    expect(first.sent[0].output).toMatch(/^\[set aside.*ses_1/);
    expect(JSON.stringify(first.messages)).not.toContain("c2ln");
    await fill(stored, manyCalls(10, "So far, so good."));
    const last = await fill(stored, manyCalls(20));
    expect(JSON.stringify(last.messages).match(/Task \d+|So far/g)).toEqual([
      "Task 0",
      "Task 10",
      ...Array(8).fill("So far"),
      "Task 20",
    ]);
    expect(last.sent[0].tool, "the first run is folded").toBe("headroom_recall");
    expect((await readRecord()).filter((entry) => "setAside" in entry)).toHaveLength(3);

    const host = await start(stored, project.folder);
    const next = await host.turn(oneCall("next"));
    expect(next.sent.slice(0, -1)).toEqual(last.sent);
    const results = countOnce(await readRecord()).filter((entry) => "tool" in entry);
    expect(
      results.filter(({ tokensBefore }) => tokensBefore < 300),
      "a stub is no result",
    ).toEqual([]);
    expect(host.statuses.at(-1)).toMatch(/^Headroom: \S+ tokens saved, [\d.]+K set aside$/);
    expect(await host.recall({ id: /aside-\w+/.exec(first.sent[0].output)[0] })).toContain(
      noise(0),
    );
    expect(await host.recall({ id: /aside-\w+/.exec(last.sent[0].output)[0] })).toContain(
      "make c0",
    );
  });

  it.each([
    ["the config says so", { compact: false }, {}, ""],
    ["Headroom is off", { enabled: false }, {}, ""],
    ["the recall tool is withheld", { budget: 3000 }, { denyTool: true }, ""],
    ["words fill the context", {}, {}, noise(99, 400)],
  ])("leaves a full context to the host where %s", async (_, config, options, words) => {
    project.configure(config);
    expect((await fill([], manyCalls(0, words), options)).sent[0].output).toBe(noise(0));
  });

  it("stops a call that would write a stub, unless the guard is off", async () => {
    const host = await start([], project.folder);
    const { sent } = await host.turn(manyCalls(), isFull);
    const input = { path: "copy.txt", content: sent[0].output };
    expect(await host.guard(input)).toContain("headroom_recall");
    expect(await host.guard({ ...input, content: noise(0) })).toBeUndefined();
    project.configure({ guard: false });
    await host.turn([prompt()]);
    expect(await host.guard(input)).toBeUndefined();
  });

  it("stands aside for the copy that wrap loads, and later carries on from what that sent", async () => {
    vi.stubEnv("HEADROOM_WRAP", agent);
    const aside = await resume([], oneCall("installed"));
    expect([outputs(aside.sent), aside.hasTool]).toEqual([[TEST_RUN], false]);

    const stored = [];
    vi.stubGlobal("HEADROOM_RUN", { lineNumbers: "all" });
    const wrapped = await resume(stored, LOOP).finally(() => vi.unstubAllGlobals());
    expect((await readRecord())[0]).toMatchObject({ via: "wrap" });
    vi.stubEnv("HEADROOM_WRAP", "");
    expect((await resume(stored, oneCall("plain"))).sent.slice(0, -1)).toEqual(wrapped.sent);
  });
});

describe("the plugin for pi", () => {
  const { prompt, call, start } = hosts.pi;

  it("answers /compact without dropping a message, unless that has instructions", async () => {
    const host = await start([], project.folder);
    await host.turn([
      prompt(),
      ...[0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => call(`c${n}`, noise(n))),
    ]);
    const preparation = { tokensBefore: 9000, previousSummary: "An earlier summary" };
    expect(
      await host.emit("session_before_compact", { preparation, customInstructions: "Be brief" }),
    ).toBeUndefined();
    expect(await host.emit("session_before_compact", { preparation })).toEqual({
      compaction: { summary: "An earlier summary", firstKeptEntryId: "0", tokensBefore: 9000 },
    });
    expect((await host.turn([prompt()])).sent[0].output).toMatch(/^\[set aside/);
  });
});

describe("the plugin for OpenCode 2", () => {
  const { prompt, call, start } = hosts.opencode;

  it("reads the stored rows as the host turns them into a request", () => {
    const read = (messages) => listToolCalls(messages, { shapes: [readOpenCode2] });
    const sent = read(recorded("opencode-request"));
    expect(sent.length).toBeGreaterThan(5);
    expect(read(asRequestMessages(recorded("opencode")))).toEqual(sent);
  });

  it("sets nothing aside if it cannot read the database that recall needs, and says why", async () => {
    const host = await start([], project.folder, { isDamaged: true });
    const turn = [prompt(), ...[0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => call(`c${n}`, noise(n)))];
    const { sent } = await host.turn(turn, { isFull: true });
    expect(sent[0].output).toBe(noise(0));
    expect(host.warnings).toEqual([expect.stringContaining("not a database")]);
  });
});

describe("the plugin for OpenCode 1", () => {
  const { prompt, call, start } = hosts.opencode1;
  const LOG = noise(1);

  it.each([
    ["cleared", (message) => Object.assign(message.parts.at(-1).state, { time: { compacted: 1 } })],
    ["not sent", (message) => Object.assign(message.info, { error: { name: "APIError" } })],
  ])("points at no result that is %s", async (_, lose) => {
    const [base] = call("base", LOG);
    lose(base);
    const host = await start([], project.folder);
    const { sent } = await host.turn([prompt(), base, ...call("next", LOG)]);
    expect(sent.at(-1).output).toBe(LOG);
  });

  it("marks what it sets aside as cleared, so that the conversation stays small without it", async () => {
    const stored = [];
    const turn = [prompt(), ...[0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => call(`c${n}`, noise(n)))];
    await (await start(stored, project.folder)).turn(turn, { isFull: true });
    const cleared = hosts.opencode1.originals(stored).map(({ output }) => output === "");
    expect(cleared).toEqual([true, true, true, true, true, false, false, false]);
    expect(stored[0].parts[1].text).toContain("opencode export ses_1");
    expect(stored[1].parts.at(-1).state.output).toBe(noise(0));
  });

  it("gives the summariser the originals, and only the summariser", async () => {
    const host = await start([], project.folder);
    await host.turn([prompt(), ...call("base", LOG), ...call("next", LOG)]);
    await host.hooks["experimental.session.compacting"]({ sessionID: "ses_1" });
    expect((await host.turn([])).sent[1].output).toBe(LOG);
    expect((await host.turn([])).sent[1].output).not.toBe(LOG);
  });
});
