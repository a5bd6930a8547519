import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runTests } from "./debug-loop.js";
import { assertExtends, restoreAll, resultsIn, turnsOf } from "./received.js";
import { writeFiles } from "./sandbox.js";

const SOURCES = new URL("../../packages/engines/src/", import.meta.url);
const TIMED_RESULTS = 50;
const SETTLE_MS = 20;
/** The median result of recorded sessions has about 500 characters, so this errs high. */
const TIMED_CHARS = 2000;

export function configure({ repo }, config) {
  writeFiles(repo, { "headroom.config.json": JSON.stringify(config) });
}

/** Files of real code that have little in common. Gives their paths. */
function writeSources(repo, count, chars) {
  const code = readdirSync(SOURCES, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .sort()
    .map((name) => readFileSync(new URL(name, SOURCES), "utf8"))
    .join("");
  assert.ok(code.length >= count * chars);
  return Array.from({ length: count }, (_, index) => {
    writeFiles(repo, { [`src/${index}.ts`]: code.slice(index * chars, (index + 1) * chars) });
    return `${repo}/src/${index}.ts`;
  });
}

const toolNames = ({ requests }) => requests.at(-1).body.tools.map(({ name }) => name);

/** `plainRun` is the last conversation, which had no Headroom. */
export async function checkUnderWay(sandbox, plainRun) {
  const { host, play } = sandbox;
  configure(sandbox, { budget: 1000 });
  const run = await play(host.resume("Go on"), [runTests(host)]);
  assertExtends(turnsOf(run).at(-1), turnsOf(plainRun).at(-1));
  assert.deepEqual(toolNames(run), toolNames(plainRun));
  const { output, original } = (await restoreAll(run)).at(-1);
  assert.ok(output.length < original.length);
}

export async function checkBudget(sandbox) {
  const { host, repo, play } = sandbox;
  configure(sandbox, { budget: 3000 });
  const files = writeSources(repo, 12, 1500);
  const recallFirst = (body) => {
    const stub = resultsIn(body)[0].output;
    assert.match(stub, /^\[set aside/);
    return { tool: "headroom_recall", input: { id: stub.match(/\bid\W+([\w-]+)/)[1] } };
  };
  const first = await play(host.start("Read"), files.map(host.read));
  configure(sandbox, {});
  const resumed = await play(host.resume("Recall"), [recallFirst]);
  assertExtends(turnsOf(resumed)[0], turnsOf(first).at(-1));
  await restoreAll(first, resumed);
  const recalled = turnsOf(resumed).at(-1).at(-1).output;
  for (const line of readFileSync(files[0], "utf8").split("\n")) assert.ok(recalled.includes(line));
}

/**
 * For each sandbox, the median time in ms from the model's call for a file to the request that has
 * the file. The hosts take turns, result by result, so that a busy machine slows them alike.
 */
export async function timeResults(sandboxes) {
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

function startReading({ host, repo, play }) {
  const steps = [
    ...writeSources(repo, TIMED_RESULTS, TIMED_CHARS).map(host.read),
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
