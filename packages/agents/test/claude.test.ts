import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { runInNewContext } from "node:vm";
import { listToolCalls, restoreMessages } from "@headroom/messages";
import { createHeadroom } from "headroom";
import { describe, expect, it, vi } from "vitest";
import { register } from "../src/claude/register.ts";
import { readRecord } from "../src/record.ts";
import { asData, installedScript, outputs, recorded, useProject } from "./support.ts";

const project = useProject();
const ROWS = recorded("claude");
const SUBAGENT = ROWS.find((row) => row.agentId).agentId;
const originals = (agentId) =>
  listToolCalls(ROWS.filter((row) => row.agentId === agentId).map(({ message }) => message));
const TEST_RUN = originals()[1];

/** Stands in for the host: it stores what the hooks pass on, and shows the mod what it stored. */
function startHost({ stored = new Map(), load = register } = {}) {
  const hooks = {};
  load((event, ...rest) => {
    hooks[rest.length > 1 ? rest[0].door : event] = rest.at(-1);
  });
  const log = [];
  const $ = {
    env: { get: async (name) => process.env[name] },
    ui: { log: (line) => log.push(line) },
    fs: {
      exists: async (path) => existsSync(path),
      read: async (path) => readFileSync(path, "utf8"),
      async write(path, text) {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
      },
      list: async () => [],
    },
    session: {
      root: async () => project.folder,
      messages: async ({ agentId }) => structuredClone(stored.get(agentId) ?? []),
    },
  };
  const keep = async ({ agentId, message }) =>
    stored.set(agentId, [...(stored.get(agentId) ?? []), message]);
  async function append(rows) {
    for (const row of structuredClone(rows)) await hooks[row.door]($, row, keep);
  }
  const sent = (agentId) => listToolCalls(stored.get(agentId));
  return { $, hooks, log, stored, append, sent };
}

function callRows(id, content) {
  const use = { type: "tool_use", id, name: "Bash", input: TEST_RUN.input };
  const result = { type: "tool_result", tool_use_id: id, content };
  return [
    { door: "response", message: { role: "assistant", content: [use] } },
    { door: "tool-result", message: { role: "user", content: [result] } },
  ];
}

const standsAlone = (call) =>
  createHeadroom()
    .restore([call])
    .then(
      () => true,
      () => false,
    );

async function expectRestores(host, agentId) {
  const restored = listToolCalls(await restoreMessages(host.stored.get(agentId)));
  expect(outputs(restored).map(asData)).toEqual(outputs(originals(agentId)).map(asData));
}

describe("the Claude Code mod", () => {
  it("shrinks reads, failing commands and MCP results, each of which stands alone", async () => {
    const host = startHost();
    await host.append(ROWS);
    for (const agentId of [undefined, SUBAGENT]) {
      await expectRestores(host, agentId);
      for (const [index, call] of host.sent(agentId).entries()) {
        const { length } = originals(agentId)[index].output;
        if (length > 1000) expect(call.output.length, call.tool).toBeLessThan(length);
        expect(await standsAlone(call)).toBe(true);
      }
    }
    const entries = await vi.waitUntil(async () => {
      const found = await readRecord();
      return found.length === originals().length + originals(SUBAGENT).length && found;
    });
    expect(entries[0]).toMatchObject({ agent: "claude", via: "plugin", tool: "Read" });
  });

  it("runs from its bundle where there is no Node, no timer and no eval", async () => {
    const bundle = await installedScript("claude");
    const script = bundle.replace(/^export \{[^}]*\};$/m, "register");
    const contextCodeGeneration = { strings: false };
    const load = runInNewContext(script, { TextEncoder, TextDecoder }, { contextCodeGeneration });
    const [bundled, source] = [startHost({ load }), startHost()];
    await bundled.append(ROWS);
    await source.append(ROWS);
    expect(bundled.log).toEqual([]);
    expect(bundled.sent()).toEqual(source.sent());
    expect(bundle).not.toMatch(/\bimport\(/);
  });

  it("keeps images in their place, and leaves alone a result whose call it did not see", async () => {
    const image = { type: "image", source: { data: "AAAA" } };
    const text = { type: "text", text: TEST_RUN.output };
    const host = startHost();
    await host.append([...callRows("a", [text, image, text]), callRows("b", TEST_RUN.output)[1]]);
    const [, mixed, stray] = host.stored.get(undefined).map(({ content }) => content[0].content);
    expect(mixed[1]).toEqual(image);
    for (const index of [0, 2]) expect(mixed[index].text.length).toBeLessThan(text.text.length);
    expect(stray).toBe(TEST_RUN.output);
  });

  it("follows the config", async () => {
    project.configure({ exclude: ["Bash"], stats: false });
    const host = startHost();
    await host.append(ROWS);
    expect(host.sent()[1].output).toBe(TEST_RUN.output);
    expect(host.sent()[2].output).not.toBe(originals()[2].output);
    expect(await readRecord()).toEqual([]);
  });

  it("passes results on while the config is broken, and says so once", async () => {
    project.configure('{ "exclude": 1 }');
    const host = startHost();
    await host.append(ROWS);
    expect(host.sent()).toEqual(originals());
    expect(host.log).toEqual([
      expect.stringMatching(/headroom.config.json: Option "exclude" must be/),
    ]);

    project.configure({});
    await host.append(callRows("mended", TEST_RUN.output));
    expect(host.sent().at(-1).output).not.toBe(TEST_RUN.output);
  });

  it("compresses although the record cannot be written", async () => {
    const host = startHost();
    host.$.fs.write = () => Promise.reject(new Error("disk full"));
    await host.append(callRows("a", TEST_RUN.output));
    expect(host.sent()[0].output).not.toBe(TEST_RUN.output);
  });

  it("does nothing under wrap", async () => {
    vi.stubEnv("HEADROOM_WRAP", "claude");
    const host = startHost();
    await host.append(ROWS);
    expect(host.sent()).toEqual(originals());
  });
});

describe("the mod with references turned on", () => {
  async function hostAfterOneRun() {
    project.configure({ references: true });
    const host = startHost();
    await host.append(callRows("first", TEST_RUN.output));
    return host;
  }

  it("points only at what the same agent has seen", async () => {
    project.configure({ references: true });
    const host = startHost();
    await host.append(ROWS);
    expect(await standsAlone(host.sent()[4])).toBe(false);
    await expectRestores(host, undefined);
    await expectRestores(host, SUBAGENT);
  });

  it("goes on after a resume", async () => {
    const resumed = startHost({ stored: (await hostAfterOneRun()).stored });
    await resumed.append(callRows("second", TEST_RUN.output));
    expect(await standsAlone(resumed.sent()[1])).toBe(false);
    expect((await createHeadroom().restore(resumed.sent()))[1]).toBe(TEST_RUN.output);
  });

  it("makes no new pointer to a result that the host has cleared", async () => {
    const host = await hostAfterOneRun();
    host.stored.get(undefined)[1].content[0].content = "[cleared]";
    await host.append(callRows("second", TEST_RUN.output));
    expect((await createHeadroom().restore(host.sent()))[1]).toBe(TEST_RUN.output);
  });

  it("mends a pointer that a compaction keeps without its base", async () => {
    const host = await hostAfterOneRun();
    await host.append(callRows("second", TEST_RUN.output));
    const pointer = host.sent()[1];
    const kept = [
      { handle: "summary", toolUses: [] },
      { handle: "call", toolUses: [{ tool_use_id: "second" }] },
      {
        handle: "result",
        toolUses: [],
        toolResults: [{ tool_use_id: "second", text: pointer.output }],
      },
    ];
    const { messages } = await host.hooks["session.compact"](host.$, {}, async () => ({
      messages: kept,
    }));
    expect(messages.map(({ handle }) => handle)).toEqual(["summary", "call", undefined]);
    const output = messages[2].toolResults[0].text;
    expect(await createHeadroom().restore([{ ...pointer, output }])).toEqual([TEST_RUN.output]);
  });
});
