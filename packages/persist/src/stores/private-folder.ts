import type { Stats } from "node:fs";
import { HeadroomError } from "@headroom/core";
import { DEFAULT_FOLDER_PREFIX, isOurFile } from "./file-names.ts";
import { system } from "./system.ts";

const OWNER_ONLY = 0o700;
const OPEN_TO_OTHERS = 0o077;
const WRITABLE_BY_OTHERS = 0o022;
const STICKY = 0o1000;

export function defaultFolder(): string {
  const { os, path } = system();
  const name = `${DEFAULT_FOLDER_PREFIX}${process.getuid?.() ?? "user"}`;
  return path.resolve(process.env.HEADROOM_RESULTS_DIR || path.resolve(os.tmpdir(), name));
}

/** Creates the folder if need be. Throws if another user could change or redirect its files. */
export function ensurePrivateFolder(folder: string): void {
  const { fs } = system();
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })) {
    fs.mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  }
  const problem = secureOrSayWhyNot(folder, fs.lstatSync(folder));
  if (problem) {
    const advice = "Set HEADROOM_RESULTS_DIR to a folder of your own.";
    throw new HeadroomError("STORE_FAILED", `${folder} ${problem}, so it is not used. ${advice}`);
  }
}

/** Closes the folder to others where that is ours to do, and returns what is still wrong. */
function secureOrSayWhyNot(folder: string, stats: Stats): string | undefined {
  const { fs } = system();
  if (stats.isSymbolicLink()) return "is a symbolic link";
  if (!stats.isDirectory()) return "is not a folder";
  // Windows has neither owner ids nor modes, and its temporary folder is the user's own.
  if (!process.getuid) return undefined;
  if (stats.uid !== process.getuid()) return "belongs to another user";
  if (!(stats.mode & OPEN_TO_OTHERS)) return undefined;

  const dedicated = !(stats.mode & STICKY) && fs.readdirSync(folder).every(isOurFile);
  if (dedicated) fs.chmodSync(folder, stats.mode & OWNER_ONLY);
  return !dedicated && stats.mode & WRITABLE_BY_OTHERS ? "is writable by other users" : undefined;
}
