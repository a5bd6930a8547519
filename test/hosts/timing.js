import { setTimeout as sleep } from "node:timers/promises";
import { fileOf, writeModules } from "./long-session.js";
import { headroom, sandboxFor } from "./sandbox.js";

const TIMED_RESULTS = 50;
const SETTLE_MS = 20;

/** Shows the time that a host's plugin adds to a result. */
export async function showAddedTime(t, name) {
  const pair = [await sandboxFor(t, name), await sandboxFor(t, name)];
  await pair[0].play(headroom("install", pair[0].agent));
  const [on, off] = await timeResults(pair);
  const [added, withIt, without] = [on - off, on, off].map((ms) => ms.toFixed(1));
  t.diagnostic(`${name} adds ${added} ms to a median result (${without} → ${withIt} ms)`);
}

/**
 * For each sandbox, the median time in ms from the model's call for a file to the request that has
 * the file. The hosts take turns, result by result, so that a busy machine slows them alike.
 */
async function timeResults(sandboxes) {
  const runners = sandboxes.map(startReading);
  // A host that fails would never ask for its next turn.
  const ended = Promise.all(runners.map(({ run }) => run));
  const asked = (runner, index) => Promise.race([runner.turns[index].asked.promise, ended]);
  await Promise.all(runners.map((runner) => asked(runner, 0)));
  for (let index = 0; index < TIMED_RESULTS; index++) {
    for (const runner of runners) {
      // What a host does after a request is not the next one's to pay for.
      await sleep(SETTLE_MS);
      const start = performance.now();
      runner.turns[index].answered.resolve();
      await asked(runner, index + 1);
      runner.times.push(performance.now() - start);
    }
  }
  for (const { turns } of runners) turns.at(-1).answered.resolve();
  await ended;
  return runners.map(({ times }) => times.sort((left, right) => left - right)[times.length >> 1]);
}

function startReading(sandbox) {
  const { host, play } = sandbox;
  writeModules(sandbox, TIMED_RESULTS);
  const steps = [
    ...Array.from({ length: TIMED_RESULTS }, (_, index) => host.read(fileOf(sandbox, index))),
    { text: "Done." },
  ];
  const turns = steps.map(() => ({ asked: signal(), answered: signal() }));
  const held = turns.map(({ asked, answered }, index) => async () => {
    asked.resolve();
    await answered.promise;
    return steps[index];
  });
  return { turns, times: [], run: play(host.start("Read"), held) };
}

function signal() {
  const made = {};
  made.promise = new Promise((resolve) => Object.assign(made, { resolve }));
  return made;
}
