import type { Agent, Invocation, Launch } from "@headroom/agents";
import { isEnabled } from "@headroom/agents/config";
import { isRecording, readRecord } from "@headroom/agents/record";
import { say } from "../output.ts";
import { describeCompactions, describeTotals } from "../stats/format-stats.ts";
import { totalsOf } from "../stats/summary.ts";
import { handOver } from "./hand-over.ts";

/** Runs an agent that loads the plugin itself. `command` is what comes before its arguments. */
export async function runWithPlugin(
  agent: Agent,
  command: readonly string[],
  launch: Launch,
  { args = launch.args, env }: Invocation,
): Promise<number> {
  const startedAt = Date.now();
  let hasRun = false;
  // HEADROOM_WRAP tells an installed plugin to stand aside.
  const status = await handOver(
    [...command, ...args],
    { ...env, HEADROOM_WRAP: agent.command },
    () => {
      hasRun = true;
    },
  );
  if (hasRun && isEnabled(launch.config, launch.env) && isRecording(launch.env, launch.config)) {
    // A record that cannot be read must not change the agent's exit status.
    await sayTotals(agent, startedAt).catch(() => {});
  }
  return status;
}

async function sayTotals({ command }: Agent, since: number): Promise<void> {
  const entries = (await readRecord()).filter(
    ({ at, agent, via }) => at >= since && agent === command && via === "wrap",
  );
  const totals = totalsOf(entries);
  if (entries.length > 0) say(`${describeTotals(totals)}. ${describeCompactions(totals)}`.trim());
  else say('no tool result went through the plugin. If one should have, see "headroom status".');
}
