import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileError } from "../file-error.ts";
import type { Problem } from "./passage.ts";

export interface FoundFile {
  /** The path as the user would write it. */
  readonly name: string;
  readonly path: string;
  readonly size: number;
  /** Found by looking through a folder, rather than named. */
  readonly inFolder: boolean;
}

/** Each file once, with folders in the order of their entries' names. `-` is standard input. */
export function findFiles(
  names: readonly string[],
  cwd: string,
  onProblem: (problem: Problem) => void,
): FoundFile[] {
  const files: FoundFile[] = [];
  const seen = new Set<string>();
  const visit = (name: string, inFolder: boolean): void => {
    try {
      const path = resolve(cwd, name);
      const stats = statSync(path);
      const identity = stats.isFile() || stats.isDirectory() ? realpathSync(path) : path;
      if (seen.has(identity)) return;
      seen.add(identity);
      if (stats.isDirectory()) {
        const entries = readdirSync(path).filter((entry) => !/^\.|^node_modules$/.test(entry));
        for (const entry of entries.sort()) visit(join(name, entry), true);
      } else if (stats.isFile() || !inFolder) {
        files.push({ name, path, size: stats.size, inFolder });
      }
    } catch (error) {
      onProblem({ message: fileError(name, error).message, isError: true });
    }
  };
  for (const name of names) {
    if (name === "-") files.push({ name: "standard input", path: "-", size: 0, inFolder: false });
    else visit(name, false);
  }
  return files;
}
