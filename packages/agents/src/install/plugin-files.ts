// The files of a plugin on disk: the installed copy, and the copies that `wrap` loads.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Agent, Plugin, PluginLayout } from "../agent.ts";
import type { Config } from "../config/index.ts";
import { userEnvironment } from "../config/node.ts";
import { declareRunConfig } from "../config/one-run.ts";
import * as BUNDLES from "../generated/bundles.ts";
import { stateFolder } from "../record/index.ts";

/** Tells our script from another of the same name. Every release must write and accept this line. */
const OWN_MARK = "// Written by `headroom install`. `headroom uninstall` removes it.\n";
/** A copy for `wrap` is deleted once it has not been used for this long. */
const RUN_COPY_LIFE_MS = 30 * 24 * 3600 * 1000;

export type AgentWithPlugin = Agent & { readonly plugin: Plugin };

/** `stale`: another release wrote it, or a part is missing. `foreign`: it is someone else's. */
export type Presence = "absent" | "current" | "stale" | "foreign";

type File = readonly [path: string, content: string];

export function hasPlugin(agent: Agent): agent is AgentWithPlugin {
  return agent.plugin !== undefined;
}

/** The full path of one of the agent's own files. */
export function pathIn({ plugin }: AgentWithPlugin, name: string): string {
  return join(plugin.folder(userEnvironment()), name);
}

export function presenceOf(agent: AgentWithPlugin): Presence {
  const files = installedFiles(agent);
  // Files that the user keeps beside ours do not count, so a folder that `uninstall` left is free.
  if (!files.some(([path]) => existsSync(path))) return "absent";
  if (!contentOf(pathIn(agent, agent.plugin.script))?.startsWith(OWN_MARK)) return "foreign";
  return files.some(isOutdated) ? "stale" : "current";
}

/** Gives the paths that it wrote. */
export function writePlugin(agent: AgentWithPlugin): string[] {
  return installedFiles(agent).filter(isOutdated).map(writeAtomically);
}

/** Removes the files that `install` writes, and the folders that this leaves empty. Gives the files. */
export function removePlugin(agent: AgentWithPlugin): string[] {
  const paths = installedFiles(agent)
    .map(([path]) => path)
    .filter(existsSync);
  // The script goes last, so that what an interrupted run leaves is still known as ours.
  for (const path of paths.toReversed()) {
    rmSync(path);
    removeEmptyFolders(dirname(path), pathIn(agent, "."));
  }
  return paths;
}

/** Writes the copy that `wrap` loads, and gives its folder. Runs with the same options share one. */
export function writeRunCopy(agent: Agent, layout: PluginLayout, config: Config): string {
  const script = declareRunConfig(config) + bundleOf(agent);
  const copies = join(stateFolder(userEnvironment())!, "plugins");
  const hash = createHash("sha256").update(script).digest("hex").slice(0, 16);
  const folder = join(copies, `${agent.command}-${hash}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  filesOf(folder, layout, script).filter(isOutdated).forEach(writeAtomically);

  const now = new Date();
  utimesSync(folder, now, now);
  for (const other of readdirSync(copies).map((name) => join(copies, name))) {
    const usedAt = statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (now.getTime() - usedAt > RUN_COPY_LIFE_MS) rmSync(other, { recursive: true, force: true });
  }
  return folder;
}

function bundleOf({ command }: Agent): string {
  const bundles: Readonly<Record<string, string>> = BUNDLES;
  return bundles[command]!;
}

function installedFiles(agent: AgentWithPlugin): File[] {
  return filesOf(pathIn(agent, "."), agent.plugin, OWN_MARK + bundleOf(agent));
}

/** The script is first: it marks the folder as ours, should the rest not get written. */
function filesOf(folder: string, layout: PluginLayout, script: string): File[] {
  const manifests = Object.entries(layout.manifests).map(
    ([name, value]): File => [join(folder, name), `${JSON.stringify(value, null, 2)}\n`],
  );
  const scripts = Object.entries({ [layout.script]: script, ...layout.scripts });
  return [...scripts.map(([name, text]): File => [join(folder, name), text]), ...manifests];
}

function isOutdated([path, content]: File): boolean {
  return contentOf(path) !== content;
}

/** A running agent may load the file at any moment. */
function writeAtomically([path, content]: File): string {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  return path;
}

function removeEmptyFolders(from: string, below: string): void {
  try {
    for (let folder = from; folder.length > below.length; folder = dirname(folder)) {
      rmdirSync(folder);
    }
  } catch {
    // The folder holds something else, or is a link that the user made.
  }
}

function contentOf(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}
