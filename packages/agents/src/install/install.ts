import { HeadroomError } from "@headroom/core";
import { AGENTS, type Agent, PLUGINS, type Plugin } from "./agents.ts";
import { settingsProblem } from "./host-settings.ts";
import { type FoundHost, findHost, isOlder } from "./host-version.ts";
import { placeOf, presenceOf, removePlugin, writePlugin } from "./plugin-files.ts";

export interface Installation {
  readonly outcome: "installed" | "upgraded" | "unchanged";
  readonly place: string;
  readonly written: readonly string[];
  /** False if the agent is not on the PATH or did not give its version. */
  readonly versionChecked: boolean;
}

/** Copies the plugin to where the agent loads it. If it refuses, it has changed nothing. */
export async function installPlugin(agent: Agent): Promise<Installation> {
  const plugin = pluginOf(agent);
  const host = await findHost(agent);
  const obstacle = obstacleTo(agent, plugin, host);
  if (obstacle) throw new HeadroomError("INVALID_INPUT", `${obstacle}. Nothing was changed.`);

  const wasAbsent = presenceOf(plugin) === "absent";
  const written = writePlugin(plugin);
  const outcome = wasAbsent ? "installed" : written.length > 0 ? "upgraded" : "unchanged";
  return { outcome, place: placeOf(plugin), written, versionChecked: host?.version !== undefined };
}

/** Gives the path that it removed, if the plugin was there. Nothing keeps a user from this. */
export function uninstallPlugin(agent: Agent): string | undefined {
  const plugin = pluginOf(agent);
  if (["absent", "foreign"].includes(presenceOf(plugin))) return undefined;
  removePlugin(plugin);
  return placeOf(plugin);
}

/** Why the plugin could not work here, in words for the user. */
export function obstacleTo(agent: Agent, plugin: Plugin, host?: FoundHost): string | undefined {
  if (host?.version && isOlder(host.version, plugin.oldestHost)) {
    return `${AGENTS[agent]} ${host.version} is too old for the plugin, which needs ${plugin.oldestHost}: update it, or use "headroom wrap -- ${agent}"`;
  }
  if (presenceOf(plugin) === "foreign") {
    return `${placeOf(plugin)} was not written by "headroom install": move it away first`;
  }
  return settingsProblem(plugin);
}

function pluginOf(agent: Agent): Plugin {
  if (!Object.hasOwn(AGENTS, agent)) {
    const known = Object.keys(PLUGINS).join(", ");
    throw new HeadroomError("INVALID_OPTIONS", `unknown agent "${agent}"; use one of ${known}`);
  }
  const plugin = PLUGINS[agent];
  if (plugin) return plugin;
  throw new HeadroomError(
    "INVALID_OPTIONS",
    `${AGENTS[agent]} lets no plugin rewrite its tool results. Start it with "headroom wrap -- ${agent}", which installs nothing.`,
  );
}
