import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compressMessages } from "@headroom/messages";
import sqlite from "node-sqlite3-wasm";
import { describe, expect, it } from "vitest";
import { countTokens, formatReport, planCheck, readSessions } from "../src/index.ts";
import {
  claudeCall,
  folderWith,
  jsonLines,
  measure,
  outputsOf,
  RECORDED,
  read,
  SERVER_LOG,
  SOURCE,
} from "./support.ts";

const logPart = (at) =>
  SERVER_LOG.split("\n")
    .slice(at * 20, at * 20 + 20)
    .join("\n");
const say = (role, content, fields = {}) => ({ type: role, message: { role, content }, ...fields });
const reads = (from, count) =>
  Array.from({ length: count }, (_, at) => claudeCall(`c${from + at}`, logPart(from + at))).flat();
const boundary = (trigger, durationMs = 120_000) => ({
  type: "system",
  subtype: "compact_boundary",
  compactMetadata: { trigger, durationMs },
});
const summary = (trigger) => [
  boundary(trigger),
  say("user", "So far…", { isCompactSummary: true }),
];
const claude = (records) => ({
  "s.jsonl": jsonLines(records.map((record, at) => ({ ...record, uuid: `u${at}` }))),
});
const figuresOf = async (files, options = {}) =>
  (await measure(files, { budget: false, ...options })).report.agents[0];

describe("an agent's figure", () => {
  it("is what its plugin would send, with pointers and with nothing withheld", async () => {
    const records = [SOURCE, SOURCE, SERVER_LOG].flatMap((text, at) => claudeCall(`c${at}`, text));
    const { report } = await measure(claude(records), { budget: false });
    const { messages } = await compressMessages(records.map(({ message }) => message));
    const sent = messages.flatMap(({ content }) => content[0].content ?? []);
    expect(report.agents).toMatchObject([
      {
        command: "headroom install claude",
        tokensAfter: sent.reduce((sum, text) => sum + countTokens(text), 0),
      },
    ]);
    expect(formatReport(report)).toContain("Claude Code:  headroom install claude");
    expect(formatReport(report)).not.toMatch(/withheld|budget/i);
  });

  it("is a share of the provider's count, for the results that the last request held", async () => {
    const usage = { input_tokens: 10, cache_read_input_tokens: 19_990 };
    const [use, result] = claudeCall("last", logPart(1));
    const last = { ...use, message: { ...use.message, usage } };
    const { report, results } = await measure(claude([...reads(0, 1), last, result]));
    const saved = results[0].figures.tokensBefore - results[0].figures.tokensAfter;
    expect(report.agents[0]).toMatchObject({ contextTokens: 20_000, contextTokensSaved: saved });
    expect(formatReport(report)).toContain(`${(saved / 200).toFixed(1)}% of the whole context`);
  });

  it("counts the automatic summaries that it spares, and the wait for them", async () => {
    const records = [0, 12].flatMap((from) => [...reads(from, 12), ...summary("auto")]);
    const { report } = await measure(claude([...records, ...reads(24, 12), ...summary("manual")]));
    expect(formatReport(report)).toContain(
      "spared you 2 of 2 automatic summaries, for which you waited 4 minutes",
    );
  });

  it("spares no summary where the words alone fill the context", async () => {
    const talk = say("assistant", SOURCE.repeat(40));
    expect(await figuresOf(claude([talk, ...reads(0, 6), ...summary("auto")]))).toMatchObject({
      summaries: 1,
      summariesSpared: 0,
      secondsSpared: 0,
    });
  });

  it("takes our own compaction for no summary, and its copies for no new results", async () => {
    const records = [...reads(0, 3), boundary("auto"), ...reads(2, 2)];
    expect(await figuresOf(claude(records))).toMatchObject({ results: 4, summaries: 0 });
  });

  it("credits the proxy only with a summary that compression would have put off", async () => {
    const call = (at) =>
      [
        { type: "function_call", call_id: `c${at}`, name: "sh", arguments: "{}" },
        { type: "function_call_output", call_id: `c${at}`, output: logPart(at) },
      ].map((payload) => ({ type: "response_item", payload }));
    const rollout = (after) => ({
      "r.jsonl": jsonLines([
        ...[0, 1, 2, 3, 4, 5, 6, 7].flatMap(call),
        { type: "compacted", payload: { message: "So far…" } },
        ...after.flatMap(call),
      ]),
    });
    expect(await figuresOf(rollout([]))).toMatchObject({
      command: "headroom wrap -- codex",
      summaries: 1,
      summariesSpared: 1,
    });
    expect((await figuresOf(rollout([8, 9, 10, 11, 12, 13, 14]))).summariesSpared).toBe(0);
  });
});

it("names a report's options and period", async () => {
  const options = { headroom: { exclude: ["Grep"] }, since: new Date("2020-03-04T05:06Z") };
  const { report } = await measure(claude(reads(0, 1)), options);
  expect(formatReport(report)).toContain('Since 2020-03-04 05:06 UTC, with exclude: ["Grep"].');
});

it("gives a reason for a result that hardly shrank", async () => {
  const notes = Array.from({ length: 400 }, (_, at) => (at * 7919 ** 2).toString(36)).join(" ");
  const calls = [{ tool: "sh", output: `${notes}\n${"retrying the request\n".repeat(50)}` }];
  const { results } = await measure({ "a.json": { calls } });
  expect(results[0].whySoLittle).toMatch(/The rest does not repeat/);
});

it("keeps what redact removes out of the page's texts and a check's prompts", async () => {
  const files = { "a.json": { calls: [{ tool: "sh", output: `key=hunter2\n${logPart(0)}` }] } };
  const headroom = { redact: ({ output }) => output.replace("hunter2", "[key]") };
  const { report, results } = await measure(files, { headroom });
  const plan = await planCheck(["."], { cwd: folderWith(files), headroom, questions: 1 });
  expect([report.restored, plan.prompts]).toEqual([1, 2]);
  expect(JSON.stringify([results, plan])).not.toContain("hunter2");
});

describe("OpenCode 2", () => {
  const exported = JSON.parse(readFileSync(join(RECORDED, "opencode2-export.json"), "utf8"));

  it("is read from its export, with its summary and the provider's counts", async () => {
    const { report, results } = await measure({ "s.json": exported });
    expect(report.agents).toMatchObject([
      { name: "OpenCode", summaries: 1, contextTokens: 24_773 },
    ]);
    expect(report.sessions).toMatchObject([{ results: 24, compactions: 1, project: "repo" }]);
    expect(results.find(({ original }) => original.isError).sent).toMatch(/^File not found/);
  });

  it("is read alike from its database", async () => {
    const cwd = folderWith();
    const database = new sqlite.Database(join(cwd, "opencode.db"));
    database.exec(`CREATE TABLE session_v2 (id, directory, time_created);
      CREATE TABLE session_message (id, session_id, type, seq, time_created, data);
      INSERT INTO session_v2 VALUES ('s', '/project/repo', 1)`);
    for (const [seq, { id, type, ...data }] of exported.messages.entries()) {
      const row = [id, type, seq, data.time.created, JSON.stringify(data)];
      database.run("INSERT INTO session_message VALUES (?, 's', ?, ?, ?, ?)", row);
    }
    database.close();
    const sessions = await readSessions(["opencode.db"], { cwd });
    expect(outputsOf({ sessions })).toEqual(outputsOf(await read({ "s.json": exported })));
  });
});

describe("pi's context_edit", () => {
  const call = (id) =>
    [
      { role: "assistant", content: [{ type: "toolCall", id, name: "read", arguments: { id } }] },
      { role: "toolResult", toolCallId: id, content: [{ type: "text", text: SOURCE }] },
    ].map((message, at) => ({ type: "message", id: `${id}${at}`, message }));
  const edit = (replacement) => ({ type: "context_edit", id: "e", targetId: "a1", replacement });
  const pointersIn = async (records) =>
    (await measure({ "s.jsonl": jsonLines(records) })).results.map((r) => r.pointers.length > 0);
  const reply = { type: "message", id: "r", message: { role: "assistant", content: "Next" } };

  it("leaves nothing to point at in a result that it removed", async () => {
    expect(await pointersIn([...call("a"), reply, ...call("b")])).toEqual([false, true]);
    expect(await pointersIn([...call("a"), reply, edit(null), ...call("b")])).toEqual([
      false,
      false,
    ]);
  });

  it("counts in place of a result that the model had not seen yet", async () => {
    const pruned = edit({ content: [{ type: "text", text: "[pruned]" }] });
    const files = { "s.jsonl": jsonLines([...call("a"), pruned, ...call("b")]) };
    expect(outputsOf(await read(files))).toEqual([["[pruned]", SOURCE]]);
  });
});

describe("the AI SDK's UIMessages", () => {
  const part = (type, toolCallId, rest) => ({ type, toolCallId, input: { q: 1 }, ...rest });
  const invocation = { state: "result", toolCallId: "e", toolName: "old", args: {}, result: "v4" };
  const chat = [
    { id: "1", role: "user", parts: [{ type: "text", text: "Hello" }] },
    {
      id: "2",
      role: "assistant",
      parts: [
        { type: "step-start" },
        part("tool-weather", "a", { state: "output-available", output: { celsius: 21 } }),
        part("dynamic-tool", "b", { toolName: "mcp", state: "output-error", errorText: "Down" }),
        part("tool-weather", "c", { state: "input-available" }),
        part("tool-web", "d", { state: "output-available", output: "x", providerExecuted: true }),
        { type: "tool-invocation", toolInvocation: invocation },
      ],
    },
  ];

  it.each([
    ["a list", { "a.json": chat }],
    ["a request", { "a.json": { id: "chat", messages: chat } }],
    ["lines", { "a.jsonl": jsonLines(chat) }],
  ])("are read from %s", async (_, files) => {
    expect((await read(files)).sessions[0].calls).toMatchObject([
      { tool: "weather", input: { q: 1 }, output: '{"celsius":21}' },
      { tool: "mcp", output: "Down", isError: true },
      { tool: "old", output: "v4" },
    ]);
  });
});

it("reads JSON Lines of calls as calls, and names one that is malformed", async () => {
  const calls = [{ tool: "sh", input: { command: "ls" }, output: "a.ts" }];
  expect((await read({ a: jsonLines([...calls, ...calls]) })).sessions[0].calls).toHaveLength(2);
  expect((await read({ a: jsonLines([...calls, { tool: "sh", output: 7 }]) })).problems).toEqual([
    { message: "a: calls[1].output must be string", isError: true },
  ]);
});
