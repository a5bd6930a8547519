import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { HeadroomError } from "@headroom/core";
import { fromBytes, toBytes } from "../bytes.ts";
import { checkedId } from "../result-id.ts";
import { counted } from "../text.ts";
import { type FolderLimits, makeRoom } from "./eviction.ts";
import { temporaryPathFor } from "./file-names.ts";
import { ensurePrivateFolder } from "./private-folder.ts";

export const DEFAULT_PREFIX = "result";
const MAX_PREFIX_CHARS = 64;

export function resultPath(folder: string, id: string, prefix = DEFAULT_PREFIX): string {
  const safePrefix = prefix.slice(0, MAX_PREFIX_CHARS).replace(/[^\w-]|^-|-$/g, "_");
  return join(folder, `${safePrefix || DEFAULT_PREFIX}-${checkedId(id)}.txt`);
}

/** Writes even when the file exists, which renews its age and mends it if it was changed. */
export function writeResultFile(path: string, content: string, limits: FolderLimits): void {
  const bytes = toBytes(content);
  if (bytes.length > limits.maxBytes) {
    const limit = counted(limits.maxBytes, "byte");
    throw new HeadroomError("LIMIT_EXCEEDED", `it is larger than the folder's cap of ${limit}`);
  }
  ensurePrivateFolder(dirname(path));
  makeRoom(path, bytes.length, limits);

  const temporary = temporaryPathFor(path);
  try {
    writeFileSync(temporary, bytes, { mode: 0o600, flag: "wx" });
    renameSync(temporary, path);
  } catch (thrown) {
    rmSync(temporary, { force: true });
    throw thrown;
  }
}

export function readResultFile(path: string): string | undefined {
  if (!existsSync(dirname(path))) return undefined;
  ensurePrivateFolder(dirname(path));
  try {
    return fromBytes(readFileSync(path));
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw thrown;
  }
}
