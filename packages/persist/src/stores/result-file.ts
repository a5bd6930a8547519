import { HeadroomError } from "@headroom/core";
import { fromBytes, toBytes } from "../bytes.ts";
import { checkedId } from "../result-id.ts";
import { counted } from "../text.ts";
import { type FolderLimits, makeRoom } from "./eviction.ts";
import { DEFAULT_PREFIX, temporaryPathFor } from "./file-names.ts";
import { ensurePrivateFolder } from "./private-folder.ts";
import { system } from "./system.ts";

const MAX_PREFIX_CHARS = 64;

export function resultPath(folder: string, id: string, prefix = DEFAULT_PREFIX): string {
  const { path } = system();
  const safePrefix = prefix.slice(0, MAX_PREFIX_CHARS).replace(/[^\w-]|^-|-$/g, "_");
  return path.join(folder, `${safePrefix || DEFAULT_PREFIX}-${checkedId(id)}.txt`);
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
    throw thrown;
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
