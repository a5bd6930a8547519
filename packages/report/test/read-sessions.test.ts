import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readSessions } from "../src/index.ts";
import { claudeCall, folderWith, jsonLines, outputsOf, read } from "./support.ts";

const ANTHROPIC = claudeCall("a", "out").map((line) => line.message);
const CHAT = [
  {
    role: "assistant",
    tool_calls: [{ id: "a", type: "function", function: { name: "Read", arguments: "{}" } }],
  },
  { role: "tool", tool_call_id: "a", content: "out" },
];
const RESPONSES = [
  { type: "function_call", call_id: "a", name: "Read", arguments: "{}" },
  { type: "function_call_output", call_id: "a", output: "out" },
];
const GEMINI = [
  { role: "model", parts: [{ functionCall: { name: "Read", args: {} } }] },
  { role: "user", parts: [{ functionResponse: { name: "Read", response: { output: "out" } } }] },
];
const CODEX = RESPONSES.map((payload) => ({ type: "response_item", payload }));
const TRANSCRIPT = jsonLines([...claudeCall("a", "é\u2028one"), ...claudeCall("b", "two")]);

describe("formats", () => {
  it.each([
    ["an Anthropic list", "messages", ANTHROPIC],
    ["an Anthropic body", "messages", { system: "Be brief.", messages: ANTHROPIC }],
    ["a Chat Completions list", "messages", CHAT],
    ["a Responses body", "messages", { input: RESPONSES }],
    ["a Gemini body", "messages", { contents: GEMINI }],
    [
      "a list with a message to a line",
      "messages",
      `[\n${CHAT.map((m) => JSON.stringify(m)).join(",\n")}\n]`,
    ],
    ["messages as JSON lines", "messages", jsonLines(CHAT)],
    [
      "a Claude Code transcript",
      "Claude Code",
      jsonLines([{ type: "new" }, ...claudeCall("a", "out")]),
    ],
    ["a Codex rollout", "Codex", jsonLines(CODEX)],
    ["a transcript made into one array", "Codex", CODEX],
    ["a session file", "session file", { calls: [{ tool: "Read", output: "out" }] }],
  ])("reads %s by its content", async (_, format, content) => {
    expect(await read({ file: content })).toMatchObject({
      sessions: [{ name: "file", format, calls: [{ tool: "Read", output: "out" }] }],
      problems: [],
    });
  });

  it.each([
    ["users.json", '[{"role":"user","name":"a"}]'],
    ["phone.json", '{"calls":[{"seconds":4}]}'],
    ["events.jsonl", '{"type":"user"}\n{"type":"user"}\n'],
    ["app.log", `started\n${JSON.stringify(CHAT[1])}\nsent\nstopped\n`],
  ])("takes %s for a tool's output", async (name, output) => {
    const { sessions } = await read({ [name]: output });
    expect(sessions).toMatchObject([{ format: "plain output", calls: [{ output }] }]);
  });

  it("keeps a result with no call, and leaves out one with no text", async () => {
    const image = [
      { type: "image", source: { type: "base64", media_type: "image/png", data: "AA" } },
    ];
    const { sessions } = await read({
      a: jsonLines([claudeCall("a", "lost")[1], ...claudeCall("b", image)]),
    });
    expect(sessions[0].calls).toEqual([{ id: "a", tool: "(unpaired)", output: "lost" }]);
  });

  it("pairs a call with a result that comes megabytes later, and orders only its own round by call", async () => {
    const [call, result] = claudeCall("slow", "late");
    const filler = ["a", "b", "c"].flatMap((id) => claudeCall(id, "x".repeat(700_000)));
    const { sessions } = await read({ a: jsonLines([call, ...filler, result]) });
    expect(sessions[0].calls.map(({ id, tool }) => `${tool} ${id}`)).toEqual([
      "Read a",
      "Read b",
      "Read slow",
      "Read c",
    ]);
  });
});

describe("compaction", () => {
  const around = (...lines) =>
    jsonLines([...claudeCall("a", "1"), ...lines, ...claudeCall("b", "2")]);
  const summary = {
    type: "user",
    isCompactSummary: true,
    message: { role: "user", content: "So far" },
  };
  it.each([
    [
      "a boundary and its summary",
      around({ type: "system", subtype: "compact_boundary" }, summary),
    ],
    ["cleared results", around({ type: "system", subtype: "microcompact_boundary" })],
    [
      "/clear",
      around({
        type: "user",
        message: { role: "user", content: "<command-name>/clear</command-name>" },
      }),
    ],
    [
      "a Codex record",
      jsonLines([...CODEX, { type: "compacted", payload: { message: "So far" } }, ...CODEX]),
    ],
    [
      "an Anthropic block",
      [...ANTHROPIC, { role: "assistant", content: [{ type: "compaction" }] }, ...ANTHROPIC],
    ],
    ["a Responses item", [...RESPONSES, { type: "compaction" }, ...RESPONSES]],
  ])("is found in %s", async (_, content) => {
    expect((await read({ a: content })).sessions).toMatchObject([
      { calls: [{}, {}], compactedBefore: [1] },
    ]);
  });
});

describe("subagents", () => {
  it.each([
    ["agent id", (id) => [0, 1].map(() => ({ isSidechain: true, agentId: id }))],
    ["parent call", (id) => [0, 1].map(() => ({ parent_tool_use_id: id }))],
    [
      "chain of parents",
      (id) => [
        { isSidechain: true, uuid: id, parentUuid: null },
        { isSidechain: true, uuid: `${id}2`, parentUuid: id },
      ],
    ],
  ])("are told apart by their %s", async (_, fieldsFor) => {
    const [x, y] = ["x", "y"].map((id) =>
      claudeCall("same", id).map((line, at) => ({ ...line, ...fieldsFor(id)[at] })),
    );
    const main = claudeCall("same", "main");
    const result = await read({ a: jsonLines([main[0], x[0], y[0], x[1], y[1], main[1]]) });
    expect(result.sessions.map(({ name }) => name)).toEqual([
      "a",
      "a (subagent x)",
      "a (subagent y)",
    ]);
    expect(outputsOf(result)).toEqual([["main"], ["x"], ["y"]]);
  });
});

describe("files as people save them", () => {
  const saved = (text) => `\uFEFF\r\n${text.replaceAll("\n", "\r\n \r\n").trimEnd()}`;

  it.each([
    ["a.jsonl", TRANSCRIPT],
    ["a.json", JSON.stringify(CHAT, null, 2)],
  ])("reads %s alike with a BOM, CRLF and blank lines", async (name, text) => {
    expect(await read({ [name]: saved(text) })).toEqual(await read({ [name]: text }));
  });

  it.each([
    ["in a string", Buffer.from('{"type":"user","mess')],
    ["in a character", Buffer.from('{"a":"é').subarray(0, -1)],
  ])("warns of a last line cut %s", async (_, half) => {
    const result = await read({ a: Buffer.concat([Buffer.from(TRANSCRIPT), half]) });
    expect(outputsOf(result)).toEqual([["é\u2028one", "two"]]);
    expect(result.problems).toEqual([
      { message: expect.stringMatching(/^a: line 5: not .*half-written/), isError: false },
    ]);
  });

  it.each([
    ["a.jsonl", `oops\n${TRANSCRIPT}[]\n`, "line 1: not valid JSON; skipped, with 1 more"],
    ["a.json", '{\n "calls": [\n  {"tool": "x"\n', "line 3: not valid JSON"],
    ["a.jsonl", "", "empty; skipped"],
    ["a.jsonl", TRANSCRIPT.replaceAll("\n", "\r"), "line 1: not valid JSON"],
    ["a.jsonl", '\n{"type":"us', "line 2: not valid JSON"],
    ["a.json", { calls: [{ tool: "x", output: 1 }] }, "calls[0].output must be string"],
    ["a.json", { calls: "none" }, "calls must be array"],
    ["a.jsonl", Buffer.from(`\uFEFF${TRANSCRIPT}`, "utf16le"), "not UTF-8 text; skipped"],
  ])("names the cause in a damaged %s", async (name, content, cause) => {
    const { problems } = await read({ [name]: content });
    expect(
      problems.map((each) => ({ ...each, message: each.message.replace(/ \(.*\)/, "") })),
    ).toEqual([{ message: `${name}: ${cause}`, isError: true }]);
  });

  it("throws when nobody listens for problems", async () => {
    await expect(readSessions(["gone"], { cwd: folderWith() })).rejects.toThrow(
      "gone: no such file or directory",
    );
  });
});

it("reads each file of a folder once, and skips what is hidden or not text", async () => {
  const cwd = folderWith({
    "in/b": "b",
    "in/a/deep": "a",
    "in/.git/x": "x",
    "in/image": Buffer.from([0xff]),
  });
  symlinkSync(join(cwd, "in"), join(cwd, "in/loop"));
  const sessions = await readSessions(["in", "in/b"], { cwd });
  expect(sessions.map(({ name }) => name)).toEqual([join("in/a/deep"), join("in/b")]);
});
