import { estimateTokens } from "headroom";
import { expect, test } from "vitest";
import { compressMessages } from "../src/index.ts";
import { history, prose, shapes, table, turns } from "./support/histories.ts";

const { anthropic, responses } = shapes;
const LOGS = Array.from({ length: 12 }, (_, index) => prose(index, 10));

test("what is new in each request sums to the whole", async () => {
  const original = [
    ...history(anthropic, [LOGS[0], table("a"), LOGS[0]]),
    { role: "assistant", content: "Done." },
    anthropic.user("And now?"),
    ...anthropic.turn({ id: "x", tool: "__proto__", input: {}, output: table("b") }),
  ];
  const seen = [];
  for (const [at, { role }] of original.entries()) {
    if (role !== "user") continue;
    seen.push(...(await compressMessages(original.slice(0, at + 1))).stats.new.results);
  }
  const { stats } = await compressMessages(original);
  expect(seen).toEqual(stats.all);
  expect(seen[0]).toMatchObject({
    id: "call_0",
    tokensBefore: Math.round(estimateTokens(LOGS[0])),
  });
  expect(stats.tokensAfter).toBe(seen.reduce((sum, { tokensAfter }) => sum + tokensAfter, 0));
  expect(stats.tokensAfter).toBeLessThan(stats.tokensBefore * 0.7);
  expect(Object.keys(stats.new.byTool)).toEqual(["__proto__"]);
});

test("parallel results are all new, and one in several parts counts once", async () => {
  const [first, second] = [0, 1].map((index) => turns(responses, [LOGS[index]], index));
  second[1].output = LOGS.slice(1, 3).map((text) => ({ type: "input_text", text }));
  const { stats } = await compressMessages([first[0], second[0], first[1], second[1]]);
  expect(stats).toMatchObject({ results: 3, new: { byTool: { lookup: { results: 2 } } } });
  expect(stats.new.tokensBefore).toBe(stats.tokensBefore);
});

test("what is set aside is not counted as saved without loss", async () => {
  const { stats } = await compressMessages(history(anthropic, LOGS), { budget: 2000 });
  expect(stats.tokensWithheld).toBeGreaterThan(0);
  expect(stats.tokensBefore - stats.tokensAfter - stats.tokensWithheld).toBe(0);
  expect(stats.compressed).toBe(0);
  expect(stats.all.filter(({ lossless }) => !lossless)).toHaveLength(stats.setAside.length);
});

test("text that was compressed already says so", async () => {
  const { messages } = await compressMessages(history(anthropic, [LOGS[0], table("a"), LOGS[0]]));
  const { stats } = await compressMessages(messages);
  expect(stats.all.map((result) => result.alreadyCompressed)).toEqual([undefined, true, true]);
});

test("a dry run reports the same figures and changes nothing", async () => {
  const original = history(anthropic, [...LOGS, table("a")]);
  const { stats } = await compressMessages(original, { budget: 2000 });
  const dry = await compressMessages(original, { budget: 2000, dryRun: true });
  expect(dry).toEqual({ messages: original, stats });
});
