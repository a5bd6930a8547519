import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findFlag } from "../arguments.ts";
import type { Host } from "../host.ts";
import { reroute } from "../reroute.ts";
import { parseSettings } from "../settings.ts";

const EXTRA_CONFIG = "OPENCODE_CONFIG_CONTENT";

export const opencode: Host = {
  wire(launch) {
    const { args, env } = launch;
    if (findFlag(args, "--pure") || /^(1|true)$/i.test(env.OPENCODE_PURE ?? "")) {
      return { bypass: "in pure mode OpenCode loads no plugin, and wrap needs one" };
    }
    if (args[0] === "attach" || findFlag(args, "--attach")) {
      return { bypass: "the server that it attaches to calls the model" };
    }
    const given = parseSettings(env[EXTRA_CONFIG] ?? "", EXTRA_CONFIG) as { plugin?: unknown[] };
    const { route, writeModule } = reroute(launch);
    return {
      route,
      connect(url) {
        const plugin = [...(given.plugin ?? []), pathToFileURL(writeModule(url)).href];
        return { env: { [EXTRA_CONFIG]: JSON.stringify({ ...given, plugin }) } };
      },
    };
  },

  // All sessions are in one database, so only the last one's time can be told from outside.
  resumed({ args, env }) {
    if (findFlag(args, "-s", "--session")) return { usedAt: undefined };
    if (!findFlag(args, "-c", "--continue")) return undefined;
    const folder = join(env.XDG_DATA_HOME || join(env.HOME ?? "", ".local/share"), "opencode");
    const times = (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => /\.db(-wal)?$/.test(name))
      .map((name) => statSync(join(folder, name)).mtimeMs);
    return { usedAt: times.length > 0 ? Math.max(...times) : undefined };
  },
};
