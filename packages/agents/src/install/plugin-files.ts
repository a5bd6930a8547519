import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { OWN_MARK, type Plugin } from "./agents.ts";

/** `stale`: another release wrote it, or a part is missing. `foreign`: it is someone else's. */
export type Presence = "absent" | "current" | "stale" | "foreign";

export function placeOf(plugin: Plugin): string {
  return join(plugin.folder(), plugin.ours);
}

export function presenceOf(plugin: Plugin): Presence {
  const place = statSync(placeOf(plugin), { throwIfNoEntry: false });
  if (!place || (place.isDirectory() && readdirSync(placeOf(plugin)).length === 0)) return "absent";
  if (!contentOf(join(plugin.folder(), plugin.script))?.startsWith(OWN_MARK)) return "foreign";
  return outdatedFiles(plugin).length === 0 ? "current" : "stale";
}

/** Gives the paths that it wrote. */
export function writePlugin(plugin: Plugin): string[] {
  return outdatedFiles(plugin).map(([path, content]) => {
    mkdirSync(dirname(path), { recursive: true });
    // A running host may load the file at any moment.
    const draft = `${path}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, content);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
    return path;
  });
}

export function removePlugin(plugin: Plugin): void {
  const place = placeOf(plugin);
  rmSync(place, { recursive: true });
  try {
    rmdirSync(dirname(place));
  } catch {
    // It holds other plugins.
  }
}

/** The script is first: it marks the folder as ours, should the rest not get written. */
function outdatedFiles({ folder, script, bundle, manifests }: Plugin): [string, string][] {
  const texts = Object.entries(manifests).map(([name, value]): [string, string] => [
    name,
    `${JSON.stringify(value, null, 2)}\n`,
  ]);
  return [[script, OWN_MARK + bundle] as const, ...texts]
    .map(([name, content]): [string, string] => [join(folder(), name), content])
    .filter(([path, content]) => contentOf(path) !== content);
}

function contentOf(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}
