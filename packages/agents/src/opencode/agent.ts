import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Agent } from "../agent.ts";
import { findFlag } from "../launch/arguments.ts";
import { folderFrom } from "../launch/folders.ts";
import { parseSettings } from "../launch/settings.ts";
import { upstreamRefused } from "../launch/upstream.ts";
import { dataFolder } from "./paths.ts";

const EXTRA_CONFIG = "OPENCODE_CONFIG_CONTENT";
/** The subcommands of either major that call no model. Any other first word may be a folder. */
const WITHOUT_MODEL =
  /^(upgrade|update|uninstall|debug|auth|providers|mcp|plugin|models|stats|session|service|reload|pair|export|import|completion|db)$/;
/** In version 2 these are servers themselves. The others would use the background service. */
const SERVERS = ["serve", "acp"];
const SUBCOMMANDS_WITH_FLAGS = ["run", "mini", "api"];

export const opencode: Agent = {
  command: "opencode",
  name: "OpenCode",
  packages: ["opencode-ai", "@opencode/cli"],
  plugin: {
    oldestHost: "1.15.0",
    untriedHost: "3.0.0",
    folder: (env) => join(folderFrom(env, "XDG_CONFIG_HOME", "~/.config"), "opencode"),
    settingsFiles: ["opencode.json", "opencode.jsonc", "config.json"],
    ours: "plugins/headroom.js",
    script: "plugins/headroom.js",
    manifests: {},
    // Version 2 loads a part for its screen only from a folder, and version 1 loads only files.
    scripts: {
      "plugins/headroom-screen/index.js": 'export default { id: "headroom-screen", setup() {} };\n',
      "plugins/headroom-screen/tui.js": screenScript("../headroom.js"),
    },
    storesWhatWasSent: false,
  },

  transcripts(env) {
    const data = dataFolder(env);
    return env.OPENCODE_DB
      ? [{ path: resolve(data, env.OPENCODE_DB), pattern: /./ }]
      : [{ path: data, pattern: /[/\\]opencode[\w.-]*\.db$/ }];
  },

  start({ args, env, upstream, version, writePlugin }) {
    if (upstream) throw upstreamRefused(opencode, "provider.NAME.options.baseURL in opencode.json");
    if (findFlag(args, "--pure") || /^(1|true)$/i.test(env.OPENCODE_PURE ?? "")) {
      return { bypass: "in pure mode OpenCode loads no plugin" };
    }
    if (args[0] === "attach" || findFlag(args, "--attach", "--server")) {
      return { bypass: "the server that it attaches to calls the model" };
    }
    // A background service that one of these started would keep the plugin for later runs.
    const [first = ""] = args;
    if (WITHOUT_MODEL.test(first)) {
      return { bypass: `opencode ${first} calls no model`, isHarmless: true };
    }
    const given = parseSettings(env[EXTRA_CONFIG] ?? "", EXTRA_CONFIG) as { plugin?: unknown[] };
    const scripts = { "tui.js": screenScript("./index.js") };
    const folder = writePlugin({ script: "index.js", manifests: {}, scripts });
    const isVersion1 = version()?.startsWith("1.") ?? false;
    const ours = isVersion1 ? pathToFileURL(join(folder, "index.js")).href : folder;
    const config = JSON.stringify({ ...given, plugin: [...(given.plugin ?? []), ours] });
    return {
      via: "plugin",
      env: { [EXTRA_CONFIG]: config },
      args: isVersion1 ? args : standalone(args),
    };
  },
};

/** Version 2's background service would ignore this run's config, or keep it for later runs. */
function standalone(args: readonly string[]): readonly string[] {
  const [first = ""] = args;
  if (SERVERS.includes(first) || findFlag(args, "--standalone")) return args;
  return args.toSpliced(SUBCOMMANDS_WITH_FLAGS.includes(first) ? 1 : 0, 0, "--standalone");
}

/** The host supplies its drawing library only to a file that imports it by name. */
function screenScript(plugin: string): string {
  return `import { jsx } from "@opentui/solid/jsx-runtime";
import headroom from "${plugin}";

export default headroom.screen(jsx);
`;
}
