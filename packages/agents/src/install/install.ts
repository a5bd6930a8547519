import { existsSync, readFileSync } from "node:fs";
import { HeadroomError, messageOf, parseJsonFile } from "@headroom/core";
import stripJsonComments from "strip-json-comments";
import type { Agent } from "../agent.ts";
import { type FoundHost, findHost, isOlder } from "./host-version.ts";
import {
  type AgentWithPlugin,
  hasPlugin,
  pathIn,
  presenceOf,
  removePlugin,
  writePlugin,
} from "./plugin-files.ts";

export interface Installation {
  readonly outcome: "installed" | "upgraded" | "unchanged";
  readonly place: string;
  readonly written: readonly string[];
  /** False if the agent is not on the PATH or did not give its version. */
  readonly versionChecked: boolean;
}

/**
 * Copies the plugin to where the agent loads it. If it refuses, it has changed nothing.
 *
 * @example
 * const { outcome, written } = await installPlugin(agentNamed("claude"));
 */
export async function installPlugin(agent: Agent): Promise<Installation> {
  assertHasPlugin(agent);
  const host = await findHost(agent.command);
  const obstacle = obstacleTo(agent, host);
  if (obstacle) throw new HeadroomError("INVALID_INPUT", `${obstacle}. Nothing was changed.`);

  const wasAbsent = presenceOf(agent) === "absent";
  const written = writePlugin(agent);
  return {
    outcome: wasAbsent ? "installed" : written.length > 0 ? "upgraded" : "unchanged",
    place: pathIn(agent, agent.plugin.ours),
    written,
    versionChecked: host?.version !== undefined,
  };
}

/**
 * Removes the files that `installPlugin` wrote and no others, and gives their paths.
 *
 * @example
 * uninstallPlugin(agentNamed("opencode")); // ["/home/me/.config/opencode/plugins/headroom.js"]
 */
export function uninstallPlugin(agent: Agent): string[] {
  assertHasPlugin(agent);
  return presenceOf(agent) === "foreign" ? [] : removePlugin(agent);
}

/** Why the plugin could not work here, in words for the user. */
export function obstacleTo(agent: AgentWithPlugin, host?: FoundHost): string | undefined {
  const { name, plugin } = agent;
  if (host?.version && isOlder(host.version, plugin.oldestHost)) {
    return `${name} ${host.version} is too old for the plugin, which needs ${plugin.oldestHost}: update it`;
  }
  if (presenceOf(agent) === "foreign") {
    return `${pathIn(agent, plugin.ours)} was not written by "headroom install": move it away first`;
  }
  return settingsProblem(agent);
}

/** What in the agent's settings would keep the plugin from working, and how to put it right. */
function settingsProblem(agent: AgentWithPlugin): string | undefined {
  const files = agent.plugin.settingsFiles.map((name) => pathIn(agent, name));
  for (const file of files.filter(existsSync)) {
    try {
      const source = new TextDecoder().decode(readFileSync(file));
      const json = stripJsonComments(source, { trailingCommas: true }).trimEnd() || "{}";
      const settings = parseJsonFile(json);
      const remedy = agent.plugin.blockedBy?.(settings);
      if (remedy) return `${file} turns the plugin off: ${remedy}`;
    } catch (error) {
      return `${file}: ${messageOf(error)}`;
    }
  }
  return undefined;
}

function assertHasPlugin(agent: Agent): asserts agent is AgentWithPlugin {
  if (hasPlugin(agent)) return;
  throw new HeadroomError(
    "INVALID_OPTIONS",
    `${agent.name} lets no plugin rewrite its tool results. Start it with "headroom wrap -- ${agent.command}", which installs nothing.`,
  );
}
