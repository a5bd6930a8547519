import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isatty } from "node:tty";
import { type Environment, historyOptions, userEnvironment } from "@headroom/agents/config";
import {
  countOnce,
  createRecorder,
  type Entry,
  isRecording,
  recordSink,
} from "@headroom/agents/record";
import { HeadroomError } from "@headroom/core";
import { startChild } from "../child.ts";
import { type ConfigFlags, resolveConfig } from "../config.ts";
import { say } from "../output.ts";
import { parseUpstream, startRoutingProxy } from "../proxy/start-proxy.ts";
import { describeTotals } from "../stats/format-stats.ts";
import { totalsOf } from "../stats/summary.ts";
import type { Launch } from "../wrap/host.ts";
import { type AgentName, findAgent, HOSTS } from "../wrap/hosts/index.ts";
import { runsOf } from "../wrap/runs.ts";

const READING_MS = 2500;

export interface WrapFlags extends ConfigFlags {
  readonly agent?: AgentName;
  readonly upstream?: string;
}

export async function wrap(argv: readonly string[], flags: WrapFlags): Promise<number> {
  const config = resolveConfig(flags);
  const { agent, firstArgument } = findAgent(argv, flags.agent);
  const launch = launchOf(argv.slice(firstArgument), flags.upstream);
  const wiring = HOSTS[agent].wire(launch);
  if ("bypass" in wiring) {
    // Going on would send the user's requests to another server than the one they named.
    if (launch.upstream) {
      throw new HeadroomError(
        "INVALID_OPTIONS",
        `--upstream would have no effect: ${wiring.bypass}.`,
      );
    }
    await warn(`${agent} will bypass the proxy, so wrap compresses nothing: ${wiring.bypass}.`);
    return handOver(argv, {});
  }

  const runs = runsOf(agent, launch.cwd);
  const resumed = HOSTS[agent].resumed(launch);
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
  const proxy = await startRoutingProxy(wiring.route, {
    ...historyOptions(config),
    // The agent has the terminal, so nothing is said until it ends.
    onResult(stats) {
      lastReason = stats.reasons[0];
      return record.addHistory(stats.all);
    },
  });

  const startedAt = Date.now();
  try {
    const { args = launch.args, env } = wiring.connect(proxy.url);
    // HEADROOM_WRAP tells an installed plugin to stand aside.
    const added = { ...env, ...loopbackExemption(launch.env), HEADROOM_WRAP: agent };
    return await handOver([...argv.slice(0, firstArgument), ...args], added, () => {
      if (isRecording(launch.env, config)) runs.add(startedAt, Date.now());
      const totals = describeTotals(totalsOf(countOnce(entries)));
      say(entries.length === 0 && lastReason ? `${totals}: ${lastReason}` : totals);
    });
  } finally {
    await proxy.close();
  }
}

function launchOf(args: readonly string[], upstream: string | undefined): Launch {
  return {
    args,
    env: userEnvironment(),
    cwd: process.cwd(),
    upstream: upstream === undefined ? undefined : parseUpstream(upstream),
    writeFile(name, text) {
      const folder = mkdtempSync(join(tmpdir(), "headroom-wrap-"));
      process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
      writeFileSync(join(folder, name), text, { mode: 0o600 });
      return join(folder, name);
    },
  };
}

/** An agent is about to clear the screen, so a person gets time to read, and to press Ctrl-C. */
async function warn(message: string): Promise<void> {
  say(`warning: ${message}`);
  if (isatty(0) && isatty(2)) await setTimeout(READING_MS);
}

/** The user's own proxy cannot reach this machine's loopback. */
function loopbackExemption(env: Environment): Environment {
  if (!Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name))) return {};
  const given = env.no_proxy || env.NO_PROXY;
  const hosts = given === "*" ? given : [given, "127.0.0.1"].filter(Boolean).join(",");
  return { no_proxy: hosts, NO_PROXY: hosts };
}

async function handOver(
  argv: readonly string[],
  env: Environment,
  onExit?: () => void,
): Promise<number> {
  // A terminal sends its keys' signals to the agent too, and a second Ctrl-C would end it.
  const fromKeys = ["SIGINT", "SIGQUIT"] as const;
  const hasTerminal = [0, 1, 2].some(isatty);
  if (hasTerminal) for (const signal of fromKeys) process.on(signal, () => {});
  const { child, status } = await startChild(
    argv,
    { stdio: "inherit", env: { ...process.env, ...env } },
    ["SIGTERM", "SIGHUP", ...(hasTerminal ? [] : fromKeys)],
  );
  await status;
  if (child) onExit?.();
  return status;
}
