// What Gemini CLI would do without `wrap`, as its files say.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { valueAt } from "@headroom/core";
import type { Launch } from "../agent.ts";
import { type Environment, foldersUpFrom } from "../config/files.ts";
import { findFlag } from "../launch/arguments.ts";
import { folderFrom } from "../launch/folders.ts";
import { readSettings } from "../launch/settings.ts";

export interface SetUp {
  setting(...keys: string[]): unknown;
  /** The environment, with what `envFile` adds. */
  readonly variables: Environment;
  readonly envFile: string | undefined;
}

const SYSTEM_FOLDERS: Readonly<Record<string, string>> = {
  darwin: "/Library/Application Support/GeminiCli",
  win32: "C:\\ProgramData\\gemini-cli",
};

export function homeOf({ env }: Pick<Launch, "env">): string {
  return folderFrom(env, "GEMINI_CLI_HOME", "~");
}

/** In a folder that it does not trust, it takes no settings from the project and no URL from a `.env`. */
export function setUpOf(launch: Launch, isTrusted: boolean): SetUp {
  const { args, cwd, env } = launch;
  const home = homeOf(launch);
  const setting = settingsOf(launch, isTrusted);
  const ignoresLocal = setting("advanced", "ignoreLocalEnv") || findFlag(args, "--ignore-env");
  const envFile = (isTrusted ? [...foldersUpFrom(cwd), home] : [])
    .flatMap((folder) => [
      join(folder, ".gemini", ".env"),
      ...(ignoresLocal && folder !== home ? [] : [join(folder, ".env")]),
    ])
    .find(existsSync);
  const excluded = envFile?.includes(".gemini")
    ? []
    : [setting("advanced", "excludedEnvVars")].flat();
  const added = Object.entries((envFile && readSettings(envFile, parseEnv)) ?? {}).filter(
    ([name]) => !excluded.includes(name),
  );
  return { setting, variables: { ...Object.fromEntries(added), ...env }, envFile };
}

/** Whether it trusts the project's folder. Undefined if it has yet to ask. */
export function trustOf(launch: Launch): boolean | undefined {
  const { args, cwd, env } = launch;
  const given = findFlag(args, "--skip-trust") ? "true" : env.GEMINI_CLI_TRUST_WORKSPACE;
  if (env.GEMINI_RESTRICTED_MODE === "true" || given === "false") return false;
  const asksNever = settingsOf(launch, false)("security", "folderTrust", "enabled") === false;
  if (given === "true" || asksNever) return true;

  const file =
    env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(homeOf(launch), ".gemini", "trustedFolders.json");
  const folders = foldersUpFrom(cwd);
  // The rule with the longest path decides.
  const [, level] =
    Object.entries(readSettings(file) ?? {})
      .sort(([left], [right]) => right.length - left.length)
      .find(([path, level]) => {
        const folder = level === "TRUST_PARENT" ? dirname(path) : path;
        return existsSync(folder) && folders.includes(realpathSync(folder));
      }) ?? [];
  return level === undefined ? undefined : level !== "DO_NOT_TRUST";
}

/** The system's settings come first, then the project's, the user's, and the system's defaults. */
function settingsOf(launch: Launch, withProject: boolean): SetUp["setting"] {
  const { cwd, env } = launch;
  const system =
    env.GEMINI_CLI_SYSTEM_SETTINGS_PATH ||
    join(SYSTEM_FOLDERS[process.platform] ?? "/etc/gemini-cli", "settings.json");
  const layers = [
    system,
    ...[...(withProject ? [cwd] : []), homeOf(launch)].map((folder) =>
      join(folder, ".gemini", "settings.json"),
    ),
    env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(system), "system-defaults.json"),
  ].map((file) => readSettings(file));
  return (...keys) =>
    layers.map((layer) => valueAt(layer, ...keys)).find((value) => value !== undefined);
}
