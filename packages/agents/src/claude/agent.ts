import { join, resolve } from "node:path";
import { valueAt } from "@headroom/core";
import type { Agent, Launch, PluginLayout } from "../agent.ts";
import type { Environment } from "../config/index.ts";
import { findFlag } from "../launch/arguments.ts";
import { folderFrom } from "../launch/folders.ts";
import { parseSettings, readSettings } from "../launch/settings.ts";

const BASE_URL = "ANTHROPIC_BASE_URL";
const WITHOUT_MODS = ["--safe-mode", "--bare"];
/** As a first argument, these start no conversation of their own. */
const WITHOUT_CONVERSATION =
  /^(accept-program|attach|auth|auto-mode|doctor|gateway|import|install|logs|mcp|plugins?|purge|respawn|rm|setup-token|stop|kill|ultrareview|update|upgrade|--version|-v|--help|-h)$/;
const INSTALLED = "skills/headroom";

export const claude: Agent = {
  command: "claude",
  name: "Claude Code",
  packages: ["@anthropic-ai/claude-code"],
  plugin: {
    ...layoutIn(INSTALLED),
    oldestHost: "2.1.287",
    compactsFrom: "2.1.326",
    untriedHost: "3.0.0",
    folder: homeOf,
    settingsFiles: ["settings.json"],
    ours: INSTALLED,
    storesWhatWasSent: true,
    blockedBy(settings) {
      if (valueAt(settings, "disableAllHooks") === true) return 'take out "disableAllHooks"';
      const isDisabled = valueAt(settings, "enabledPlugins", "headroom@skills-dir") === false;
      return isDisabled ? 'run "claude plugin enable headroom@skills-dir"' : undefined;
    },
  },

  transcripts: (env) => [{ path: join(homeOf(env), "projects"), pattern: /\.jsonl$/ }],

  whyNoBudget(env) {
    const isOff = (name: string): boolean =>
      /^(1|true|yes|on)$/i.test(userVariable(env, name) ?? "");
    const hasNoAutoCompact =
      isOff("DISABLE_COMPACT") ||
      isOff("DISABLE_AUTO_COMPACT") ||
      userSetting(env, "autoCompactEnabled") === false;
    return hasNoAutoCompact
      ? "Claude Code's auto-compact, which the budget sets off, is turned off"
      : undefined;
  },

  start(launch) {
    const [first = ""] = launch.args;
    if (WITHOUT_CONVERSATION.test(first))
      return { bypass: `claude ${first} starts no conversation`, isHarmless: true };
    const withoutMods = WITHOUT_MODS.find((flag) => findFlag(launch.args, flag));
    if (withoutMods) return { bypass: `with ${withoutMods}, Claude Code runs no mod` };
    if (userSetting(launch.env, "disableAllHooks") === true)
      return { bypass: 'its settings have "disableAllHooks"' };
    const folder = join(launch.writePlugin(layoutIn("headroom")), "headroom");
    const args = launch.upstream ? withBaseUrl(launch, launch.upstream) : launch.args;
    // It takes the place of an installed plugin of the same name. A subcommand must stay first.
    return {
      via: "plugin",
      args: args.toSpliced(first === "agents" ? 1 : 0, 0, `--plugin-dir=${folder}`),
    };
  },
};

function homeOf(env: Environment): string {
  return folderFrom(env, "CLAUDE_CONFIG_DIR", "~/.claude");
}

/** Settings that do not parse are the agent's to complain of. */
function userSetting(env: Environment, ...keys: string[]): unknown {
  try {
    return valueAt(readSettings(join(homeOf(env), "settings.json")), ...keys);
  } catch {
    return undefined;
  }
}

/** The settings' `env` outranks the process's own. */
function userVariable(env: Environment, name: string): string | undefined {
  return userSetting(env, "env", name)?.toString() ?? env[name];
}

function layoutIn(folder: string): PluginLayout {
  return {
    script: `${folder}/hooks/register.js`,
    manifests: {
      [`${folder}/hooks/hooks.json`]: { modules: ["./register.js"] },
      [`${folder}/.claude-plugin/plugin.json`]: {
        name: "headroom",
        description: "Shrinks tool results, and loses nothing",
        license: "MIT",
      },
    },
  };
}

/** Only `--settings` outranks a settings file. It can be given once, so the user's is merged in. */
function withBaseUrl(launch: Launch, url: URL): string[] {
  const at = launch.args[0] === "agents" ? 1 : 0;
  const { start = at, end = at, value = "{}" } = findFlag(launch.args, "--settings") ?? {};
  const given = value.trimStart().startsWith("{")
    ? parseSettings(value, "--settings")
    : readSettings(resolve(launch.cwd, value));
  const env = { ...(valueAt(given, "env") as object), [BASE_URL]: url.href.replace(/\/$/, "") };
  const file = launch.writeFile("settings.json", JSON.stringify({ ...(given as object), env }));
  return launch.args.toSpliced(start, end - start, "--settings", file);
}
