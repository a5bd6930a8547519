import { findAgent, launchOf, parseUpstream } from "@headroom/agents";
import { HeadroomError } from "@headroom/core";
import { type ConfigFlags, resolveConfig } from "../config.ts";
import { handOver, warn } from "../wrap/hand-over.ts";
import { runWithPlugin } from "../wrap/with-plugin.ts";
import { runWithProxy } from "../wrap/with-proxy.ts";

export interface WrapFlags extends ConfigFlags {
  readonly agent?: string;
  readonly upstream?: string;
}

export async function wrap(argv: readonly string[], flags: WrapFlags): Promise<number> {
  const { agent, firstArgument } = findAgent(argv, flags.agent);
  const command = argv.slice(0, firstArgument);
  const launch = launchOf(
    agent,
    {
      args: argv.slice(firstArgument),
      config: resolveConfig(flags),
      upstream: flags.upstream === undefined ? undefined : parseUpstream(flags.upstream),
    },
    command,
  );
  const whyNoBudget = launch.config.budget && agent.whyNoBudget?.(launch.env);
  if (whyNoBudget && flags.budget !== undefined) {
    throw new HeadroomError(
      "INVALID_OPTIONS",
      `--budget would have no effect, since ${whyNoBudget}.`,
    );
  }
  if (whyNoBudget) await warn(`the config's budget has no effect, since ${whyNoBudget}.`);

  const start = agent.start(launch);
  if ("bypass" in start) {
    // Going on would send the user's requests to another server than the one they named.
    if (launch.upstream) {
      const message = `--upstream would have no effect: ${start.bypass}.`;
      throw new HeadroomError("INVALID_OPTIONS", message);
    }
    if (!start.isHarmless) await warn(`${agent.command} runs without Headroom: ${start.bypass}.`);
    return handOver(argv, {});
  }
  return start.via === "proxy"
    ? runWithProxy(agent, command, launch, start)
    : runWithPlugin(agent, command, launch, start);
}
