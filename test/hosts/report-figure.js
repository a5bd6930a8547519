import assert from "node:assert/strict";
import { longSession } from "./long-session.js";
import { headroom, sandboxFor, wrapped } from "./sandbox.js";

const CALLS = 20;
const MOST_POINTS_APART = 3;

const percentSaved = ({ tokensBefore, tokensAfter }) => 100 * (1 - tokensAfter / tokensBefore);

/** The report on a plain run names a command and a figure. That command must then save as much. */
export async function checkReportFigure(t, name) {
  const sandbox = await sandboxFor(t, name);
  const jsonOf = async (command) =>
    JSON.parse((await sandbox.play(headroom(command, "--json"))).stdout);
  await longSession(sandbox, { limit: CALLS });
  const [promise, ...others] = (await jsonOf("report")).agents;
  assert.deepEqual(others, []);

  const installs = promise.command === `headroom install ${sandbox.agent}`;
  if (installs) await sandbox.play(headroom("install", sandbox.agent));
  else assert.equal(promise.command, `headroom wrap -- ${sandbox.agent}`);
  await longSession(sandbox, { limit: CALLS, launch: installs ? undefined : wrapped() });

  const [promised, saved] = [promise, await jsonOf("stats")].map(percentSaved);
  const figures = `the report promised ${promised.toFixed(1)}%, and stats shows ${saved.toFixed(1)}%`;
  t.diagnostic(figures);
  assert.ok(Math.abs(promised - saved) <= MOST_POINTS_APART, figures);
}
