export const CONFIG_FILE = "headroom.config.json";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The folder, then each one above it. It uses no `node:path`, which a plugin's sandbox lacks. */
export function foldersUpFrom(folder: string): string[] {
  const cut = Math.max(folder.lastIndexOf("/"), folder.lastIndexOf("\\"));
  if (cut < 0 || cut === folder.length - 1) return [folder];
  const parent = folder.slice(0, cut);
  const isRoot = parent === "" || parent.endsWith(":");
  return [folder, ...foldersUpFrom(isRoot ? folder.slice(0, cut + 1) : parent)];
}

export function userConfigFiles(env: Environment): string[] {
  const base = env.XDG_CONFIG_HOME || (env.HOME && `${env.HOME}/.config`);
  return base ? [`${base}/headroom/${CONFIG_FILE}`] : [];
}

/**
 * Where a project's config may be, from the repository's root down to `cwd`. Outside a repository
 * only `cwd` counts, since the folders above may be anyone's.
 */
export function projectConfigFiles(cwd: string, hasGit: (folder: string) => boolean): string[] {
  const folders = foldersUpFrom(cwd);
  const inRepository = folders.slice(0, Math.max(folders.findIndex(hasGit), 0) + 1);
  return inRepository.reverse().map((folder) => `${folder}/${CONFIG_FILE}`);
}

/** For the variables that turn something off, such as `HEADROOM=off`. */
export function meansOff(value: string | undefined): boolean {
  return /^(0|off|false|no)$/i.test(value?.trim() ?? "");
}
