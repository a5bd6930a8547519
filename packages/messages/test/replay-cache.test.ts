import { expect, test } from "vitest";
import { compressMessages } from "../src/index.ts";
import { history, prose, shapes } from "./support/histories.ts";

const { anthropic } = shapes;
const [a, b, c] = ["a", "b", "c"].map((seed) => prose(seed));

/** Gives a function that sends a history, and says how many results reached the chain. */
function counter(options) {
  let applied = 0;
  const stage = {
    name: "count",
    apply() {
      applied++;
      return { declined: "it only counts" };
    },
    undo: ({ text }) => text,
  };
  return async (messages, more) => {
    applied = 0;
    await compressMessages(messages, { stages: [stage], ...options, ...more });
    return applied;
  };
}

const withOutputs = (...outputs) => history(anthropic, outputs);

test("a history pays only for its new results, and nothing for a retry or a step back", async () => {
  const work = counter();
  expect(await work(withOutputs(a, b))).toBe(2);
  expect(await work(withOutputs(a, b, c))).toBe(1);
  expect(await work(withOutputs(a, b, c))).toBe(0);
  expect(await work(withOutputs(a))).toBe(0);
  expect(await work(withOutputs(a, c))).toBe(2);
  expect(await work(withOutputs(a, b, c, a))).toBe(1);
});

test.each([{ plain: true }, { verbatim: ["other"] }, { redact: ({ output }) => output }])(
  "other options are a miss: %o",
  async (options) => {
    const work = counter();
    await work(withOutputs(a, b));
    expect(await work(withOutputs(a, b), options)).toBe(2);
  },
);

test.each([
  [1, { name: "other" }],
  [1, { input: {} }],
  [2, { content: c }],
  [2, { is_error: true }],
])("a change to message %i is a miss: %j", async (at, change) => {
  const work = counter();
  await work(withOutputs(a, b));
  const changed = withOutputs(a, b);
  Object.assign(changed[at].content[0], change);
  expect(await work(changed)).toBe(2);
});

test("a change to a result that is set aside is a miss", async () => {
  const outputs = Array.from({ length: 12 }, (_, n) => prose(n));
  const firstId = async (first) =>
    (await compressMessages(withOutputs(first, ...outputs), { budget: 5000 })).stats.setAside[0].id;
  expect(await firstId(a)).not.toBe(await firstId(`${a.slice(0, -1)}!`));
});

test("a few conversations more than fit cost a few misses, not all", async () => {
  const histories = Array.from({ length: 104 }, (_, n) => withOutputs(prose(n, 4)));
  const work = counter({ cacheBytes: 800_000 });
  let misses = 0;
  for (const messages of histories) await work(messages);
  for (const messages of histories) misses += await work(messages);
  expect(misses).toBeGreaterThan(0);
  expect(misses).toBeLessThan(60);
});

test("a history too large to keep evicts nothing", async () => {
  const work = counter({ cacheBytes: 25_000 });
  await work(withOutputs(a));
  await work(withOutputs(b, c, b));
  expect([await work(withOutputs(a)), await work(withOutputs(b, c, b))]).toEqual([0, 3]);
});

test("cacheBytes in one call changes nothing for the others", async () => {
  const work = counter();
  await work(withOutputs(a, b));
  expect(await work(withOutputs(a, b), { cacheBytes: 0 })).toBe(2);
  expect(await work(withOutputs(a, b), { cacheBytes: 0 })).toBe(2);
  expect(await work(withOutputs(a, b))).toBe(0);
});

test("what a budget set aside takes no room in the cache, and a step works only on what is new", async () => {
  const outputs = Array.from({ length: 300 }, (_, n) => `${n} ${a.repeat(3)}`);
  const work = counter({ budget: 40_000, cacheBytes: 2_000_000 });
  expect(await work(withOutputs(...outputs))).toBeLessThan(outputs.length * 3);
  expect(await work(withOutputs(...outputs, b))).toBeLessThan(20);
});

test("a long history that is not in the cache lets other work run", async () => {
  let hasRun = false;
  setTimeout(() => (hasRun = true));
  await compressMessages(withOutputs(...[..."abc"].map((seed) => prose(seed, 1200))), {
    cacheBytes: 0,
  });
  expect(hasRun).toBe(true);
});
