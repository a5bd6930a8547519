import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { PROJECT, RIGHT_LINE, WRONG_LINE } from "./project.js";
import {
  assertExtends,
  assertStatsAgree,
  restoreAll,
  resultsIn,
  steady,
  turnsOf,
} from "./received.js";
import { headroom, writeFiles } from "./sandbox.js";

export const runTests = (host) => host.shell("node test.js");

/** The model reads, runs the tests, asks an MCP server and a subagent, edits, and checks. */
export async function debugLoop({ host, repo, play }, launch = (command) => command) {
  writeFiles(repo, PROJECT);
  const file = `${repo}/price.js`;
  const [read, test] = [host.read(file), runTests(host)];
  const subagentEnd = host.subagentEnd ?? { text: "Done." };
  const editAsRead = (body) => {
    const line = resultsIn(body)[0].output.match(/.*\/\/ tier 7$/m)[0];
    return host.edit(file, line.replace(/^ *\d+(→|\t|: )/, ""), RIGHT_LINE);
  };
  const run = await play(launch(host.start("Fix the price")), [
    read,
    test,
    ...(host.mcp ? [host.mcp({}), host.mcp({ fail: true })] : []),
    test,
    ...(host.subagent ? [host.subagent("Look again"), read, test, subagentEnd] : []),
    editAsRead,
    read,
    test,
  ]);
  assert.equal(readFileSync(file, "utf8"), PROJECT["price.js"].replace(WRONG_LINE, RIGHT_LINE));
  const lastTools = turnsOf(run)
    .at(-1)
    .filter(({ part }) => !part)
    .map(({ tool }) => tool);
  assert.equal(
    lastTools.length,
    6 + (host.mcp ? 2 : 0) + (host.subagent ? 1 : 0),
    lastTools.join(),
  );
  return run;
}

/** The debug loop's results where Headroom is off, to compare with. */
export async function plainResults(sandbox) {
  const plain = await restoreAll(await debugLoop(sandbox));
  assert.ok(plain.every(({ output, original }) => output === original));
  return plain;
}

/** Resumes the last conversation, fills its context so that the host compacts it, and goes on. */
async function resumeAndCompact({ host, repo, play }, launch) {
  const [read, test] = [host.read(`${repo}/price.js`), runTests(host)];
  const full = { inputTokens: host.fullContext };
  const resumed = await play(launch(host.resume("Check again")), [
    test,
    read,
    { calls: [test], ...(host.compactsMidTurn && full) },
    { text: "Done.", ...(!host.compactsMidTurn && full) },
  ]);
  const after = await play(launch(host.resume("Once more")), [test, read, test]);
  const longest = Math.max(...turnsOf(resumed).map((results) => results.length));
  assert.ok(turnsOf(after)[0].length < longest, "the host did not compact");
  return [resumed, after];
}

/** The same result in a run without Headroom. Edits and subagents answer with ids and times. */
export function assertAsToolGave(texts, plain, field) {
  const compared = texts.filter(({ original }) => /tier 19|build-39|deploy-39/.test(original));
  assert.ok(compared.length >= 5);
  for (const text of compared) {
    const given = plain.filter(({ input }) => isDeepStrictEqual(input, text.input));
    const got = steady(text, text[field]);
    assert.ok(
      given.some((call) => steady(call, call.output) === got),
      `${text.tool} gave something else than:\n${got}`,
    );
  }
}

/** All that must hold with Headroom on, by a plugin or by `wrap`. Gives the figures. */
export async function checkConversation(sandbox, plain, options) {
  const { launch = (command) => command, hasPointers, beforeResume } = options;
  rmSync(`${sandbox.home}/.local/state/headroom`, { recursive: true, force: true });
  const first = await debugLoop(sandbox, launch);
  beforeResume?.();
  const [resumed, after] = await resumeAndCompact(sandbox, launch);
  assertExtends(turnsOf(resumed)[0], turnsOf(first).at(-1));

  const texts = await restoreAll(first, resumed, after);
  assertAsToolGave(texts, plain, "original");
  for (const { tool, output, original } of texts) {
    const repeats = /^ok 60 |"build-39"|"deploy-39"|\n *99(\t|: )/m.test(original);
    assert.ok(
      output.length <= original.length - Number(repeats),
      `${tool} is no smaller:\n${output}`,
    );
  }
  assert.equal(
    texts.some(({ isPointer }) => isPointer),
    hasPointers,
  );
  const stats = JSON.parse((await sandbox.play(headroom("stats", "--json"))).stdout);
  return assertStatsAgree(stats, texts);
}
