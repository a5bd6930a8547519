import { createHeadroom, type Headroom } from "headroom";
import { projectConfigFiles, userConfigFiles } from "../config/files.ts";
import {
  type Config,
  parseConfig,
  pluginVia,
  runConfig,
  sessionOptions,
  standsAside,
} from "../config/index.ts";
import { openSandboxRecord } from "../record/index.ts";
import { ContextWindows } from "./context-windows.ts";
import type { Engine } from "./host.ts";

export interface Mod {
  readonly headroom: Headroom;
  /** Present only where the user has asked for references. */
  readonly windows: ContextWindows | undefined;
}

/** Undefined under `headroom wrap`, whose own copy does the work. */
export async function start($: Engine): Promise<Mod | undefined> {
  const env = await readEnvironment($);
  if (standsAside("claude", env)) return undefined;

  const config: Config = { ...runConfig() };
  for (const file of runConfig()
    ? []
    : [...userConfigFiles(env), ...projectConfigFiles(await $.session.root(), () => false)]) {
    if (await $.fs.exists(file)) Object.assign(config, parseConfig(await $.fs.read(file), file));
  }
  const recorder = openSandboxRecord(
    { agent: "claude", via: pluginVia() },
    {
      env,
      config,
      writer: `claude-${Date.now()}-${Math.random().toString(36).slice(2)}`,
      fs: {
        write: (path, text) => $.fs.write(path, text),
        list: (path) => $.fs.list(path),
        remove: (path) => $.fs.remove(path),
      },
    },
  );
  // The host may clear a stored result unannounced, and a mod cannot mend the pointers to it.
  const { references = false } = config;
  const headroom = createHeadroom({
    ...sessionOptions(config),
    references,
    persist: false,
    onResult: (saving) => void recorder.add(saving),
  });
  return { headroom, windows: references ? new ContextWindows(headroom) : undefined };
}

/** The host gives out only the variables that a mod's source names. */
async function readEnvironment($: Engine): Promise<Record<string, string | undefined>> {
  const pending = Object.entries({
    HOME: $.env.get("HOME").then((home) => home ?? $.env.get("USERPROFILE")),
    LOCALAPPDATA: $.env.get("LOCALAPPDATA"),
    XDG_CONFIG_HOME: $.env.get("XDG_CONFIG_HOME"),
    XDG_STATE_HOME: $.env.get("XDG_STATE_HOME"),
    HEADROOM_STATE_DIR: $.env.get("HEADROOM_STATE_DIR"),
    HEADROOM_STATS: $.env.get("HEADROOM_STATS"),
    HEADROOM_WRAP: $.env.get("HEADROOM_WRAP"),
  }).map(async ([name, value]) => [name, await value]);
  return Object.fromEntries(await Promise.all(pending));
}
