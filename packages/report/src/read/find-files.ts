import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { causeOf } from "@headroom/core";
import type { Problem } from "./recording.ts";

/** What coding agents keep beside their transcripts. It is not what a model was sent. */
const SIDE_ENTRIES = [
  /^(tool-results|tool-outputs?|session-memory|model-calls|file-history|checkpoints)$/,
  /\.meta\.json$|^sessions-index\.json$|^checkpoint-.*\.json$/,
  /^(ses|msg|prt)_\w+\.json$/,
  /\.(db|sqlite)-(wal|shm)$/,
];

export interface FoundFile {
  /** The path as the user would write it. */
  readonly name: string;
  readonly path: string;
  readonly size: number;
  readonly modified: number;
  /** The named folder in which it was found, unless it was named itself. */
  readonly root?: string | undefined;
  readonly isSideFile: boolean;
}

/** Each file once, with folders in the order of their entries' names. `-` is standard input. */
export function findFiles(
  names: readonly string[],
  cwd: string,
  onProblem: (problem: Problem) => void,
): FoundFile[] {
  const files: FoundFile[] = [];
  const seen = new Set<string>();
  const visit = (name: string, root?: string, isSideFile = false): void => {
    try {
      const path = resolve(cwd, name);
      const stats = statSync(path);
      const identity = stats.isFile() || stats.isDirectory() ? realpathSync(path) : path;
      if (seen.has(identity)) return;
      seen.add(identity);
      if (stats.isDirectory()) {
        const entries = readdirSync(path).filter((entry) => !/^\.|^node_modules$/.test(entry));
        for (const entry of entries.sort()) {
          visit(
            join(name, entry),
            root ?? name,
            isSideFile || SIDE_ENTRIES.some((side) => side.test(entry)),
          );
        }
      } else if (stats.isFile() || root === undefined) {
        files.push({ name, path, size: stats.size, modified: stats.mtimeMs, root, isSideFile });
      }
    } catch (error) {
      onProblem({ message: `${name}: ${causeOf(error)}`, isError: true });
    }
  };
  for (const name of names) {
    if (name === "-")
      files.push({
        name: "standard input",
        path: "-",
        size: 0,
        modified: Infinity,
        isSideFile: false,
      });
    else visit(name);
  }
  return files;
}
