import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Agent } from "../agent.ts";
import { findFlag } from "../launch/arguments.ts";
import { folderFrom } from "../launch/folders.ts";
import { parseSettings } from "../launch/settings.ts";
import { upstreamRefused } from "../launch/upstream.ts";

const EXTRA_CONFIG = "OPENCODE_CONFIG_CONTENT";

export const opencode: Agent = {
  command: "opencode",
  name: "OpenCode",
  packages: ["opencode-ai", "@opencode/cli"],
  plugin: {
    oldestHost: "1.15.0",
    untriedHost: "2.0.0",
    folder: (env) => join(folderFrom(env, "XDG_CONFIG_HOME", "~/.config"), "opencode"),
    settingsFiles: ["opencode.json", "opencode.jsonc", "config.json"],
    ours: "plugins/headroom.js",
    script: "plugins/headroom.js",
    manifests: {},
    storesWhatWasSent: false,
  },

  transcripts(env) {
    const data = join(folderFrom(env, "XDG_DATA_HOME", "~/.local/share"), "opencode");
    return env.OPENCODE_DB
      ? [{ path: resolve(data, env.OPENCODE_DB), pattern: /./ }]
      : [{ path: data, pattern: /[/\\]opencode[\w.-]*\.db$/ }];
  },

  start({ args, env, upstream, writePlugin }) {
    if (upstream) throw upstreamRefused(opencode, "provider.NAME.options.baseURL in opencode.json");
    if (findFlag(args, "--pure") || /^(1|true)$/i.test(env.OPENCODE_PURE ?? "")) {
      return { bypass: "in pure mode OpenCode loads no plugin" };
    }
    if (args[0] === "attach" || findFlag(args, "--attach")) {
      return { bypass: "the server that it attaches to calls the model" };
    }
    const given = parseSettings(env[EXTRA_CONFIG] ?? "", EXTRA_CONFIG) as { plugin?: unknown[] };
    const script = join(writePlugin({ script: "headroom.js", manifests: {} }), "headroom.js");
    const plugin = [...(given.plugin ?? []), pathToFileURL(script).href];
    return { via: "plugin", env: { [EXTRA_CONFIG]: JSON.stringify({ ...given, plugin }) } };
  },
};
