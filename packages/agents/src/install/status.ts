import type { Agent } from "../agent.ts";
import { AGENTS } from "../agents.ts";
import { lastRecorded } from "../record.ts";
import { findHost, isOlder } from "./host-version.ts";
import { obstacleTo } from "./install.ts";
import { hasPlugin, presenceOf } from "./plugin-files.ts";

export interface AgentStatus {
  /** Its command. */
  readonly agent: string;
  /** Its command is on the PATH. */
  readonly found: boolean;
  readonly version: string | undefined;
  /**
   * `untried`: installed in a major version that it was not written for, so it may not load.
   * `none`: the agent takes no plugin, and `wrap` is the way.
   */
  readonly plugin: "on" | "off" | "untried" | "none";
  /** The installed plugin is not this release's. */
  readonly outdated: boolean;
  /** The version to update the agent to, if the plugin can only compress in this one. */
  readonly compactsFrom: string | undefined;
  /** What keeps an installed plugin from working. */
  readonly problem: string | undefined;
  /** When it last sent a result through Headroom, by the savings record. */
  readonly lastWorked: { readonly at: Date; readonly via: "plugin" | "wrap" } | undefined;
}

/**
 * For each agent, whether it is found, whether the plugin is on, and when Headroom last worked.
 *
 * @example
 * const [claude] = await readStatus(); // { agent: "claude", plugin: "on", version: "2.1.358", … }
 */
export async function readStatus(): Promise<AgentStatus[]> {
  const last = lastRecorded();
  return Promise.all(AGENTS.map((agent) => statusOf(agent, last.get(agent.command))));
}

async function statusOf(agent: Agent, lastWorked: AgentStatus["lastWorked"]): Promise<AgentStatus> {
  const host = await findHost(agent.command);
  const presence = hasPlugin(agent) ? presenceOf(agent) : undefined;
  const isInstalled = presence === "current" || presence === "stale";
  const problem = hasPlugin(agent) && isInstalled ? obstacleTo(agent, host) : undefined;
  const isUntried =
    agent.plugin && host?.version && !isOlder(host.version, agent.plugin.untriedHost);
  const state = !isInstalled || problem ? "off" : isUntried ? "untried" : "on";
  const needed = agent.plugin?.compactsFrom;
  return {
    agent: agent.command,
    found: host !== undefined,
    version: host?.version,
    plugin: agent.plugin ? state : "none",
    outdated: presence === "stale",
    compactsFrom:
      isInstalled && needed && host?.version && isOlder(host.version, needed) ? needed : undefined,
    problem,
    lastWorked,
  };
}
