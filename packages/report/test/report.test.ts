import { existsSync } from "node:fs";
import { countTokens as countExactly } from "gpt-tokenizer/encoding/o200k_base";
import { createHeadroom } from "headroom";
import { describe, expect, it } from "vitest";
import { SessionMeter } from "../src/figures/session-meter.ts";
import { countTokens, createReport, formatReport } from "../src/index.ts";
import {
  claudeCall,
  FIXTURES,
  fixtureCalls,
  folderWith,
  jsonLines,
  SERVER_LOG,
  SOURCE,
} from "./support.ts";

const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

async function measure(content) {
  const results = [];
  const onResult = (result) => results.push(result);
  return {
    report: await createReport(["a"], { cwd: folderWith({ a: content }), onResult }),
    results,
  };
}

describe("the figures", () => {
  it("are the tokens of what a session sends", async () => {
    const session = createHeadroom().session();
    const calls = fixtureCalls("debug-loop");
    const sent = await Promise.all(calls.map(async (call) => (await session.process(call)).text));
    const tokens = (texts) => texts.reduce((total, text) => total + countExactly(text), 0);
    expect((await measure({ calls })).report).toMatchObject({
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
      "nested",
      "engines",
      "output-delta",
      "persist",
    ]);
    expect(sum(stages.slice(0, -1), "tokensSaved")).toBe(tokensBefore - tokensLossless);
    expect(stages.at(-1).tokensSaved).toBe(tokensLossless - tokensAfter);
    expect(costliest[0]).toMatchObject({
      label: "cat server.log",
      tokensBefore: countExactly(SERVER_LOG),
    });
    expect(costliest[0].tokensLossless).toBeGreaterThan(10 * costliest[0].tokensAfter);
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
    const { report } = await measure(messages);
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
    const { report, results } = await measure(jsonLines(lines));
    expect(report.restored).toBe(2);
    expect(results[1].references.some(({ callsBack }) => callsBack > 0)).toBe(refers);
    expect(results[1].context.tokensBefore > 2 * countExactly(SOURCE)).toBe(refers);
  });

  it("count a session that was recorded with Headroom on as restored", async () => {
    const session = createHeadroom().session();
    const calls = await Promise.all(
      [...fixtureCalls("debug-loop"), ...fixtureCalls("api-incident")].map(async (call) => ({
        ...call,
        output: (await session.process(call)).text,
      })),
    );
    expect((await measure({ calls })).report.restored).toBe(calls.length);
  });
});

it.each([
  ["a changed byte", async () => [`${SOURCE} `], "it differs from the original"],
  ["a decoder that throws", () => Promise.reject(new Error("no base")), "no base"],
])("does not count %s as restored", async (_, restore, failure) => {
  const failures = [];
  const real = createHeadroom();
  const meter = new SessionMeter("a", "messages", () => ({ ...real, restore }), {
    onResult() {},
    onChecked: (_, why) => failures.push(why),
  });
  await meter.add({ kind: "result", call: { tool: "Read", output: SOURCE } });
  await meter.settle();
  expect(failures).toEqual([failure]);
});

it("counts tokens exactly in long text, and takes special tokens and long runs", () => {
  const long = SERVER_LOG + SOURCE.repeat(60);
  expect(countTokens(long)).toBe(countExactly(long));
  expect(countTokens("<|endoftext|>")).toBe(7);
  expect(countTokens(`a${"😀".repeat(100_001)}`)).toBe(100_002);
});
