import { createHeadroom } from "headroom";
import { expect, test } from "vitest";
import { readHistory } from "../src/history/read-history.ts";
import { compressMessages } from "../src/index.ts";
import { resolveOptions } from "../src/options.ts";
import { toJob } from "../src/replay/job.ts";
import { Replay } from "../src/replay/replay.ts";
import { ReplayCache } from "../src/replay/replay-cache.ts";
import { cold, history, prose, shapes, table } from "./support/histories.ts";

const [entry] = readHistory(history(shapes.chat, [""]), resolveOptions()).entries;
const job = (output, fields) => ({ ...toJob(entry, false), output, ...fields });
const [a, b, c] = ["a", "b", "c"].map((seed) => job(prose(seed)));

function settingsWith(onResult, key = "") {
  const chain = createHeadroom({ persist: false, onResult });
  return { key, chain, standalone: chain, budget: undefined };
}

/** Gives a function that runs some jobs, and says how many of them reached the chain. */
function countingCache(maxBytes = 1e7) {
  const cache = new ReplayCache(maxBytes);
  let processed = 0;
  return async (jobs, key) => {
    processed = 0;
    await cache.run(
      settingsWith(() => processed++, key),
      jobs,
    );
    return processed;
  };
}

async function bytesOf(only) {
  const replay = new Replay(settingsWith());
  await replay.add(only);
  return replay.bytes;
}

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
  { isUntouched: true },
  { isSigned: true },
])("%j in an earlier result is a miss", async (change) => {
  const work = countingCache();
  await work([a, b]);
  expect(await work([{ ...a, ...change }, b])).toBe(2);
});

test("a few conversations more than fit cost a few misses, not all", async () => {
  const jobs = Array.from({ length: 104 }, (_, index) => job(`result ${1000 + index}`));
  const work = countingCache((await bytesOf(jobs[0])) * 100);
  let misses = 0;
  for (const only of jobs) await work([only]);
  for (const only of jobs) misses += await work([only]);
  expect(misses).toBeGreaterThanOrEqual(4);
  expect(misses).toBeLessThan(50);
});

test("a history too large to keep evicts nothing", async () => {
  const work = countingCache((await bytesOf(a)) * 1.2);
  await work([a]);
  await work([b, c, b]);
  expect([await work([a]), await work([b, c, b])]).toEqual([0, 3]);
});

test("a rewrite that did not fit is not sent, and not pointed at", async () => {
  const output = JSON.stringify(table("unsent"), null, 2);
  const { items } = await new ReplayCache(0).run(settingsWith(), [
    job(output, { room: 0 }),
    job(output),
  ]);
  const calls = items.map(({ outcome }) => ({
    tool: "lookup",
    input: { step: 0 },
    output: outcome.text ?? output,
  }));
  expect(calls[0].output).toBe(output);
  expect(JSON.parse((await createHeadroom().restore(calls))[1])).toEqual(table("unsent"));
});

/** A long history lets other work run, and so shows whether it was compressed again. */
async function letsTimersRun(options) {
  const long = history(
    shapes.chat,
    [..."abc"].map((seed) => prose(seed, 1200)),
  );
  let hasRun = false;
  setTimeout(() => (hasRun = true));
  await compressMessages(long, options);
  return hasRun;
}

test("a cold history yields, and cacheBytes decides whether it stays cold", async () => {
  const options = cold();
  expect(await letsTimersRun(options)).toBe(true);
  expect(await letsTimersRun(options)).toBe(false);
  await letsTimersRun({ ...options, cacheBytes: 1000 });
  expect(await letsTimersRun(options)).toBe(true);
});
