import { basename, join } from "node:path";
import { findFlag } from "../arguments.ts";
import type { Host } from "../host.ts";
import { reroute } from "../reroute.ts";
import { lastWritten } from "../transcripts.ts";

/** pi knows these only as its first argument. */
const SUBCOMMANDS = ["install", "uninstall", "remove", "update", "list", "config"];

export const pi: Host = {
  wire(launch) {
    const { args } = launch;
    if (SUBCOMMANDS.includes(args[0] ?? "")) return { bypass: `pi ${args[0]} calls no model` };
    const { route, writeModule } = reroute(launch);
    return { route, connect: (url) => ({ args: ["--extension", writeModule(url), ...args] }) };
  },

  resumed({ args, cwd, env }) {
    const home = env.PI_CODING_AGENT_DIR || join(env.HOME ?? "", ".pi/agent");
    const project = `--${cwd.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}--`;
    const folder = findFlag(args, "--session-dir")?.value ?? join(home, "sessions", project);
    const id = findFlag(args, "--session", "--fork")?.value;
    if (id) return { usedAt: lastWritten(folder, (path) => basename(path).includes(basename(id))) };
    if (findFlag(args, "-c", "--continue")) return { usedAt: lastWritten(folder, () => true) };
    return findFlag(args, "-r", "--resume") && { usedAt: undefined };
  },
};
