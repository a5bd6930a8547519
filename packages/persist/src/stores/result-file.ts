import { HeadroomError } from "@headroom/core";
import { fromBytes, toBytes } from "../bytes.ts";
import { checkedKey, checkedScopePrefix } from "../result-id.ts";
import { counted } from "../text.ts";
import { type FolderLimits, isLocked, makeRoom } from "./eviction.ts";
import { DEFAULT_PREFIX, isOurFile, temporaryPathFor } from "./file-names.ts";
import { ensurePrivateFolder } from "./private-folder.ts";
import { system } from "./system.ts";

const MAX_PREFIX_CHARS = 64;

export function resultPath(folder: string, id: string, prefix = DEFAULT_PREFIX): string {
  const { path } = system();
  const safePrefix = prefix.slice(0, MAX_PREFIX_CHARS).replace(/[^\w-]|^-|-$/g, "_");
  return path.join(folder, `${safePrefix || DEFAULT_PREFIX}-${checkedKey(id)}.txt`);
}

/** Writes even when the file exists, which renews its age and mends it if it was changed. */
export function writeResultFile(file: string, content: string, limits: FolderLimits): void {
  const { fs, path } = system();
  const bytes = toBytes(content);
  if (bytes.length > limits.maxBytes) {
    const limit = counted(limits.maxBytes, "byte");
    throw new HeadroomError("LIMIT_EXCEEDED", `it is larger than the folder's cap of ${limit}`);
  }
  ensurePrivateFolder(path.dirname(file));
  makeRoom(file, bytes.length, limits);

  const temporary = temporaryPathFor(file);
  try {
    fs.writeFileSync(temporary, bytes, { mode: 0o600, flag: "wx" });
    fs.renameSync(temporary, file);
  } catch (thrown) {
    fs.rmSync(temporary, { force: true });
    // Windows cannot replace a file that another program has open. If it is right, it can stay.
    if (!isLocked(thrown) || readResultFile(file) !== content) throw thrown;
  }
}

export function readResultFile(file: string): string | undefined {
  const { fs, path } = system();
  if (!fs.existsSync(path.dirname(file))) return undefined;
  ensurePrivateFolder(path.dirname(file));
  try {
    return fromBytes(fs.readFileSync(file));
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw thrown;
  }
}

/** Deletes a scope's files, and also the temporary ones that a killed writer may have left. */
export function deleteResultFiles(folder: string, scopePrefix: string): void {
  const { fs, path } = system();
  const start = `${DEFAULT_PREFIX}-${checkedScopePrefix(scopePrefix)}`;
  if (!fs.existsSync(folder)) return;
  ensurePrivateFolder(folder);
  const failures: unknown[] = [];
  for (const name of fs.readdirSync(folder)) {
    try {
      if (name.startsWith(start) && isOurFile(name))
        fs.rmSync(path.join(folder, name), { force: true });
    } catch (thrown) {
      failures.push(thrown);
    }
  }
  if (failures.length > 0) throw failures[0];
}
