import type { Agent, Launch, ProxyStart } from "@headroom/agents";
import { type Environment, historyOptions } from "@headroom/agents/config";
import {
  countOnce,
  createRecorder,
  type Entry,
  isRecording,
  recordSink,
} from "@headroom/agents/record";
import { say } from "../output.ts";
import { startRoutingProxy } from "../proxy/start-proxy.ts";
import { describeTotals } from "../stats/format-stats.ts";
import { totalsOf } from "../stats/summary.ts";
import { handOver, warn } from "./hand-over.ts";
import { runsOf } from "./runs.ts";

/** Runs an agent behind a proxy that ends with it. `command` is what comes before its arguments. */
export async function runWithProxy(
  { command: agent }: Agent,
  command: readonly string[],
  launch: Launch,
  { route, resumed, connect }: ProxyStart,
): Promise<number> {
  const { config } = launch;
  const runs = runsOf(agent, launch.cwd);
  if (resumed && !(resumed.usedAt !== undefined && runs.cover(resumed.usedAt))) {
    await warn(
      "if the conversation that you resume began without Headroom's wrap, its earlier results will now be sent compressed. The prompt cache misses once, and Anthropic may refuse its signed thinking; if so, resume it without wrap.",
    );
  }

  const entries: Entry[] = [];
  const write = recordSink(config);
  const record = createRecorder({ agent, via: "wrap" }, (added) => {
    entries.push(...added);
    return write(added);
  });
  let lastReason: string | undefined = `${agent} sent no request to a model through the proxy`;
  const proxy = await startRoutingProxy(route, {
    ...historyOptions(config),
    // The agent has the terminal, so nothing is said until it ends.
    onResult(stats) {
      lastReason = stats.reasons[0];
      return record.addHistory(stats.all);
    },
  });

  const startedAt = Date.now();
  try {
    const { args = launch.args, env } = connect(proxy.url);
    const added = { ...env, ...loopbackExemption(launch.env) };
    return await handOver([...command, ...args], added, () => {
      if (isRecording(launch.env, config)) runs.add(startedAt, Date.now());
      const totals = describeTotals(totalsOf(countOnce(entries)));
      say(entries.length === 0 && lastReason ? `${totals}: ${lastReason}` : totals);
    });
  } finally {
    await proxy.close();
  }
}

/** The user's own proxy cannot reach this machine's loopback. */
function loopbackExemption(env: Environment): Environment {
  if (!Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name))) return {};
  const given = env.no_proxy || env.NO_PROXY;
  const hosts = given === "*" ? given : [given, "127.0.0.1"].filter(Boolean).join(",");
  return { no_proxy: hosts, NO_PROXY: hosts };
}
