// Measures one task at one size. It is a process of its own, so that its peak memory is its own.
import { GROUPS } from "./groups.ts";

const MIN_ROUNDS = 3;
const MAX_ROUNDS = 30;
const ENOUGH_MS = 400;

const [group = "", index, side, scale] = process.argv.slice(2);
const job = (await GROUPS[group]!()).jobs[Number(index)]!;
const task = side === "baseline" ? job.baseline : job;

async function round(seed: number): Promise<{ milliseconds: number; peakMegabytes: number }> {
  const work = await task.prepare(job.input.make(Number(scale), seed));
  const start = performance.now();
  const outcome = await work();
  const milliseconds = performance.now() - start;
  const { peakKilobytes = process.resourceUsage().maxRSS } = Object(outcome);
  return { milliseconds, peakMegabytes: peakKilobytes / 1024 };
}

// The first round gives the memory, as later ones add garbage, and not the time, as it compiles.
const { peakMegabytes } = await round(0);
const times: number[] = [];
const start = performance.now();
const hasTime = (): boolean => times.length < MAX_ROUNDS && performance.now() - start < ENOUGH_MS;
while (times.length < MIN_ROUNDS || hasTime())
  times.push((await round(times.length + 1)).milliseconds);

// Exiting also ends the servers that a task has kept.
const figures = { milliseconds: Math.min(...times), peakMegabytes };
process.stdout.write(JSON.stringify(figures), () => process.exit());
