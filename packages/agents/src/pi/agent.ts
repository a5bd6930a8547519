import { join } from "node:path";
import type { Agent, PluginLayout } from "../agent.ts";
import type { Environment } from "../config/index.ts";
import { folderFrom } from "../launch/folders.ts";
import { upstreamRefused } from "../launch/upstream.ts";

const SCRIPT = "index.js";
const INSTALLED = "extensions/headroom";
/** pi knows these only as its first argument. */
const SUBCOMMANDS = ["install", "uninstall", "remove", "update", "list", "config", "auth", "mcp"];
/** pi refuses to start if an extension does not load, so this is the file that it is given. */
const LOADER = `export default async function (pi) {
  try {
    (await import(${JSON.stringify(`./${SCRIPT}`)})).default(pi);
  } catch (error) {
    pi.on("session_start", (_event, { ui }) => ui.notify("Headroom did not load: " + error.message, "warning"));
  }
}
`;

export const pi: Agent = {
  command: "pi",
  name: "pi",
  packages: ["@earendil-works/pi-coding-agent", "@mariozechner/pi-coding-agent"],
  plugin: {
    ...layoutIn(INSTALLED),
    oldestHost: "1.0.0",
    untriedHost: "2.0.0",
    folder: homeOf,
    settingsFiles: ["settings.json"],
    ours: INSTALLED,
    storesWhatWasSent: false,
  },

  transcripts(env) {
    const path = folderFrom(env, "PI_CODING_AGENT_SESSION_DIR", join(homeOf(env), "sessions"));
    return [{ path, pattern: /\.jsonl$/ }];
  },

  start({ args, upstream, writePlugin }) {
    if (upstream) throw upstreamRefused(pi, "providers.NAME.baseUrl in its models.json");
    if (SUBCOMMANDS.includes(args[0] ?? "")) {
      return { bypass: `pi ${args[0]} calls no model`, isHarmless: true };
    }
    const script = join(writePlugin(layoutIn("headroom")), "headroom", "load.js");
    return { via: "plugin", args: ["--extension", script, ...args] };
  },
};

function homeOf(env: Environment): string {
  return folderFrom(env, "PI_CODING_AGENT_DIR", "~/.pi/agent");
}

function layoutIn(folder: string): PluginLayout {
  // Without the manifest's type, pi would put the whole bundle through Babel.
  const manifests = {
    [`${folder}/package.json`]: { type: "module", pi: { extensions: ["./load.js"] } },
  };
  return { script: `${folder}/${SCRIPT}`, manifests, scripts: { [`${folder}/load.js`]: LOADER } };
}
