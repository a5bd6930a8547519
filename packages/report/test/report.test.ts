import { existsSync } from "node:fs";
import { simulateBudget } from "@headroom/messages/transcripts";
import { countTokens as countExactly } from "gpt-tokenizer/encoding/o200k_base";
import { createHeadroom, memoryStore } from "headroom";
import { describe, expect, it } from "vitest";
import { replayWindow } from "../src/figures/replay-window.ts";
import { countTokens, createReport, formatReport } from "../src/index.ts";
import { shortNames } from "../src/short-names.ts";
import {
  claudeCall,
  FIXTURES,
  fixtureCalls,
  jsonLines,
  measure,
  SERVER_LOG,
  SOURCE,
} from "./support.ts";

const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

describe("the figures", () => {
  it("are the tokens of what a session sends", async () => {
    const session = createHeadroom().session();
    const calls = fixtureCalls("debug-loop");
    const sent = await Promise.all(calls.map(async (call) => (await session.process(call)).text));
    const tokens = (texts) => texts.reduce((total, text) => total + countExactly(text), 0);
    expect((await measure({ a: { calls } })).report).toMatchObject({
      results: calls.length,
      restored: calls.length,
      tokensBefore: tokens(calls.map((call) => call.output)),
      tokensAfter: tokens(sent),
    });
  });

  it("add up by session, tool and stage, with what is withheld apart", async () => {
    const report = await createReport(["sessions", "outputs"], { cwd: FIXTURES });
    const { results, tokensBefore, tokensLossless, tokensAfter, stages, costliest } = report;
    expect(report).toMatchObject({ restored: results, persisted: 1, larger: 0, fellBack: 0 });
    expect(sum(report.sessions, "tokensAfter")).toBe(tokensAfter);
    expect(sum(report.tools, "tokensBefore")).toBe(tokensBefore);
    expect(stages.map(({ name }) => name)).toEqual([
      "text-part",
      "engines",
      "nested",
      "output-delta",
      "persist",
    ]);
    expect(sum(stages.slice(0, -1), "tokensSaved")).toBe(tokensBefore - tokensLossless);
    expect(stages.at(-1).tokensSaved).toBe(tokensLossless - tokensAfter);
    expect(costliest[0]).toMatchObject({
      label: "cat server.log",
      tokensBefore: countExactly(SERVER_LOG),
    });
    expect(costliest[0].tokensLossless).toBe(costliest[0].tokensBefore);
    const saved = ((100 * (tokensBefore - tokensLossless)) / tokensBefore).toFixed(1);
    expect(formatReport(report)).toMatch(
      new RegExp(`Removed without loss .* ${saved}% of results`),
    );
    expect(existsSync(process.env.HEADROOM_RESULTS_DIR)).toBe(false);
  });

  it("count the rest of the conversation, but not its ids", async () => {
    const prompt = "Why does the price come out wrong?";
    const messages = [
      { role: "user", content: prompt },
      ...claudeCall("a", SOURCE).map((line) => line.message),
    ];
    const { report } = await measure({ a: messages });
    expect(report.conversationTokens - report.tokensBefore).toBe(
      countExactly(prompt) + countExactly("Read\n/project/a.ts"),
    );
  });

  it.each([
    ["within one context", [], {}, true],
    ["past a compaction", [{ type: "system", subtype: "compact_boundary" }], {}, false],
    ["into a subagent", [], { isSidechain: true, agentId: "x" }, false],
  ])("use references only where the model could: %s", async (_, between, fields, refers) => {
    const lines = [...claudeCall("a", SOURCE), ...between, ...claudeCall("b", SOURCE, fields)];
    const { report, results } = await measure({ a: jsonLines(lines) });
    expect(report.restored).toBe(2);
    expect(results[1].references.some(({ callsBack }) => callsBack > 0)).toBe(refers);
    expect(results[1].context.tokensBefore > 2 * countExactly(SOURCE)).toBe(refers);
  });

  it("give a withheld result no credit for compression that the model never got", async () => {
    const calls = [{ tool: "Bash", input: { command: "kubectl logs api" }, output: SERVER_LOG }];
    const whole = await measure({ a: { calls } }, { headroom: { persist: false } });
    expect(whole.report.tokensLossless).toBeLessThan(whole.report.tokensBefore);
    const { report } = await measure({ a: { calls } }, { headroom: { maxChars: 5000 } });
    expect(report).toMatchObject({ persisted: 1, tokensLossless: report.tokensBefore });
    expect(report.stages.filter(({ tokensSaved }) => tokensSaved !== 0)).toMatchObject([
      { name: "persist" },
    ]);
  });

  it("show what a budget would carry, and change in nothing else", async () => {
    const calls = [...fixtureCalls("debug-loop"), ...fixtureCalls("rename-field")];
    const [tight, ample] = [
      await measure({ a: { calls } }, { budget: 2000 }),
      await measure({ a: { calls } }, { budget: 1e6 }),
    ];
    const { budget } = tight.report;
    expect({ ...tight.report, budget: 0 }).toEqual({ ...ample.report, budget: 0 });
    expect(budget.carriedWithBudget).toBe(
      sum(await simulateBudget(calls, { budget: 2000 }), "tokens"),
    );
    expect(budget.carriedWithBudget).toBeLessThan(budget.carriedLossless);
    expect(budget.carriedLossless).toBe(sum(await simulateBudget(calls, {}), "tokens"));
    expect(budget.carriedLossless).toBeLessThan(budget.carriedBefore);
    expect(ample.report.budget.carriedWithBudget).toBe(budget.carriedLossless);
  });
});

describe("a recording made with Headroom on", () => {
  async function recorded(calls, options = {}) {
    const session = createHeadroom(options).session();
    return Promise.all(
      calls.map(async (call) => ({ ...call, output: (await session.process(call)).text })),
    );
  }
  const log = [{ tool: "Bash", input: { command: "kubectl logs api" }, output: SERVER_LOG }];

  it("is restored first, and says what was saved", async () => {
    const calls = fixtureCalls("debug-loop");
    const plain = (await measure({ a: { calls } })).report;
    const { report } = await measure({ a: { calls: await recorded(calls) } });
    const { tokensBefore, tokensAfter } = report.alreadyCompressed;
    expect({ ...report, alreadyCompressed: plain.alreadyCompressed }).toEqual(plain);
    expect(tokensBefore - tokensAfter).toBe(plain.tokensBefore - plain.tokensAfter);
    expect(formatReport(report)).toContain(
      `it saved ${(tokensBefore - tokensAfter).toLocaleString("en-US")} of`,
    );
    expect(formatReport(plain)).not.toContain("already on");
  });

  it("counts a preview as withheld while its result is still saved", async () => {
    const { report } = await measure({ a: { calls: await recorded(log, { maxChars: 5000 }) } });
    const tokens = countExactly(SERVER_LOG);
    expect(report.alreadyCompressed).toMatchObject({
      results: 1,
      tokensBefore: tokens,
      tokensLossless: tokens,
    });
  });

  it("counts as it stands what can no longer be restored", async () => {
    const read = { tool: "Read", input: { file_path: "a.ts" }, output: SOURCE };
    const [, pointer, preview] = await recorded(
      [read, read, { ...log[0], output: `${SERVER_LOG}.` }],
      { maxChars: 5000, store: memoryStore() },
    );
    const { report, results } = await measure({ a: { calls: [pointer, preview] } });
    expect(report).toMatchObject({ restored: 2, larger: 0, tokensAfter: report.tokensBefore });
    for (const { whyUnchanged } of results) expect(whyUnchanged).toContain("compressed it already");
  });
});

it.each([
  ["a short result", claudeCall("a", "ok"), /too short/],
  ["a result without a call", claudeCall("a", SOURCE).slice(1), /call is not in the file/],
  ["an excluded tool's result", claudeCall("a", SOURCE), /leave untouched/, { exclude: ["Read"] }],
])("says why %s did not shrink", async (_, lines, reason, headroom = {}) => {
  expect((await measure({ a: jsonLines(lines) }, { headroom })).results[0].whyUnchanged).toMatch(
    reason,
  );
});

it.each([
  ["a changed byte", () => [`${SOURCE} `], "it differs from the original"],
  [
    "a decoder that fails",
    (_, { onError }) => [String(onError(new Error("no base"), 0))],
    "no base",
  ],
])("does not count %s as restored", async (_, restore, failure) => {
  const items = [{ original: { tool: "Read", output: SOURCE }, counts: true }];
  expect(await replayWindow(items, { ...createHeadroom(), restore })).toMatchObject([{ failure }]);
});

it("says that a file's lines stay exact, when that is why it did not shrink", async () => {
  const output = SOURCE.replace(/^ *\d+\t/gm, "").slice(0, 1500);
  const { results } = await measure({ a: jsonLines(claudeCall("a", output)) });
  expect(results[0].whyUnchanged).toContain("so that the model's next edit matches");
});

it("names sessions by as little as tells them apart", () => {
  const id = (end) => `0a1b2c3d-1111-2222-3333-44445555666${end}`;
  const paths = [
    `/p/f${id(0).slice(1)}.jsonl`,
    `/p/${id(1)}.jsonl`,
    `/p/${id(2)}.jsonl`,
    "/x/shop/run/log.json",
    "/x/blog/run/log.json",
  ];
  expect(shortNames(paths)).toEqual([
    "fa1b2c3d.jsonl",
    `${id(1)}.jsonl`,
    `${id(2)}.jsonl`,
    "shop/run/log.json",
    "blog/run/log.json",
  ]);
});

it("counts tokens exactly in long text, and takes special tokens and long runs", () => {
  const long = SERVER_LOG + SOURCE.repeat(60);
  expect(countTokens(long)).toBe(countExactly(long));
  expect(countTokens("<|endoftext|>")).toBe(7);
  expect(countTokens(`a${"😀".repeat(100_001)}`)).toBe(100_002);
});
