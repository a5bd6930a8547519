import { createHeadroom } from "headroom";
import { expect, test } from "vitest";
import { SessionCache } from "../src/session-cache.ts";
import { prose, table } from "./support/histories.ts";

const job = (output, fields) => ({ tool: "lookup", output, isError: false, ...fields });

/** Gives a function that runs some jobs, and says how many of them reached the chain. */
function countingCache(limits) {
  const cache = new SessionCache({ conversations: 9, chars: 1e6, ...limits });
  let processed = 0;
  const session = () => {
    const real = createHeadroom({ persist: false }).session();
    const process = (call) => {
      processed++;
      return real.process(call);
    };
    return { process, forget: () => real.forget() };
  };
  return async (jobs, key = "") => {
    processed = 0;
    await cache.run({ key, headroom: { session } }, jobs);
    return processed;
  };
}

const [a, b, c] = ["a", "b", "c"].map((seed) => job(prose(seed)));

test("pays only for new results, and nothing for a retry or a step back", async () => {
  const work = countingCache();
  expect(await work([a, b])).toBe(2);
  expect(await work([a, b, c])).toBe(1);
  expect(await work([a, b, c])).toBe(0);
  expect(await work([a])).toBe(0);
  expect(await work([a, c])).toBe(2);
  expect(await work([a, b, c, a])).toBe(1);
  expect(await work([a, b], "other options")).toBe(2);
});

test.each([
  { id: "1" },
  { tool: "other" },
  { input: "{}" },
  { output: "other" },
  { isError: true },
  { afterCompaction: true },
  { room: 0 },
])("%j in an earlier result is a miss", async (change) => {
  const work = countingCache();
  await work([a, b]);
  expect(await work([{ ...a, ...change }, b])).toBe(2);
});

test.each([{ conversations: 2 }, { chars: a.output.length * 3 }])(
  "at %j the least recently used goes",
  async (limits) => {
    const work = countingCache(limits);
    for (const jobs of [[a], [b], [a], [c]]) await work(jobs);
    expect([await work([a]), await work([c]), await work([b])]).toEqual([0, 0, 1]);
  },
);

test("a history too large to keep evicts nothing", async () => {
  const work = countingCache({ chars: a.output.length * 2 });
  await work([a]);
  await work([b, c, b]);
  expect([await work([a]), await work([b, c, b])]).toEqual([0, 3]);
});

test("a rewrite that did not fit is never pointed at", async () => {
  const output = JSON.stringify(table("unsent"), null, 2);
  const cache = new SessionCache({ conversations: 1, chars: 1e6 });
  const chain = { key: "", headroom: createHeadroom({ persist: false }) };
  const [first, second] = await cache.run(chain, [job(output, { room: 0 }), job(output)]);
  expect(first.text).toBeUndefined();
  expect(second).toMatchObject({ text: expect.any(String), references: 0 });
});
