import { estimateTokens } from "headroom";
import { describe, expect, test } from "vitest";
import {
  compressMessages,
  listToolCalls,
  restoreMessages,
  retrieveFromMessages,
} from "../src/index.ts";
import { simulateBudget } from "../src/transcripts.ts";
import { cold, history, prose, readPages, shapes, table, turns } from "./support/histories.ts";

const { anthropic } = shapes;
const LOGS = Array.from({ length: 24 }, (_, index) => prose(index, 10));
const SIZE = estimateTokens(LOGS[0]);
const budget = Math.round(SIZE * 12);
const STUB = /^\[set aside[^\n]*\]$/;

const outputsOf = (messages) => listToolCalls(messages).map(({ output }) => output);
const idsOf = ({ stats }) => stats.setAside.map(({ callId }) => callId);
const wholeTokensOf = ({ all }) =>
  all.reduce((sum, { lossless, tokensAfter }) => sum + (lossless ? tokensAfter : 0), 0);
const sendAll = (outputs, options) =>
  compressMessages(history(anthropic, outputs), { budget, ...options });

/** One request after each result, each marked if it does not extend the one before. */
async function requestsOf(original, options) {
  const requests = [];
  for (let length = 3; length <= original.length; length += 2) {
    const sent = await compressMessages(original.slice(0, length), { budget, ...options });
    const before = requests.at(-1)?.messages ?? [];
    const isStep = JSON.stringify(sent.messages.slice(0, before.length)) !== JSON.stringify(before);
    requests.push({ ...sent, isStep });
  }
  return requests;
}

describe("steps", () => {
  test("keep half of the budget whole, and extend the request in between", async () => {
    const requests = await requestsOf(history(anthropic, LOGS));
    expect(requests.filter(({ isStep }) => isStep)).toHaveLength(2);
    for (const request of requests) {
      const { stats, isStep } = request;
      expect(stats.tokensAfter).toBeLessThanOrEqual(budget);
      if (isStep) expect(wholeTokensOf(stats)).toBeLessThanOrEqual(budget / 2);
      if (isStep) expect(wholeTokensOf(stats)).toBeGreaterThan(budget / 2 - SIZE * 1.2);
      expect(idsOf(request)).toEqual(stats.setAside.map((_, index) => `call_${index}`));
      expect(stats.reasons).toEqual([]);
    }
  });

  test("are half a budget apart, even where the newest results alone pass it", async () => {
    const big = ["a", "b", "c"].map((seed) => prose(seed, 55));
    const requests = await requestsOf(history(anthropic, [LOGS[9], ...big, ...LOGS.slice(0, 3)]));
    expect(requests.map(({ isStep }) => isStep).slice(3, 6)).toEqual([true, false, false]);
    expect(requests[4].stats.reasons).toEqual([expect.stringContaining("half a budget")]);
  });

  test("follow from the history alone, also after a step back", async () => {
    const original = history(anthropic, LOGS);
    const requests = await requestsOf(original);
    for (const index of [23, 15, 5]) {
      const prefix = original.slice(0, 3 + 2 * index);
      for (const options of [{ budget }, cold({ budget })]) {
        expect((await compressMessages(prefix, options)).messages).toEqual(
          requests[index].messages,
        );
      }
    }
  });

  test("are what simulateBudget says", async () => {
    const original = history(anthropic, LOGS);
    const simulated = await simulateBudget(listToolCalls(original), { budget });
    for (const [index, { stats, isStep }] of (await requestsOf(original)).entries()) {
      expect(simulated[index]).toEqual({ isStep, tokens: expect.closeTo(stats.tokensAfter, -1.5) });
    }
  });

  test("leave no pointer to a stub", async () => {
    const outputs = LOGS.toSpliced(11, 0, LOGS[0]).slice(0, 15);
    const requests = await requestsOf(history(anthropic, outputs));
    expect(requests[11].stats.references).toBe(1);
    const { messages } = requests.at(-1);
    expect(outputsOf(messages)[0]).toMatch(STUB);
    expect(outputsOf(messages)[11]).toBe(LOGS[0]);
  });

  test("count what is written anew", async () => {
    const outputs = [...LOGS.slice(0, 8), ...LOGS.slice(0, 8), ...LOGS.slice(8, 13)];
    const step = (await requestsOf(history(anthropic, outputs))).find(({ isStep }) => isStep);
    expect(wholeTokensOf(step.stats)).toBeLessThanOrEqual(budget / 2);
  });

  test("leave their calls in the count", async () => {
    const original = [...LOGS.slice(0, 14), LOGS[0]].flatMap((output, id) =>
      anthropic.turn({ id: `${id}`, tool: "status", input: {}, output }),
    );
    const options = { budget, untouched: ({ id }) => id === "0" };
    const { messages, stats } = await compressMessages(original, options);
    expect([stats.references, stats.setAside.length > 0]).toEqual([1, true]);
    expect((await restoreMessages(messages)).at(-1)).toEqual(original.at(-1));
  });

  test("come also where every turn leaves a call unanswered", async () => {
    const original = history(anthropic, LOGS);
    for (const { role, content } of original) {
      if (role === "assistant") content.push({ ...content[0], id: "lost" });
    }
    expect(idsOf(await compressMessages(original, { budget }))).not.toEqual([]);
  });

  test("are not taken again when a call of their turn is answered once more", async () => {
    const [first, second] = [20, 21].map((step) => turns(anthropic, [LOGS[step]], step));
    const start = history(anthropic, LOGS.slice(0, 11));
    const original = [...start, first[0], second[0], second[1], first[1]];
    const before = await compressMessages(original, { budget });
    const again = turns(anthropic, [prose("more", 30)], 20)[1];
    const { messages } = await compressMessages([...original, again], { budget });
    expect(idsOf(before)).not.toEqual([]);
    expect(messages.slice(0, -1)).toEqual(before.messages);
  });

  test("start afresh after a compaction", async () => {
    const original = [
      ...history(anthropic, LOGS.slice(0, 10)),
      anthropic.compaction,
      ...turns(anthropic, LOGS.slice(10, 20), 10),
    ];
    expect((await compressMessages(original, { budget })).messages).toEqual(original);
  });
});

describe("never set aside", () => {
  const tight = { budget: SIZE * 1.5 };

  test("the newest three", async () => {
    const { messages, stats } = await sendAll(LOGS.slice(0, 5), tight);
    expect(stats.setAside).toHaveLength(2);
    expect(outputsOf(messages).slice(2)).toEqual(LOGS.slice(2, 5));
  });

  test("results that the model has not answered", async () => {
    const pairs = LOGS.slice(0, 6).map((log, index) => turns(shapes.responses, [log], index));
    const parallel = [...pairs.map(([call]) => call), ...pairs.map(([, result]) => result)];
    const earlier = turns(shapes.responses, LOGS.slice(6, 9), 6);
    const sent = await compressMessages([...earlier, ...parallel], { budget: SIZE * 7 });
    expect(idsOf(sent)).toEqual(["call_6", "call_7", "call_8"]);
  });

  test("a skill, the user's answer and the latest list of tasks", async () => {
    const tools = ["todowrite", "skill", "question", "todowrite"];
    const start = tools.flatMap((tool, n) =>
      anthropic.turn({ id: `${n}`, tool, input: {}, output: prose(tool + n, 10) }),
    );
    const sent = await compressMessages([...start, ...turns(anthropic, LOGS)], { budget });
    expect(idsOf(sent).slice(0, 2)).toEqual(["0", "call_0"]);
  });

  test("one that is shorter than its stub", async () => {
    expect(idsOf(await sendAll(["ok", ...LOGS.slice(0, 4)], tight))).toEqual(["call_1"]);
  });

  test.each([{ exclude: ["look*"] }, { untouched: () => true }])("with %j", async (options) => {
    const outputs = [prose("huge", 400), table("t"), ...LOGS];
    const { messages } = await sendAll(outputs, options);
    expect(messages).toEqual(history(anthropic, outputs));
  });

  test("data that is shorter than its stub inside an object", async () => {
    const data = { digits: Array.from({ length: 56 }, (_, n) => (n * n) % 7) };
    const original = history(shapes.gemini, [data, ...LOGS]);
    expect((await compressMessages(original, { budget })).messages[2]).toBe(original[2]);
  });

  test("a preview that an earlier pass made, whose id only that pass can open", async () => {
    const { messages } = await sendAll([prose("huge", 400)]);
    const again = await compressMessages([...messages, ...turns(anthropic, LOGS, 1)], { budget });
    expect(again.messages[2]).toBe(messages[2]);
  });

  test("the user's own text", async () => {
    const original = [anthropic.user(prose("huge", 400)), ...turns(anthropic, LOGS)];
    const { messages } = await compressMessages(original, { budget, include: ["tool", "user"] });
    expect(messages[0]).toBe(original[0]);
  });
});

describe("a stub", () => {
  const stubFor = async (output, fields) => {
    const original = history(anthropic, [output, ...LOGS]);
    Object.assign(original[2].content[0], fields);
    return (await compressMessages(original, { budget })).messages[2].content[0];
  };

  test("is one line with the size, the tool and the id", async () => {
    const { messages, stats } = await sendAll(LOGS);
    const [stub] = outputsOf(messages);
    expect(stub).toMatch(STUB);
    for (const fact of [
      "10 lines",
      `${LOGS[0].length} char`,
      "headroom_recall",
      stats.setAside[0].id,
    ]) {
      expect(stub).toContain(fact);
    }
  });

  test.each([
    ["the end of it [sic]", { is_error: true }, 'failed: "the end of it [sic]"'],
    [`fatal: cannot lock ${"/deep".repeat(40)}: File exists`, {}, "deep: File exists"],
    ["Segmentation fault\nbye", {}, "Segmentation fault"],
    [`${"x".repeat(79)}🙂${"y".repeat(99)}`, { is_error: true }, "failed"],
  ])("says how a failure ended: %j", async (ending, fields, words) => {
    const block = await stubFor(`${prose("run", 14)}\n${ending}\n`, fields);
    expect(block).toMatchObject({ ...fields, content: expect.stringContaining(words) });
    expect(block.content).toMatch(STUB);
    expect(block.content.isWellFormed()).toBe(true);
  });

  test("stays as it is on a second pass, but is marked where a tool prints it", async () => {
    const { messages } = await sendAll([prose("huge", 400), ...LOGS, prose("vast", 400)]);
    expect((await compressMessages(messages, { budget })).messages).toEqual(messages);
    expect(await restoreMessages(messages)).toEqual(messages);
    const [stub] = outputsOf(messages);
    const copied = history(anthropic, ["ok", stub]);
    const marked = (await compressMessages(copied)).messages;
    expect(outputsOf(marked)[1]).not.toBe(stub);
    expect(await restoreMessages(marked)).toEqual(copied);
  });
});

describe("a result larger than the budget", () => {
  const huge = prose("huge", 400);

  test("is previewed from its first send, is no base, and later becomes a stub", async () => {
    const start = huge.slice(0, 1500);
    const requests = await requestsOf(history(anthropic, [huge, start, ...LOGS]));
    expect(requests[0].stats).toMatchObject({ setAside: [{ sentAs: "preview" }], compressed: 0 });
    expect(requests[0].stats.tokensAfter).toBeLessThan(budget / 2);
    expect(outputsOf(requests[1].messages)).toEqual([outputsOf(requests[0].messages)[0], start]);
    expect(outputsOf(requests.at(-1).messages)[0]).toMatch(STUB);
  });

  test("is sent whole if compression makes it fit", async () => {
    const { stats } = await sendAll(["the same line again\n".repeat(2000)]);
    expect(stats).toMatchObject({ setAside: [], compressed: 1 });
  });

  test("is previewed also when it comes in parts that each fit", async () => {
    const original = history(anthropic, [""]);
    original[2].content[0].content = [..."abc"].map((seed) => ({
      type: "text",
      text: prose(seed, 70),
    }));
    const { stats } = await compressMessages(original, { budget });
    expect(stats.setAside).toMatchObject([{ sentAs: "preview" }]);
  });

  test.each([25, 200])(
    "a turn of %i results is brought near the budget, largest first",
    async (count) => {
      const outputs = Array.from({ length: count }, (_, n) => prose(n, n === 3 ? 20 : 70));
      const items = turns(shapes.responses, outputs);
      const parallel = [
        ...items.filter(({ name }) => name),
        ...items.filter(({ output }) => output),
      ];
      const { messages, stats } = await compressMessages(parallel, { budget: 12_000 });
      expect(stats.tokensAfter).toBeLessThanOrEqual(12_000);
      expect(stats.tokensAfter).toBeGreaterThan(9000);
      expect(outputsOf(messages)[3]).toBe(outputs[3]);
      await compressMessages(parallel.slice(0, count + 2), { budget: 12_001 });
      expect((await compressMessages(parallel, { budget: 12_001 })).messages).toEqual(
        (await compressMessages(parallel, cold({ budget: 12_001 }))).messages,
      );
    },
  );

  test.each(["headroom_recall", "headroom_retrieve"])("is sent whole from %s", async (tool) => {
    const original = anthropic.turn({ id: "1", tool, input: {}, output: huge });
    expect((await compressMessages(original, { budget })).messages).toEqual(original);
  });
});

describe("retrieveFromMessages", () => {
  test.each([
    ["lines", prose("huge", 400)],
    ["one long line", prose("huge", 400).replaceAll("\n", "🙂")],
    [
      "dense text",
      Array.from({ length: 9000 }, (_, n) => String.fromCodePoint(0x4e00 + n)).join(""),
    ],
  ])("gives %s back whole, in pages of a quarter of the budget", async (_name, output) => {
    const original = history(anthropic, [output]);
    const [{ id }] = (await compressMessages(original, { budget })).stats.setAside;
    const retrieve = (args) => retrieveFromMessages(original, args, { budget });
    const { pages, text } = await readPages(retrieve, id);
    expect(text).toBe(output);
    expect(Math.max(...pages.map((page) => estimateTokens(page)))).toBeLessThan(budget / 4);
  });

  test("has one id for a result in every shape, with search and JSON paths", async () => {
    const ids = new Set();
    for (const shape of Object.values(shapes)) {
      const original = history(shape, [table("data"), ...LOGS]);
      const { messages, stats } = await compressMessages(original, { budget });
      const [{ id }] = stats.setAside;
      ids.add(id);
      expect(await restoreMessages(messages)).toEqual(messages);
      const retrieve = (args) => retrieveFromMessages(original, { id, ...args });
      expect(await retrieve({ jsonPath: "$.orders[3].customer_name" })).toMatch(/\n"?data-21"?$/);
      expect(await retrieve({ search: "DATA-273" })).toContain("data-273");
    }
    expect(ids.size).toBe(1);
  });

  test.each([
    [{ id: "aside-000000000000000" }, "No result"],
    [{ offset: 1 }, 'Give an "id"'],
  ])("answers the mistake %j in words", async (args, words) => {
    expect(await retrieveFromMessages(history(anthropic, LOGS), args)).toContain(words);
  });
});

describe("signed thinking", () => {
  const signed = (block) => ({ role: "assistant", content: [block] });
  const THINKING = signed({ type: "thinking", thinking: "Hm.", signature: "c2ln" });

  test.each([
    THINKING,
    signed({ type: "redacted_thinking", data: "c2ln" }),
    signed({ reasoningContent: { reasoningText: { text: "Hm.", signature: "c2ln" } } }),
    signed({
      type: "reasoning",
      text: "Hm.",
      providerOptions: { anthropic: { signature: "c2ln" } },
    }),
    signed({ type: "thinking", thinking: "Hm.", thinkingSignature: "c2ln" }),
    { type: "reasoning", providerData: { anthropic: { signature: "c2ln" } } },
    { type: "ai", data: { content: THINKING.content } },
    {
      role: "assistant",
      content: "",
      reasoning_details: [{ type: "reasoning.text", signature: "c2ln" }],
    },
    { type: "reasoning", id: "rs_1", encrypted_content: "c2ln" },
    signed({ reasoningContent: { redactedContent: "c2ln" } }),
  ])("is left out by a step, or holds it back if that is not allowed: %j", async (message) => {
    const original = [message, ...turns(anthropic, LOGS)];
    const held = await compressMessages(original, { budget, allowSignedEdits: false });
    expect(held.messages).toEqual(original);
    expect(held.stats.reasons).toEqual([expect.stringContaining("allowSignedEdits")]);
    const { messages, stats } = await compressMessages(original, { budget });
    expect(stats.setAside).not.toEqual([]);
    expect(JSON.stringify(messages)).not.toContain("c2ln");
    expect(stats.reasons).toEqual([expect.stringContaining("left out")]);
  });

  test("that holds steps back undoes no earlier one, and still allows a preview", async () => {
    const before = history(anthropic, LOGS.slice(0, 14));
    const original = [...before, THINKING, ...turns(anthropic, [...LOGS, prose("huge", 400)], 14)];
    const { messages, stats } = await compressMessages(original, {
      budget,
      allowSignedEdits: false,
    });
    const earlier = await compressMessages(before, { budget });
    expect(earlier.stats.setAside).not.toEqual([]);
    expect(messages.slice(0, before.length)).toEqual(earlier.messages);
    expect(stats.setAside.at(-1).sentAs).toBe("preview");
  });
});

test("a history that was stored with its pointers is budgeted, and none is stranded", async () => {
  const stored = (await compressMessages(history(anthropic, [...LOGS, LOGS[0]]))).messages;
  const outputs = outputsOf((await compressMessages(stored, { budget })).messages);
  expect([outputs[0], outputs.at(-1)]).toEqual([expect.stringMatching(STUB), LOGS[0]]);
});

test.each([1500, 4000])(
  "a polled log is never more with a budget of %i than without",
  async (budget) => {
    const original = Array.from({ length: 40 }, (_, n) =>
      anthropic.turn({
        id: `${n}`,
        tool: "logs",
        input: {},
        output: `${prose("log", 10 * n + 10)}\n`,
      }),
    ).flat();
    for (let length = 2; length <= original.length; length += 2) {
      const tokensWith = async (options) =>
        (await compressMessages(original.slice(0, length), options)).stats.tokensAfter;
      expect(await tokensWith({ budget })).toBeLessThanOrEqual(await tokensWith({}));
    }
  },
);

test.each([0, -1, Number.NaN, Number.POSITIVE_INFINITY, "20000", null])(
  "a budget of %s is refused by name",
  async (budget) => {
    await expect(compressMessages([], { budget })).rejects.toMatchObject({
      code: "INVALID_OPTIONS",
      message: expect.stringContaining('"budget"'),
    });
  },
);
