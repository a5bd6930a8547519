import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { createHeadroom, memoryStore } from "headroom";
import { describe, expect, test } from "vitest";
import { compressMessages, listToolCalls, restoreMessages } from "../src/index.ts";
import { asData, cold, history, prose, shapes, table, turns } from "./support/histories.ts";

const LOG = prose("log");
const EDITED = LOG.replace(LOG.split("\n")[12], "a line that changed 🙂");
const DATA = table("data");
const POOL = [
  LOG,
  EDITED,
  `${prose("more", 5)}\n${LOG}`,
  DATA,
  JSON.stringify(DATA),
  table("b"),
  "",
  {},
];

const outputsOf = (messages, options) =>
  listToolCalls(messages, options).map(({ output }) => output);

function deepFreeze(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe.each(Object.entries(shapes))("%s", (_name, shape) => {
  test("shortens, refers and restores, and does not touch its input", async () => {
    const original = deepFreeze(history(shape, [LOG, DATA, JSON.stringify(table("c")), LOG]));
    const { messages, stats } = await compressMessages(original);
    expect(stats).toMatchObject({ results: 4, compressed: 3, references: 1, unpaired: 0 });
    expect(stats.charsBefore).toBe(outputsOf(original).join("").length);
    expect(stats.charsAfter).toBe(outputsOf(messages).join("").length);
    expect(stats.charsAfter).toBeLessThan(stats.charsBefore * 0.7);
    const stored = deepFreeze(JSON.parse(JSON.stringify(messages)));
    expect(asData(await restoreMessages(stored))).toEqual(asData(original));
  });

  test("every prefix gives a prefix, warm or cold, and a second pass changes nothing", async () => {
    const outputs = fc.array(fc.constantFrom(...POOL), { maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(outputs, fc.boolean(), async (outputs, withUser) => {
        const options = { include: withUser ? ["tool", "user"] : ["tool"] };
        const original = [...history(shape, outputs), shape.user(LOG), ...turns(shape, outputs, 9)];
        const { messages: whole } = await compressMessages(original, cold(options));
        for (let length = 0; length <= original.length; length++) {
          const { messages } = await compressMessages(original.slice(0, length), options);
          expect(JSON.stringify(messages)).toBe(JSON.stringify(whole.slice(0, length)));
        }
        expect(asData(await restoreMessages(whole, options))).toEqual(asData(original));
        expect((await compressMessages(whole, options)).messages).toEqual(whole);
      }),
      { numRuns: 4 },
    );
  });

  test("a result that the host dropped or never delivered is not a base", async () => {
    const original = history(shape, [LOG, LOG]);
    const { messages } = await compressMessages(original);
    const trim = (list) => [list[0], ...list.slice(3)];
    expect((await compressMessages(trim(original))).messages).toEqual(trim(original));
    await expect(restoreMessages(trim(messages))).rejects.toMatchObject({ code: "MISSING_BASE" });
    const survivors = trim(await restoreMessages(messages));
    expect(outputsOf((await compressMessages(survivors)).messages)).toEqual([LOG]);
  });

  test("a result that the host cleared or cut to a preview is not a base", async () => {
    await compressMessages(history(shape, [LOG, LOG]));
    for (const stub of ["[Old tool result content cleared]", LOG.slice(0, 40)]) {
      const { messages } = await compressMessages(history(shape, [stub, LOG]));
      expect(outputsOf(messages)).toEqual([stub, LOG]);
    }
  });

  test("a subagent's history shares nothing with its parent's", async () => {
    await compressMessages(history(shape, [LOG]));
    const subagent = [shape.user("A task."), ...turns(shape, [LOG], 1)];
    expect((await compressMessages(subagent)).messages).toEqual(subagent);
  });

  test("the same call with a new result gives the new text", async () => {
    await compressMessages(history(shape, [LOG]));
    expect(outputsOf((await compressMessages(history(shape, [EDITED]))).messages)).toEqual([
      EDITED,
    ]);
  });

  test("a third version is restored without the second, so no reference takes two hops", async () => {
    const third = EDITED.replace(LOG.split("\n")[20], "another change");
    const { messages, stats } = await compressMessages(history(shape, [LOG, EDITED, third]));
    expect(stats.compressed).toBe(2);
    const withoutSecond = [...messages.slice(0, 3), ...messages.slice(5)];
    expect(outputsOf(await restoreMessages(withoutSecond))).toEqual([LOG, third]);
  });

  test("a result whose call is absent passes untouched, and is not a base", async () => {
    const [, orphanLog, , orphanData] = turns(shape, [LOG, DATA], 7);
    const original = [orphanLog, orphanData, ...turns(shape, [LOG])];
    const { messages, stats } = await compressMessages(original);
    expect(messages).toEqual(original);
    expect(stats).toMatchObject({ results: 1, unpaired: 2 });
  });

  test("user text changes only with include", async () => {
    const original = [shape.user(LOG), ...turns(shape, [DATA]), shape.user(`Again:\n${LOG}`)];
    expect((await compressMessages(original)).messages.at(-1)).toBe(original.at(-1));
    const options = { include: ["user"] };
    const { messages, stats } = await compressMessages(original, options);
    expect(stats).toMatchObject({ results: 2, compressed: 1, references: 1 });
    expect(listToolCalls(messages, options)[0]).toEqual({ tool: "user message", output: LOG });
    expect(await restoreMessages(messages, options)).toEqual(original);
  });

  test("lists each result with its call", () => {
    expect(listToolCalls(history(shape, ["text", { rows: [1] }]))).toMatchObject([
      { tool: "lookup", input: { step: 0 }, output: "text" },
      { tool: "lookup", input: { step: 1 }, output: '{"rows":[1]}' },
    ]);
  });

  if (!shape.compaction) return;

  test("nothing before a compaction is a base", async () => {
    const before = history(shape, [LOG]);
    const original = [...before, shape.compaction, ...turns(shape, [LOG, LOG], 1)];
    const { messages, stats } = await compressMessages(original);
    expect(stats.references).toBe(1);
    expect(listToolCalls(original).map((call) => call.afterCompaction)).toEqual([
      undefined,
      true,
      undefined,
    ]);
    expect(await restoreMessages(messages)).toEqual(original);
    const visible = messages.slice(before.length);
    expect(await restoreMessages(visible)).toEqual(original.slice(before.length));
  });

  test("nor is the input of a call that the compaction swallowed", async () => {
    const [call, result] = shape.turn({ id: "1", tool: "write", input: { LOG }, output: LOG });
    expect((await compressMessages([call, result])).stats.references).toBe(1);
    const original = [call, shape.compaction, result];
    expect((await compressMessages(original)).messages).toEqual(original);
  });
});

test("a new process gives the bytes that a warm one gave", async () => {
  const originals = Object.values(shapes).map((shape) => history(shape, [...POOL, LOG, DATA]));
  const warm = [];
  for (const original of originals) {
    for (const length of original.keys()) await compressMessages(original.slice(0, length));
    warm.push(await compressMessages(original));
  }
  const script = `
    import { json } from "node:stream/consumers";
    import { compressMessages } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    const results = (await json(process.stdin)).map((history) => compressMessages(history));
    process.stdout.write(JSON.stringify(await Promise.all(results)));`;
  const fresh = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    input: JSON.stringify(originals),
    encoding: "utf8",
  });
  expect(fresh).toBe(JSON.stringify(warm));
});

test("branches of one history, compressed at once, each come out as they would alone", async () => {
  const { aiSdk } = shapes;
  await compressMessages(history(aiSdk, [LOG]));
  const branches = POOL.map((output) => history(aiSdk, [LOG, output, DATA, EDITED]));
  const together = await Promise.all(branches.map((branch) => compressMessages(branch)));
  for (const [index, branch] of branches.entries()) {
    expect(together[index]).toEqual(await compressMessages(branch, cold()));
  }
});

test("a history changed in place is read afresh", async () => {
  const data = table("mutable");
  const original = history(shapes.aiSdk, [LOG, data]);
  await compressMessages(original);
  original[1].content[0].input.step = "renamed";
  original.push(...turns(shapes.aiSdk, [LOG], 2));
  expect(await compressMessages(original)).toEqual(await compressMessages(original, cold()));
  data.orders[3].delivery_status = "lost";
  expect(await restoreMessages((await compressMessages(original)).messages)).toEqual(original);
});

test("never withholds, however long the result", async () => {
  const original = history(shapes.chat, [prose("long", 3000)]);
  expect((await compressMessages(original)).messages).toEqual(original);
});

test("previews stay previews, ours or another host's, with no store at hand", async () => {
  const session = createHeadroom({ store: memoryStore() }).session();
  const ours = await session.process({ tool: "lookup", output: prose("long", 3000) });
  const foreign = `<persisted-output>\n${LOG}\n</persisted-output>`;
  const original = history(shapes.anthropic, [ours.text, ours.text, foreign, foreign]);
  const { messages, stats } = await compressMessages(original);
  expect(outputsOf(messages).slice(0, 2)).toEqual([ours.text, ours.text]);
  expect([ours.lossless, stats.references]).toEqual([false, 1]);
  expect(await restoreMessages(messages)).toEqual(original);
});

describe("options", () => {
  const pretty = JSON.stringify(DATA, null, 2);
  const original = history(shapes.anthropic, [pretty, LOG, LOG]);

  test.each([
    [{}, { compressed: 2, references: 1 }],
    [{ references: false }, { compressed: 1, references: 0 }],
    [{ exclude: ["lookup"] }, { compressed: 0, references: 0 }],
    [{ verbatim: ["lookup"] }, { compressed: 1, references: 1 }],
  ])("%j", async (options, figures) => {
    expect((await compressMessages(original, options)).stats).toMatchObject(figures);
  });

  test.each([
    [{ maxChars: 10 }, "maxChars"],
    [{ persist: true }, "persist"],
    [{ include: ["assistant"] }, "include"],
    [{ include: "user" }, "include"],
    [{ references: "no" }, "references"],
    [{ exclude: "Bash" }, "exclude"],
    [{ onResult: true }, "onResult"],
    [{ lineNumbers: "none" }, "lineNumbers"],
    [{ shapes: [{}] }, "shapes"],
    [{ dryRun: 1 }, "dryRun"],
    [{ cacheBytes: -1 }, "cacheBytes"],
    [null, "options"],
  ])("refuses %j", async (options, name) => {
    await expect(compressMessages([], options)).rejects.toMatchObject({
      code: "INVALID_OPTIONS",
      message: expect.stringContaining(name),
    });
  });

  test("untouched results go as they came, and later ones may point at them", async () => {
    const { messages, stats } = await compressMessages(original, { untouched: ({ at }) => at < 5 });
    expect(messages.slice(0, 5)).toEqual(original.slice(0, 5));
    expect(stats).toMatchObject({ compressed: 1, references: 1 });
  });

  test("refuses a request in place of its messages", async () => {
    await expect(compressMessages({ messages: [] })).rejects.toMatchObject({
      code: "INVALID_INPUT",
    });
  });
});
