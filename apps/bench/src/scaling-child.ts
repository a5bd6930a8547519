// Runs one input in a process of its own, so that its peak memory is its own.
import { createHeadroom } from "headroom";
import { millisecondsOf } from "./sample-times.ts";
import { SCALING_INPUTS } from "./scaling-inputs.ts";

const ROUNDS = 5;

const [name = "", scale] = process.argv.slice(2);
const headroom = createHeadroom({ persist: false });
const calls = SCALING_INPUTS[name]!(Number(scale));
const run = async (): Promise<void> => {
  const session = headroom.session();
  for (const call of calls) await session.process(call);
};

await run();
const peakMegabytes = process.resourceUsage().maxRSS / 1024;
const times: number[] = [];
for (let round = 0; round < ROUNDS; round++) times.push(await millisecondsOf(run));
console.log(JSON.stringify({ milliseconds: Math.min(...times), peakMegabytes }));
