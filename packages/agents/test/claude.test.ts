import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { listToolCalls, restoreMessages } from "@headroom/messages";
import { createHeadroom } from "headroom";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { readRecord } from "../src/record.ts";
import { startHost } from "./claude-host.ts";
import { asData, installedScript, noise, outputs, recorded, useProject } from "./support.ts";

const project = useProject();
const ROWS = recorded("claude");
const SUBAGENT = ROWS.find((row) => row.agentId).agentId;
const originals = (agentId) =>
  listToolCalls(ROWS.filter((row) => row.agentId === agentId).map(({ message }) => message));
const TEST_RUN = originals()[1].output;
const PERCENT = "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE";

const start = (options) => startHost(project.folder, options);
const log = (index) => `Zürich ${noise(index)}`;

function call(id, content, agentId) {
  const use = { type: "tool_use", id, name: "Bash", input: { command: `make ${id}` } };
  const result = { type: "tool_result", tool_use_id: id, content };
  return [
    { door: "response", agentId, message: { role: "assistant", content: [use] } },
    { door: "tool-result", agentId, message: { role: "user", content: [result] } },
  ];
}

const calls = (from, to, agentId) =>
  Array.from({ length: to - from }, (_, at) =>
    call(`c${from + at}`, log(from + at), agentId),
  ).flat();

async function hostAfter(rows, options) {
  const host = await start(options);
  await host.append(rows);
  return host;
}

const standsAlone = (sent) =>
  createHeadroom()
    .restore([sent])
    .then(
      () => true,
      () => false,
    );
const stubIdOf = ({ output }) => output.match(/aside-[\w-]+/)[0];
const recalled = async (host, args) => (await host.recall(args))[0].text;

describe("the Claude Code mod", () => {
  it("shrinks reads, failing commands and MCP results, and points only within one agent", async () => {
    const host = await start();
    await host.offerRecall(SUBAGENT);
    await host.append(ROWS);
    for (const agentId of [undefined, SUBAGENT]) {
      const restored = listToolCalls(await restoreMessages(host.stored.get(agentId)));
      expect(outputs(restored).map(asData)).toEqual(outputs(originals(agentId)).map(asData));
    }
    for (const index of [0, 1, 2])
      expect(host.sent()[index].output.length).toBeLessThan(originals()[index].output.length);
    expect(await standsAlone(host.sent()[4])).toBe(false);
    expect(host.status).toMatch(/^[\d.]+K tokens saved$/);
    const entries = await vi.waitUntil(async () => {
      const found = await readRecord();
      return found.length === originals().length + originals(SUBAGENT).length && found;
    });
    expect(entries[0]).toMatchObject({ agent: "claude", via: "plugin", tool: "Read" });
  });

  it("runs from its bundle where there is no Node, no timer and no eval", async () => {
    const bundle = await installedScript("claude");
    const script = bundle.replace(/^export \{[^}]*\};$/m, "register");
    const load = runInNewContext(
      script,
      { TextEncoder, TextDecoder, atob },
      { contextCodeGeneration: { strings: false } },
    );
    const bundled = await hostAfter([...ROWS, ...calls(0, 8)], { load, id: "bundled" });
    expect(bundled.sent()).toEqual((await hostAfter([...ROWS, ...calls(0, 8)])).sent());
    expect(await bundled.compact()).toBe("ours");
    expect(await recalled(bundled, { id: "c0" })).toContain(log(0));
    expect(bundled.log).toEqual([]);
    expect(bundle).not.toMatch(/\bimport\(/);
  });

  it("keeps images in their place, and leaves alone a result whose call it did not see", async () => {
    const image = { type: "image", source: { data: "AAAA" } };
    const text = { type: "text", text: TEST_RUN };
    const host = await hostAfter([...call("a", [text, image, text]), call("b", TEST_RUN)[1]]);
    const [, mixed, stray] = host.stored.get(undefined).map(({ content }) => content[0].content);
    expect(mixed[1]).toEqual(image);
    for (const index of [0, 2]) expect(mixed[index].text.length).toBeLessThan(TEST_RUN.length);
    expect(stray).toBe(TEST_RUN);
  });

  it("follows the config at the repository's root, from a subfolder", async () => {
    project.configure('{ "exclude": ["Bash"], "stats": false, }');
    for (const name of [".git", "deep"]) mkdirSync(join(project.folder, name));
    const host = await startHost(join(project.folder, "deep"));
    await host.append(ROWS);
    expect(host.sent()[1].output).toBe(TEST_RUN);
    expect(host.sent()[2].output).not.toBe(originals()[2].output);
    expect(await readRecord()).toEqual([]);
  });

  it("under wrap follows the options of that run, and reads no config", async () => {
    project.configure("broken");
    vi.stubGlobal("HEADROOM_RUN", { exclude: ["Read"] });
    onTestFinished(() => vi.unstubAllGlobals());
    const host = await hostAfter(ROWS);
    expect(host.sent()[0]).toEqual(originals()[0]);
    await vi.waitFor(async () => expect((await readRecord())[0].via).toBe("wrap"));
  });

  it("passes results on while the config is broken, and says so once", async () => {
    project.configure('{ "exclude": 1 }');
    const host = await hostAfter(ROWS);
    expect(host.sent()).toEqual(originals());
    expect(host.log).toEqual([expect.stringMatching(/headroom.config.json: Option "exclude"/)]);
    project.configure({});
    await host.request();
    await host.append(call("mended", TEST_RUN));
    expect(host.sent().at(-1).output).not.toBe(TEST_RUN);
  });

  it("compresses although the record cannot be written", async () => {
    const host = await start();
    host.$.fs.write = () => Promise.reject(new Error("disk full"));
    await host.append(call("a", TEST_RUN));
    expect(host.sent()[0].output).not.toBe(TEST_RUN);
  });

  it.each([
    ["HEADROOM=off", () => vi.stubEnv("HEADROOM", "off")],
    ['"enabled": false', () => project.configure({ enabled: false })],
  ])("with %s leaves new results alone, and still recalls", async (_, turnOff) => {
    const before = await hostAfter(calls(0, 8));
    await before.compact();
    turnOff();
    const host = await hostAfter([...call("new", TEST_RUN), ...calls(8, 16)], before);
    expect(host.sent()[8].output).toBe(TEST_RUN);
    expect(await recalled(host, { id: stubIdOf(host.sent()[0]) })).toContain(log(0));
    expect(await host.compact()).toBe("summary");
  });

  it("draws the original in place of what the model was sent, also after a resume", async () => {
    const first = await hostAfter([...call("a", TEST_RUN), ...call("b", TEST_RUN)]);
    for (const host of [first, await start(first)]) {
      const output = { stdout: host.sent()[1].output, stderr: "" };
      const { props } = await host.raise("ui.render", { props: { tool_use_id: "b", output } });
      expect(props.output).toEqual({ stdout: TEST_RUN, stderr: "" });
    }
  });

  it("draws a record that only mentions our notation as it is", async () => {
    const host = await hostAfter(call("a", "The file has been updated."));
    const event = { props: { tool_use_id: "a", output: { lines: ["+[same as before]"] } } };
    expect(await host.raise("ui.render", event)).toEqual(event);
  });

  it("draws a failure's original itself, folded unless the view is expanded", async () => {
    const host = await hostAfter(call("a", TEST_RUN));
    const props = { tool_use_id: "a", output: host.sent()[0].output, isErrored: true };
    const draw = async (more) =>
      JSON.stringify(
        await host.raise("ui.render", { component: "ToolResult", props: { ...props, ...more } }),
      );
    expect(await draw({ isExpanded: true })).toContain(JSON.stringify(`Error: ${TEST_RUN}`));
    expect(await draw({})).toContain("… +51 lines");
  });

  it.each([
    [{}, "deny"],
    [{ guard: false }, "allow"],
  ])(
    "with %j answers %s to a call that would write a pointer into a file",
    async (config, decision) => {
      project.configure(config);
      const host = await hostAfter([...call("a", log(1)), ...call("b", log(1))]);
      const check = (content) =>
        host.raise(
          "tool.check",
          { tool: "Write", tool_use_id: "w", input: { file_path: "x", content } },
          async () => ({ decision: "allow" }),
        );
      expect(await check(host.sent()[1].output)).toMatchObject({ decision });
      expect(await check(log(1))).toEqual({ decision: "allow" });
    },
  );
});

describe("the mod's pointers", () => {
  it("go on after a resume", async () => {
    const resumed = await hostAfter(call("b", log(1)), await hostAfter(call("a", log(1))));
    expect(await standsAlone(resumed.sent()[1])).toBe(false);
    expect((await createHeadroom().restore(resumed.sent()))[1]).toBe(log(1));
  });

  it.each([
    ["a subagent without the recall tool", "sub", () => {}],
    ["a session without the recall tool", undefined, (host) => host.tools.pop()],
    [
      "a session that keeps no transcript",
      undefined,
      (host) => Object.assign(host.$.session, { info: async () => ({ transcriptPath: "" }) }),
    ],
  ])("are not made in %s, which is not compacted either", async (_, agentId, prepare) => {
    const host = await start();
    prepare(host);
    await host.append([...calls(0, 8, agentId), ...call("again", log(1), agentId)]);
    expect(host.sent(agentId).at(-1).output).toBe(log(1));
    expect(await host.compact({ agentId })).toBe("summary");
  });

  it("are named to the model once when their base is cleared, and recall has the lines", async () => {
    const host = await hostAfter([
      ...call("a", log(1)),
      ...call("b", log(1)),
      ...call("c", log(2)),
    ]);
    host.stored.get(undefined)[1].content[0].content = "[Old tool result content cleared]";
    await host.append(call("d", log(1)));
    expect(host.notes).toEqual([expect.stringMatching(/\n- Bash \{"command":"make b"\}: id b$/)]);
    expect(await recalled(host, { id: "b" })).toContain(log(1));
    expect(host.sent().at(-1).output).toBe(log(1));
    expect((await hostAfter(call("e", "ok"), host)).notes).toEqual([]);
  });

  it("are written out in the last turn, which the host's summary keeps without their base", async () => {
    const host = await hostAfter([...call("a", log(1)), ...call("b", log(1))]);
    expect(await host.compact({ instructions: "the plan" })).toBe("summary");
    expect(host.summarised.map(({ handle }) => handle !== undefined)).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(host.summarised[3].toolResults[0].text).toBe(log(1));
  });
});

describe("the mod's compaction", () => {
  it("keeps what the real host had attached to the rows that it rebuilds", async () => {
    const { rows, transcript } = JSON.parse(
      readFileSync(new URL("recorded/claude-compaction.json", import.meta.url), "utf8"),
    );
    const host = await start();
    writeFileSync(
      host.transcriptPath,
      transcript.map((line) => `${JSON.stringify(line)}\n`).join(""),
    );
    const { messages } = await host.raise(
      "session.compact",
      { trigger: "auto", messages: rows },
      () => ({}),
    );

    const resultRow = (tool) => {
      const { tool_use_id } = rows
        .flatMap(({ toolUses }) => toolUses)
        .find((use) => use.tool === tool);
      return messages.findIndex(({ toolResults }) => toolResults?.[0].tool_use_id === tool_use_id);
    };
    // The prompt's handle brings its file with it, and that of the skill's result the skill.
    expect(messages[0]).toEqual(rows[0]);
    expect(messages[resultRow("Skill")].handle).toBeDefined();
    const [stubbed, typed] = messages.slice(resultRow("Bash"));
    expect(stubbed.toolResults[0].text).toMatch(/^\[set aside/);
    expect(typed).toMatchObject({
      role: "user",
      text: expect.stringContaining("No, leave tier 7 alone"),
    });
    expect(messages[resultRow("mcp__ci__jobs") + 1].text).toMatch(
      /It should look like this\nThe user attached .*\.png/,
    );
    expect(JSON.stringify(messages).split("leave tier 7")).toHaveLength(2);
    expect(messages.filter(({ role, handle }) => role === "assistant" && handle)).toEqual([]);
    expect(JSON.stringify(messages).split(host.transcriptPath)).toHaveLength(2);

    expect(await recalled(host, { search: "named in the prompt" })).toContain("notes.txt");
    const shot = rows
      .flatMap(({ toolUses }) => toolUses)
      .find(({ input }) => input.file_path?.endsWith(".png"));
    expect((await host.recall({ id: shot.tool_use_id }))[1]).toMatchObject({ type: "image" });
  });

  it("can be recalled from after further compactions, a resume and a fork", async () => {
    const id = "019b0000-0000-7000-8000-000000000001";
    const host = await hostAfter([...calls(0, 8), ...call("same", log(0))], { id });
    expect(await host.compact()).toBe("ours");
    const args = { id: stubIdOf(host.sent()[0]) };
    await host.append([...call("late", log(7)), ...calls(8, 20)]);
    expect(await host.compact()).toBe("ours");
    await restoreMessages(host.stored.get(undefined));

    const copied = host.stored.get(undefined).map((message) => ({ door: "note", message }));
    const fork = await hostAfter(copied, { id: "fork" });
    for (const reader of [host, await start({ ...host, id }), fork])
      expect(await recalled(reader, args)).toContain(log(0));
    // It was sent as a pointer to a result that the first compaction had copied.
    expect(await recalled(host, { id: "late" })).toContain(log(7));
    expect(host.status).toMatch(/saved, [\d.]+K set aside$/);
    const record = await readRecord();
    expect(record.filter(({ setAside }) => setAside > 0)).toHaveLength(2);
    expect(record.filter(({ tool }) => tool)).toHaveLength(22);
  });

  it.each([
    ["/compact has instructions", { instructions: "the plan" }, () => {}],
    ['the config has "compact": false', {}, () => project.configure({ compact: false })],
    ["the transcript is damaged", {}, (host) => writeFileSync(host.transcriptPath, "not JSON\n")],
    ["the transcript is gone", {}, (host) => rmSync(host.transcriptPath)],
    [
      "words fill the context",
      {},
      (host) =>
        host.append([
          {
            door: "prompt",
            message: { role: "user", content: [{ type: "text", text: noise(99, 5000) }] },
          },
        ]),
    ],
    [
      "it would free little of the host's count",
      { trigger: "auto" },
      (host) =>
        Object.assign(host.$.session, { usage: async () => ({ context: { tokens: 900_000 } }) }),
    ],
    [
      "the context filled again at once",
      { trigger: "auto" },
      async (host) => {
        await host.compact();
        await host.append(calls(8, 11));
      },
    ],
  ])("is left to the host when %s", async (_, event, prepare) => {
    const before = await hostAfter(calls(0, 8));
    await prepare(before);
    const host = _.includes("config") ? await start(before) : before;
    expect(await host.compact(event)).toBe("summary");
  });

  it("spares the host a summary in advance, and changes nothing for it", async () => {
    const host = await hostAfter(calls(0, 8));
    expect(await host.compact({ trigger: "precompute" })).toBe("skip");
    await host.append(call("again", log(7)));
    expect(await standsAlone(host.sent().at(-1))).toBe(false);
  });

  it("is brought on by a budget, in that loop only, and the user's threshold is put back", async () => {
    project.configure({ budget: 4000, compact: false });
    vi.stubEnv(PERCENT, "70");
    const host = await hostAfter(calls(0, 2, "sub"));
    let count = 0;
    while (host.env[PERCENT] === "70" && count < 20) await host.append(calls(count, ++count));
    expect(count).toBeLessThan(12);
    expect(await host.compact({ trigger: "auto", agentId: "sub" })).toBe("skip");
    expect(await host.compact({ trigger: "auto" })).toBe("ours");
    expect(host.env[PERCENT]).toBe("70");
  });

  it("says so when the host does not compact for a budget", async () => {
    project.configure({ budget: 4000 });
    const host = await hostAfter(calls(0, 12));
    await host.raise("turn.complete", {});
    expect(host.log).toEqual([expect.stringMatching(/budget.*auto-compact/)]);
    expect(host.env[PERCENT]).toBeUndefined();
  });
});
