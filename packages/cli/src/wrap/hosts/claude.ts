import { join, resolve } from "node:path";
import { valueAt } from "@headroom/core";
import { parseUpstream } from "../../proxy/start-proxy.ts";
import { findFlag } from "../arguments.ts";
import { type Host, type Launch, routeTo } from "../host.ts";
import {
  foldersUpFrom,
  parseSettings,
  readSettings,
  textAt,
  untrustedBaseUrl,
} from "../settings.ts";
import { lastWritten } from "../transcripts.ts";

const BASE_URL = "ANTHROPIC_BASE_URL";
const API = "https://api.anthropic.com";
const CLOUDS = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];
const ELSEWHERE = ["--bg", "--background", "--cloud", "--desktop"];
const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

/** Somewhere that Claude Code takes variables from. */
interface Source {
  readonly kind: "managed" | "flag" | "local" | "project" | "user" | "environment";
  readonly name: string;
  readonly settings: unknown;
}

export const claude: Host = {
  wire(launch) {
    const { args } = launch;
    const sources = sourcesOf(launch);
    const sourceOf = (name: string): Source | undefined =>
      sources.find(({ settings }) => textAt(settings, "env", name));
    const variable = (name: string): string | undefined =>
      textAt(sourceOf(name)?.settings, "env", name);

    const cloud = CLOUDS.find((name) => /^(1|true|yes|on)$/i.test(variable(name) ?? ""));
    if (cloud) return { bypass: `with ${cloud}, Claude Code does not use ${BASE_URL}` };
    const elsewhere = ELSEWHERE.find((flag) => findFlag(args, flag));
    if (elsewhere) return { bypass: `with ${elsewhere}, the session would outlive the proxy` };
    const source = sourceOf(BASE_URL);
    if (source?.kind === "managed") return { bypass: `${source.name} fixes the base URL` };
    const isProjects = source?.kind === "local" || source?.kind === "project";
    if (isProjects && !launch.upstream && !isTrusted(launch)) throw untrustedBaseUrl(source.name);

    const upstream = launch.upstream ?? parseUpstream(variable(BASE_URL) ?? API, BASE_URL);
    // Any base URL turns tool search off. Behind the user's own gateway it was off already.
    const hadToolSearch = upstream.origin === API && !variable("ENABLE_TOOL_SEARCH");
    return {
      route: routeTo(upstream),
      connect: (url) => ({
        env: { [BASE_URL]: url, ...(hadToolSearch && { ENABLE_TOOL_SEARCH: "true" }) },
        args: source && source.kind !== "environment" ? withBaseUrl(launch, url) : args,
      }),
    };
  },

  resumed(launch) {
    const { args, cwd } = launch;
    const folder = join(homeOf(launch), "projects", cwd.replace(/[^a-z\d]/gi, "-"));
    if (findFlag(args, "-c", "--continue")) return { usedAt: lastWritten(folder, () => true) };
    const flag = findFlag(args, "-r", "--resume", "--from-pr", "--teleport");
    return flag && { usedAt: lastWritten(folder, (path) => path.endsWith(`${flag.value}.jsonl`)) };
  },
};

function homeOf({ env }: Launch): string {
  return env.CLAUDE_CONFIG_DIR || join(env.HOME ?? "", ".claude");
}

/** The strongest first. A settings file's `env` overrides the process's own. */
function sourcesOf(launch: Launch): Source[] {
  const { args, cwd, env } = launch;
  const chosen = findFlag(args, "--setting-sources")?.value?.split(",");
  const file = (kind: Source["kind"], ...path: string[]): Source[] => {
    const isRead = kind === "managed" || (chosen?.includes(kind) ?? true);
    return isRead ? [{ kind, name: join(...path), settings: readSettings(join(...path)) }] : [];
  };
  const managed = MANAGED_FOLDERS[process.platform] ?? "/etc/claude-code";
  const isHome = join(cwd, ".claude") === homeOf(launch);
  return [
    ...file("managed", managed, "managed-settings.json"),
    { kind: "flag", name: "--settings", settings: flagSettings(launch) },
    ...file("local", cwd, ".claude", "settings.local.json"),
    ...(isHome ? [] : file("project", cwd, ".claude", "settings.json")),
    ...file("user", homeOf(launch), "settings.json"),
    { kind: "environment", name: "the environment", settings: { env } },
  ];
}

function flagSettings({ args, cwd }: Launch): unknown {
  const value = findFlag(args, "--settings")?.value;
  if (value === undefined) return undefined;
  const isJson = value.trimStart().startsWith("{");
  return isJson ? parseSettings(value, "--settings") : readSettings(resolve(cwd, value));
}

/** Only `--settings` outranks a settings file. It can be given once, so the user's is merged in. */
function withBaseUrl(launch: Launch, url: string): string[] {
  const given = flagSettings(launch);
  const env = { ...(valueAt(given, "env") as object), [BASE_URL]: url };
  const file = launch.writeFile("settings.json", JSON.stringify({ ...(given as object), env }));
  const { start = 0, end = 0 } = findFlag(launch.args, "--settings") ?? {};
  return launch.args.toSpliced(start, end - start, "--settings", file);
}

/** With `--print`, Claude Code applies a project's settings without asking. */
function isTrusted({ args, cwd, env }: Launch): boolean {
  if (findFlag(args, "-p", "--print")) return true;
  const state = readSettings(join(env.CLAUDE_CONFIG_DIR || (env.HOME ?? ""), ".claude.json"));
  return foldersUpFrom(cwd).some((folder) =>
    valueAt(state, "projects", folder, "hasTrustDialogAccepted"),
  );
}
