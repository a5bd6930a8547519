import { createHeadroom, type Headroom } from "headroom";
import { foldersUpFrom, projectConfigFiles, userConfigFiles } from "../config/files.ts";
import {
  type Config,
  type Environment,
  isEnabled,
  parseConfig,
  pluginVia,
  runConfig,
  sessionOptions,
} from "../config/index.ts";
import { openSandboxRecord, type Recorder, type Saving } from "../record/index.ts";
import type { Host } from "./host.ts";

/** What follows from the user's config. */
export interface Settings {
  readonly config: Config;
  /** False: new results stay as they are, and the host writes its summaries. */
  readonly isEnabled: boolean;
  readonly headroom: Headroom;
  readonly recorder: Recorder;
}

export async function loadSettings(
  host: Host,
  onResult: (saving: Saving) => void,
): Promise<Settings> {
  const env = await host.environment();
  const config = runConfig() ?? (await readConfig(host, env));
  const writer = `claude-${Date.now()}-${Math.random().toString(36).slice(2)}`;
  const recorder = openSandboxRecord(
    { agent: "claude", via: pluginVia() },
    { env, config, writer, fs: host.fs },
  );
  const headroom = createHeadroom({
    ...sessionOptions(config),
    persist: false,
    onResult(saving) {
      onResult(saving);
      void recorder.add(saving);
    },
  });
  return { config, isEnabled: isEnabled(config, env), headroom, recorder };
}

async function readConfig({ fs, projectFolder }: Host, env: Environment): Promise<Config> {
  const cwd = await projectFolder();
  const repositories = new Set<string>();
  for (const folder of foldersUpFrom(cwd)) {
    if (await fs.exists(`${folder}/.git`)) repositories.add(folder);
  }
  const config: Config = {};
  for (const file of [
    ...userConfigFiles(env),
    ...projectConfigFiles(cwd, (it) => repositories.has(it)),
  ]) {
    if (await fs.exists(file)) Object.assign(config, parseConfig(await fs.read(file), file));
  }
  return config;
}
