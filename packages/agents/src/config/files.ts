export const CONFIG_FILE = "headroom.config.json";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The user's file, then the project's. A later one overrides an earlier one, key by key. */
export function configFiles(cwd: string, env: Environment): string[] {
  const base = env.XDG_CONFIG_HOME || (env.HOME && `${env.HOME}/.config`);
  return [...(base ? [`${base}/headroom`] : []), cwd].map((folder) => `${folder}/${CONFIG_FILE}`);
}
