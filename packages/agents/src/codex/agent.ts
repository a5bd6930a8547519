import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { parse as parseToml } from "smol-toml";
import type { Agent, Launch, Resumed } from "../agent.ts";
import { findFlag, findFlags } from "../launch/arguments.ts";
import { folderFrom } from "../launch/folders.ts";
import { readSettings, textAt } from "../launch/settings.ts";
import { lastWritten } from "../launch/transcripts.ts";
import { parseUpstream, routeTo } from "../launch/upstream.ts";

const API = "https://api.openai.com/v1";
const CHATGPT_API = "https://chatgpt.com/backend-api/codex";
const ELSEWHERE = ["--oss", "--remote", "--cloud"];
const SESSION_ID = /^[a-f\d]{8}-[a-f\d-]{27}$/;

export const codex: Agent = {
  command: "codex",
  name: "Codex",
  packages: ["@openai/codex"],

  transcripts: (env) =>
    ["sessions", "archived_sessions"].map((name) => ({
      path: join(homeOf({ env }), name),
      pattern: /\.jsonl(\.zst)?$/,
    })),

  // The provider keeps its name, since `resume --last` looks only among that provider's sessions.
  start(launch) {
    const { args, env } = launch;
    const elsewhere = ELSEWHERE.find((flag) => findFlag(args, flag));
    if (elsewhere) return { bypass: `with ${elsewhere}, Codex does not use its base URL` };
    const setting = settingsOf(launch);
    const provider = setting("model_provider") ?? "openai";
    const keys =
      provider === "openai" ? ["openai_base_url"] : ["model_providers", provider, "base_url"];
    const own = setting(...keys);
    if (provider !== "openai" && own === undefined) {
      return { bypass: `the provider "${provider}" has no base_url in Codex's settings` };
    }

    const chosen = launch.upstream ?? (own ? parseUpstream(own, keys.join(".")) : undefined);
    const withKey = chosen ?? parseUpstream(env.OPENAI_BASE_URL || API, "OPENAI_BASE_URL");
    const withLogin = chosen ?? new URL(CHATGPT_API);
    return {
      via: "proxy",
      resumed: resumedBy(launch),
      // A ChatGPT login has a server of its own. Its header tells, so the login is never read.
      route: (request) =>
        routeTo(request.headers["chatgpt-account-id"] ? withLogin : withKey)(request),
      connect(url) {
        // Codex takes `-c` from one level of its subcommands only, so ours go beside the user's.
        const at = findFlag(args, "-c", "--config")?.end ?? 0;
        // With that login it would send zstd, which Node 20 cannot read.
        const ours = [`${keys.join(".")}="${url}"`, "features.enable_request_compression=false"];
        return { args: args.toSpliced(at, 0, ...ours.flatMap((pair) => ["-c", pair])) };
      },
    };
  },
};

function resumedBy(launch: Launch): Resumed | undefined {
  const { args, cwd } = launch;
  if (!args.includes("resume") && !args.includes("fork")) return undefined;
  const id = args.find((argument) => SESSION_ID.test(argument));
  const fits = (path: string): boolean =>
    id
      ? path.includes(id)
      : args.includes("--last") &&
        (args.includes("--all") || openingOf(path).includes(`"cwd":${JSON.stringify(cwd)}`));
  return { usedAt: lastWritten(join(homeOf(launch), "sessions"), fits, { recursive: true }) };
}

function homeOf({ env }: Pick<Launch, "env">): string {
  return folderFrom(env, "CODEX_HOME", "~/.codex");
}

/** Looks a setting up in the `-c` flags, then the profile, then the user's and the system's file. */
function settingsOf(launch: Launch): (...keys: string[]) => string | undefined {
  const { args } = launch;
  const flags = findFlags(args, "-c", "--config").map(({ value = "" }) => parseOverride(value));
  const profile = findFlag(args, "-p", "--profile")?.value;
  const own = [...(profile ? [`${profile}.config.toml`] : []), "config.toml"];
  const files = [
    ...(findFlag(args, "--ignore-user-config") ? [] : own).map((name) =>
      join(homeOf(launch), name),
    ),
    "/etc/codex/config.toml",
  ];
  const layers = [...flags.reverse(), ...files.map((file) => readSettings(file, parseToml))];
  return (...keys) => layers.map((layer) => textAt(layer, ...keys)).find(Boolean);
}

/** A value that is not TOML is plain text to Codex. */
function parseOverride(pair: string): unknown {
  const quoted = pair.replace(/(?<==).*/s, (value) => JSON.stringify(value.trim()));
  for (const text of [pair, quoted]) {
    try {
      return parseToml(text);
    } catch {}
  }
  return undefined;
}

/** A session's first record names its folder. */
function openingOf(path: string): string {
  const bytes = Buffer.alloc(4096);
  const file = openSync(path, "r");
  try {
    return bytes.toString("utf8", 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}
