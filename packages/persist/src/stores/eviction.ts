import { isOurFile, TEMPORARY_FILE, temporaryPathFor } from "./file-names.ts";
import { system } from "./system.ts";

export type FolderLimits = { readonly maxBytes: number; readonly graceSeconds: number };

export const DEFAULT_LIMITS: FolderLimits = { maxBytes: 256 * 1024 * 1024, graceSeconds: 600 };

/** No write takes this long, so an older temporary file has lost its writer. */
const ABANDONED_AFTER_MS = 60_000;

/** Clears abandoned temporary files, then the oldest results, until `bytes` fit at `target`. */
export function makeRoom(target: string, bytes: number, limits: FolderLimits): void {
  const { fs, path } = system();
  const folder = path.dirname(target);
  const now = Date.now();
  const results: { file: string; size: number; savedAt: number }[] = [];
  for (const name of fs.readdirSync(folder).filter(isOurFile)) {
    const file = path.join(folder, name);
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || file === target) continue;
    if (!TEMPORARY_FILE.test(name))
      results.push({ file, size: stats.size, savedAt: stats.mtimeMs });
    else if (now - stats.mtimeMs > ABANDONED_AFTER_MS) {
      unlessLocked(() => fs.rmSync(file, { force: true }));
    }
  }

  const cutoff = now - limits.graceSeconds * 1000;
  let excess = results.reduce((sum, { size }) => sum + size, bytes) - limits.maxBytes;
  for (const { file, size, savedAt } of results.sort((a, b) => a.savedAt - b.savedAt)) {
    if (excess <= 0 || savedAt > cutoff) break;
    if (unlessLocked(() => evict(file, cutoff))) excess -= size;
  }
}

/**
 * Another process may have saved the same result again since the folder was listed. Moving the file
 * aside first means that the one whose age is checked is the one that is deleted.
 */
function evict(file: string, cutoff: number): void {
  const { fs } = system();
  const aside = temporaryPathFor(file);
  try {
    fs.renameSync(file, aside);
    if (fs.lstatSync(aside).mtimeMs > cutoff) fs.renameSync(aside, file);
    else fs.rmSync(aside, { force: true });
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== "ENOENT") throw thrown;
  }
}

/** How Windows refuses to move or delete a file that another program has open. */
export function isLocked(thrown: unknown): boolean {
  return ["EBUSY", "EPERM", "EACCES"].includes((thrown as NodeJS.ErrnoException).code ?? "");
}

/** False if the file is locked. It is then left for a later save to clear. */
function unlessLocked(remove: () => void): boolean {
  try {
    remove();
    return true;
  } catch (thrown) {
    if (isLocked(thrown)) return false;
    throw thrown;
  }
}
