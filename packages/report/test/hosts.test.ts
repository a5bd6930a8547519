import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createReport, readSessions } from "../src/index.ts";
import {
  claudeCall,
  folderWith,
  jsonLines,
  measure,
  openDatabase,
  outputsOf,
  RECORDED,
  read,
  SOURCE,
} from "./support.ts";

const SENT = JSON.parse(readFileSync(join(RECORDED, "sent.json"), "utf8"));
const ROLLOUT = readFileSync(join(RECORDED, "codex", readdirSync(join(RECORDED, "codex"))[0]));

describe("what the real hosts wrote", () => {
  it.each([
    ["claude", "Claude Code"],
    ["codex", "Codex"],
    ["gemini", "Gemini CLI"],
    ["pi", "pi"],
  ])("holds each result that the model got, once: %s", async (folder, format) => {
    const problems = [];
    const sessions = await readSessions([folder], {
      cwd: RECORDED,
      onProblem: (each) => problems.push(each),
    });
    expect(outputsOf({ sessions }).flat().sort()).toEqual(SENT[folder]);
    expect(sessions.map((session) => session.format)).toEqual(sessions.map(() => format));
    expect(sessions.flatMap(({ calls }) => calls).filter(({ input }) => !input)).toEqual([]);
    expect(problems).toEqual([]);
  });

  it("holds them in OpenCode's database while it is open, which stays as it was", async () => {
    const cwd = folderWith();
    const database = openDatabase(join(cwd, "opencode.db"));
    const contents = () =>
      ["opencode.db", "opencode.db-wal"].map((name) => readFileSync(join(cwd, name)));
    const before = contents();
    const sessions = await readSessions(["opencode.db"], { cwd });
    expect(contents().map((bytes, at) => bytes.equals(before[at]))).toEqual([true, true]);
    database.close();
    expect(outputsOf({ sessions }).flat().sort()).toEqual(SENT.opencode);
    expect(sessions.map(({ compactedBefore }) => compactedBefore.length)).toEqual([1, 0, 0]);
  });

  it("is read from a Zstandard rollout too, and a cut one is named", async () => {
    // A frame with a 128 kB window and one raw block.
    const blockHeader = Buffer.alloc(3);
    blockHeader.writeUIntLE((ROLLOUT.length << 3) | 1, 0, 3);
    const packed = Buffer.concat([Buffer.from("28b52ffd0038", "hex"), blockHeader, ROLLOUT]);
    const plain = outputsOf(await read({ a: ROLLOUT }));
    expect(plain[0].length).toBeGreaterThan(3);
    expect(outputsOf(await read({ "a.jsonl.zst": packed }))).toEqual(plain);
    expect((await read({ "a.jsonl.zst": packed.subarray(0, -9) })).problems).toMatchObject([
      { isError: true },
    ]);
  });

  it("is named, with the way to get it read, if it is the events of codex exec", async () => {
    await expect(createReport(["codex-exec.jsonl"], { cwd: RECORDED })).rejects.toThrow(
      /^codex-exec.jsonl: .*headroom report ~\/.codex\/sessions/,
    );
  });
});

/** Each host's records for a prompt and one read of SOURCE. `parent` is the turn that it follows. */
const TURNS = {
  claude: (id, parent) =>
    [{ type: "user", message: { role: "user", content: "Go on" } }, ...claudeCall(id, SOURCE)].map(
      (line, at) => ({
        ...line,
        uuid: `${id}${at}`,
        parentUuid: at > 0 ? `${id}${at - 1}` : parent ? `${parent}2` : null,
        timestamp: "2026-01-01T00:00:00Z",
      }),
    ),
  codex: (id) =>
    [
      { type: "message", role: "user", content: [{ type: "input_text", text: "Go on" }] },
      { type: "function_call", call_id: id, name: "read_file", arguments: `{"path":"${id}.ts"}` },
      { type: "function_call_output", call_id: id, output: SOURCE },
      { type: "message", role: "user", content: [{ type: "input_text", text: "<turn_aborted>" }] },
    ].map((payload) => ({ timestamp: "2026-01-01T00:00:00Z", type: "response_item", payload })),
  pi: (id, parent) =>
    [
      {
        role: "assistant",
        content: [{ type: "toolCall", id, name: "read", arguments: { path: id } }],
      },
      { role: "toolResult", toolCallId: id, content: [{ type: "text", text: SOURCE }] },
    ].map((message, at) => ({
      type: "message",
      id: `${id}${at}`,
      parentId: at > 0 ? `${id}0` : parent ? `${parent}1` : null,
      message,
    })),
  gemini(id) {
    const result = [{ functionResponse: { id, name: "read_file", response: { output: SOURCE } } }];
    return [
      {
        id,
        type: "gemini",
        content: "",
        toolCalls: [{ id, name: "read_file", args: { path: id }, result }],
      },
      { id: `${id}-answer`, type: "user", content: result },
    ];
  },
  openCode: (id, created, time = {}) => ({
    info: { role: "assistant", time: { created } },
    parts: [
      {
        type: "tool",
        tool: "read",
        callID: id,
        state: { status: "completed", input: { filePath: id }, output: SOURCE, time },
      },
    ],
  }),
};
const { claude, codex, pi, gemini, openCode } = TURNS;
const rolledBack = (turns) => ({
  type: "event_msg",
  payload: { type: "thread_rolled_back", num_turns: turns },
});
const thread = (payload) => ({ type: "session_meta", payload });
const piCompaction = (firstKeptEntryId) => ({
  type: "compaction",
  id: "c1",
  parentId: "b1",
  firstKeptEntryId,
});
const masked = [
  { functionResponse: { id: "a", name: "read_file", response: { output: "[masked]" } } },
];

/** Whether the last result points at an earlier one. */
const leans = (results) => results.at(-1).references.some(({ callsBack }) => callsBack > 0);

describe("a result that left the context still counts, but is no base", () => {
  it.each([
    ["Claude Code goes on", [claude("a"), claude("b", "a"), claude("z", "b")], true],
    ["Claude Code goes back one prompt", [claude("a"), claude("b", "a"), claude("z", "a")], true],
    ["Claude Code goes back to the start", [claude("a"), claude("b", "a"), claude("z")], false],
    ["Codex rolls back one turn", [codex("a"), codex("b"), rolledBack(1), codex("z")], true],
    ["Codex rolls back both", [codex("a"), codex("b"), rolledBack(2), codex("z")], false],
    [
      "Codex rolls back twice",
      [codex("a"), codex("b"), rolledBack(1), rolledBack(1), codex("z")],
      false,
    ],
    ["pi branches after the first", [pi("a"), pi("b", "a"), pi("z", "a")], true],
    ["pi branches from the start", [pi("a"), pi("b", "a"), pi("z")], false],
    [
      "pi compacts, and keeps the second",
      [pi("a"), pi("b", "a"), piCompaction("b0"), pi("z", "c")],
      true,
    ],
    ["pi compacts all", [pi("a"), pi("b", "a"), piCompaction("c1"), pi("z", "c")], false],
    ["Gemini CLI rewinds one", [gemini("a"), gemini("b"), { $rewindTo: "b" }, gemini("z")], true],
    ["Gemini CLI rewinds both", [gemini("a"), gemini("b"), { $rewindTo: "a" }, gemini("z")], false],
    [
      "Gemini CLI removes both",
      [gemini("a"), gemini("b"), { $patch: { removeIds: ["a", "b"] } }, gemini("z")],
      false,
    ],
    [
      "Gemini CLI sets a new history",
      [gemini("a"), gemini("b"), { $set: { messages: [] } }, gemini("z")],
      false,
    ],
    [
      "Gemini CLI masks",
      [
        gemini("b"),
        gemini("a"),
        { $patch: { updates: [{ id: "a-answer", content: masked }] } },
        gemini("z"),
      ],
      false,
    ],
    [
      "OpenCode clears later",
      [{ messages: [openCode("a", 1), openCode("b", 2, { compacted: 9 }), openCode("z", 3)] }],
      true,
    ],
    [
      "OpenCode has cleared",
      [{ messages: [openCode("a", 1), openCode("b", 2, { compacted: 3 }), openCode("z", 4)] }],
      false,
    ],
  ])("%s", async (_, records, hasBase) => {
    const { report, results } = await measure({ "a.jsonl": jsonLines(records.flat()) });
    expect(report).toMatchObject({ results: 3, restored: 3, problems: [] });
    expect(leans(results)).toBe(hasBase);
  });
});

describe("a result that was written twice counts once", () => {
  it.each([
    ["Claude Code", claude("a")],
    ["Codex", codex("a")],
    ["pi", pi("a")],
    ["Gemini CLI", gemini("a")],
  ])("in one file of %s", async (_, records) => {
    expect(outputsOf(await read({ a: jsonLines([...records, ...records]) }))).toEqual([[SOURCE]]);
  });

  const later = (records) =>
    records.map((record) => ({ ...record, timestamp: "2026-02-02T00:00:00Z" }));
  it.each([
    ["Claude Code", claude("a"), [...claude("a"), ...claude("z", "a")]],
    [
      "Codex",
      [thread({ id: "p" }), ...codex("a")],
      [thread({ id: "f", forked_from_id: "p" }), ...later(codex("a")), ...codex("z")],
    ],
    ["pi", pi("a"), [...pi("a"), ...pi("z", "a")]],
    [
      "Gemini CLI",
      [{ sessionId: "s", projectHash: "h", messages: gemini("a") }],
      [...gemini("a"), ...gemini("z")],
    ],
    [
      "OpenCode",
      [{ messages: [openCode("a", 1)] }],
      [{ messages: [openCode("a", 1), openCode("z", 2)] }],
    ],
  ])("in a fork by %s, where the copy is still a base", async (_, parent, fork) => {
    const { report, results } = await measure({
      "1.jsonl": jsonLines(parent),
      "2.jsonl": jsonLines(fork),
    });
    expect(report.sessions.map((session) => session.results)).toEqual([1, 1]);
    expect(leans(results)).toBe(true);
    expect(results[1].pointers.map(({ call }) => call)).toEqual([undefined]);
    expect(
      (await measure({ "1.jsonl": jsonLines(fork), "2.jsonl": jsonLines(parent) })).report.results,
    ).toBe(2);
  });

  it("but not in two threads that only happen to agree", async () => {
    const [a, b] = ["a", "b"].map((id) => jsonLines([thread({ id }), ...codex("call_1")]));
    expect((await measure({ a, b })).report.results).toBe(2);
  });
});

it("counts no compaction where Gemini CLI only writes its history again", async () => {
  const again = { $set: { messages: gemini("b") } };
  const records = [
    gemini("a"),
    gemini("b"),
    again,
    gemini("c"),
    { $set: { messages: [...gemini("b"), ...gemini("c")] } },
    gemini("z"),
  ];
  expect((await measure({ a: jsonLines(records.flat()) })).report.sessions).toMatchObject([
    { results: 4, compactions: 1 },
  ]);
});

it("stops replaying what a session keeps, once it has gone back too often", async () => {
  const kept = [...pi("a"), ...pi("b", "a")];
  const short = (id) =>
    JSON.parse(JSON.stringify(pi(id, "b")).replace(JSON.stringify(SOURCE), '"ok"'));
  const branches = (count) =>
    Array.from({ length: count }, (_, at) => short(`branch${at}-`)).flat();
  const leansAfter = async (count) =>
    leans(
      (await measure({ a: jsonLines([...kept, ...branches(count), ...pi("z", "b")]) })).results,
    );
  expect([await leansAfter(3), await leansAfter(30)]).toEqual([true, false]);
});
