import { join, resolve } from "node:path";
import { valueAt } from "@headroom/core";
import type { Agent, Launch, PluginLayout } from "../agent.ts";
import type { Environment } from "../config/index.ts";
import { findFlag } from "../launch/arguments.ts";
import { folderFrom } from "../launch/folders.ts";
import { parseSettings, readSettings } from "../launch/settings.ts";

const BASE_URL = "ANTHROPIC_BASE_URL";
const INSTALLED = "skills/headroom";

export const claude: Agent = {
  command: "claude",
  name: "Claude Code",
  packages: ["@anthropic-ai/claude-code"],
  plugin: {
    ...layoutIn(INSTALLED),
    oldestHost: "2.1.287",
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

  start(launch) {
    const folder = join(launch.writePlugin(layoutIn("headroom")), "headroom");
    const args = launch.upstream ? withBaseUrl(launch, launch.upstream) : launch.args;
    return { via: "plugin", args: [`--plugin-dir=${folder}`, ...args] };
  },
};

function homeOf(env: Environment): string {
  return folderFrom(env, "CLAUDE_CONFIG_DIR", "~/.claude");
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
  const { start = 0, end = 0, value = "{}" } = findFlag(launch.args, "--settings") ?? {};
  const given = value.trimStart().startsWith("{")
    ? parseSettings(value, "--settings")
    : readSettings(resolve(launch.cwd, value));
  const env = { ...(valueAt(given, "env") as object), [BASE_URL]: url.href.replace(/\/$/, "") };
  const file = launch.writeFile("settings.json", JSON.stringify({ ...(given as object), env }));
  return launch.args.toSpliced(start, end - start, "--settings", file);
}
