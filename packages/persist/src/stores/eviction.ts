import { lstatSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { isOurFile, TEMPORARY_FILE, temporaryPathFor } from "./file-names.ts";

export type FolderLimits = { readonly maxBytes: number; readonly graceSeconds: number };

export const DEFAULT_LIMITS: FolderLimits = { maxBytes: 256 * 1024 * 1024, graceSeconds: 600 };

/** No write takes this long, so an older temporary file has lost its writer. */
const ABANDONED_AFTER_MS = 60_000;

/** Clears abandoned temporary files, then the oldest results, until `bytes` fit at `target`. */
export function makeRoom(target: string, bytes: number, limits: FolderLimits): void {
  const folder = dirname(target);
  const now = Date.now();
  const results: { path: string; size: number; savedAt: number }[] = [];
  for (const name of readdirSync(folder).filter(isOurFile)) {
    const path = join(folder, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || path === target) continue;
    if (!TEMPORARY_FILE.test(name))
      results.push({ path, size: stats.size, savedAt: stats.mtimeMs });
    else if (now - stats.mtimeMs > ABANDONED_AFTER_MS) rmSync(path, { force: true });
  }

  const cutoff = now - limits.graceSeconds * 1000;
  let excess = results.reduce((sum, { size }) => sum + size, bytes) - limits.maxBytes;
  for (const { path, size, savedAt } of results.sort((a, b) => a.savedAt - b.savedAt)) {
    if (excess <= 0 || savedAt > cutoff) break;
    evict(path, cutoff);
    excess -= size;
  }
}

/**
 * Another process may have saved the same result again since the folder was listed. Moving the file
 * aside first means that the one whose age is checked is the one that is deleted.
 */
function evict(path: string, cutoff: number): void {
  const aside = temporaryPathFor(path);
  try {
    renameSync(path, aside);
    if (lstatSync(aside).mtimeMs > cutoff) renameSync(aside, path);
    else rmSync(aside, { force: true });
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== "ENOENT") throw thrown;
  }
}
