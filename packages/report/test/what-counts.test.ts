import { utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createReport, findTranscripts } from "../src/index.ts";
import { claudeCall, folderWith, jsonLines, measure, outputsOf, read, SOURCE } from "./support.ts";

const TRANSCRIPT = jsonLines(claudeCall("a", "one"));

describe("side files", () => {
  const SIDE = {
    "id/tool-results/toolu_1.txt": SOURCE,
    "id/tool-results/toolu_2.json": claudeCall("b", "two").map((line) => line.message),
    "id/session-memory/summary.md": SOURCE,
    "id/subagents/agent-1.meta.json": { agentType: "Explore" },
  };

  it("of any kind are left out beside a transcript, with a note", async () => {
    const result = await read(
      { ...SIDE, "memory/notes.md": SOURCE, "auth.json": {}, "sub/id.jsonl": TRANSCRIPT },
      ["."],
    );
    expect(outputsOf(result)).toEqual([["one"]]);
    expect(result.problems).toEqual([
      { message: expect.stringContaining("left out 6 side files"), isError: false },
    ]);
  });

  it("of the known kinds are left out when the transcript is gone", async () => {
    expect((await read(SIDE, ["."])).sessions).toEqual([]);
  });

  it("count when they are named, as does a folder of outputs", async () => {
    const files = { ...SIDE, "id.jsonl": TRANSCRIPT, "logs/build.log": "built" };
    expect(
      outputsOf(await read(files, ["id.jsonl", "id/session-memory/summary.md", "logs"])),
    ).toEqual([["one"], [SOURCE], ["built"]]);
  });
});

describe("a file that looks like a transcript, but is not understood", () => {
  const events = [
    { type: "user.message", data: { content: "Go" } },
    { type: "tool.execution_complete", data: { result: SOURCE } },
  ];
  const foreign = [
    { role: "user", content: "Go" },
    { role: "assistant", content: [{ type: "tool-output", value: SOURCE }] },
  ];
  it.each([
    ["lines of another agent", jsonLines(events)],
    [
      "a document of another agent",
      {
        log: [
          { from: "human", value: "Go" },
          { from: "gpt", value: SOURCE },
        ],
      },
    ],
    [
      "a stream of events",
      jsonLines([{ type: "tool_use", sessionID: "s", part: { output: SOURCE } }]),
    ],
    ["messages with results in a new shape", foreign],
    [
      "a known host's new records",
      jsonLines([
        { sessionId: "s", projectHash: "h" },
        { type: "tool_result", text: SOURCE },
      ]),
    ],
    [
      "a transcript laid out by jq",
      claudeCall("a", SOURCE)
        .map((line) => JSON.stringify(line, null, 2))
        .join("\n"),
    ],
    [
      "a request that was cut off",
      JSON.stringify({ messages: claudeCall("a", SOURCE).map((line) => line.message) }).slice(
        0,
        -9,
      ),
    ],
  ])("is named and left out: %s", async (_, content) => {
    const message = expect.stringMatching(/^chat: looks like a transcript.*left out/);
    expect(await read({ chat: content })).toEqual({
      sessions: [],
      problems: [{ message, isError: true }],
    });
    expect(await read({ chat: content }, ["."])).toEqual({
      sessions: [],
      problems: [{ message, isError: false }],
    });
  });

  it("is named if only part of it is not", async () => {
    const result = await read({
      chat: [...claudeCall("a", "one").map((line) => line.message), ...foreign],
    });
    expect(outputsOf(result)).toEqual([["one"]]);
    expect(result.problems).toMatchObject([{ message: expect.stringContaining("1 record with") }]);
  });

  it("is named if it is another program's database", async () => {
    const { problems } = await read({ "a.db": Buffer.from("SQLite format 3\0".padEnd(200)) });
    expect(problems).toMatchObject([{ message: expect.stringContaining("opencode export") }]);
  });
});

describe("since", () => {
  const since = new Date("2026-03-01");
  const on = (day) => ({ timestamp: `2026-${day}T12:00:00Z` });

  it("counts later results, which may still point at earlier ones", async () => {
    const long = jsonLines([
      ...claudeCall("a", SOURCE, on("02-28")),
      ...claudeCall("b", SOURCE, on("03-02")),
    ]);
    const { report, results } = await measure(
      { long, old: jsonLines(claudeCall("c", SOURCE, on("01-01"))) },
      { since },
    );
    expect(report.sessions).toMatchObject([
      { name: "long", results: 1, startedAt: "2026-03-02T12:00:00.000Z" },
    ]);
    expect(results[0].references).toMatchObject([{ callsBack: 1 }]);
  });

  it("goes by the file's own time where the records have none", async () => {
    const cwd = folderWith({ old: TRANSCRIPT, recent: TRANSCRIPT });
    utimesSync(join(cwd, "old"), 1, 1);
    expect((await createReport(["."], { cwd, since })).sessions).toMatchObject([
      { name: "recent" },
    ]);
  });
});

describe("the usual folders", () => {
  const found = (files, env) => {
    const home = folderWith(Object.fromEntries(files.map((name) => [name, ""])));
    const variables = Object.entries(env).map(([name, folder]) => [name, join(home, folder)]);
    return findTranscripts({ HOME: home, ...Object.fromEntries(variables) })
      .flatMap((folder) => folder.files)
      .map((path) => path.slice(home.length + 1));
  };
  const USUAL = [
    ".claude/projects/p/s.jsonl",
    ".codex/sessions/2026/rollout-1.jsonl.zst",
    ".codex/archived_sessions/rollout-2.jsonl",
    ".gemini/tmp/p/chats/session-1.json",
    ".local/share/opencode/opencode.db",
    ".pi/agent/sessions/p/s.jsonl",
  ];

  it("give transcripts and nothing else", () => {
    const others = [
      ".claude/projects/p/s/tool-results/x.jsonl",
      ".gemini/tmp/p/logs.json",
      ".local/share/opencode/auth.json",
    ];
    expect(found([...USUAL, ...others], {}).sort()).toEqual(USUAL.toSorted());
  });

  it("move with each host's own variables", () => {
    const moved = [
      "a/projects/s.jsonl",
      "b/sessions/r.jsonl",
      "c/.gemini/tmp/p/chats/s.jsonl",
      "d/opencode/opencode.db",
      "e/sessions/s.jsonl",
    ];
    const env = {
      CLAUDE_CONFIG_DIR: "a",
      CODEX_HOME: "b",
      GEMINI_CLI_HOME: "c",
      XDG_DATA_HOME: "d",
      PI_CODING_AGENT_DIR: "e",
    };
    expect(found([...USUAL, ...moved], env).sort()).toEqual(moved);
    const direct = ["my.db", "f/s.jsonl"];
    expect(
      found([...moved, ...direct], { OPENCODE_DB: "my.db", PI_CODING_AGENT_SESSION_DIR: "f" }),
    ).toEqual(direct);
  });
});
