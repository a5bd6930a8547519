import { resolve } from "node:path";
import { DEFAULT_LIMITS } from "./eviction.ts";
import { defaultFolder } from "./private-folder.ts";
import { readResultFile, resultPath, writeResultFile } from "./result-file.ts";
import type { ResultStore } from "./result-store.ts";
import { settleOptions } from "./store-options.ts";

export interface FileStoreOptions {
  /** Default: `HEADROOM_RESULTS_DIR`, or a folder of the user's own in the temporary folder. */
  readonly dir?: string;
  /** Past this size in all, the oldest results are deleted. Default: 256 MiB. */
  readonly maxBytes?: number;
  /** A result saved this recently is kept even past `maxBytes`. Default: 600. */
  readonly graceSeconds?: number;
}

/** One file for each result. Nothing touches the disk before the first save or load. */
export function fileStore(options: FileStoreOptions = {}): Required<ResultStore> {
  const { dir, ...limits } = settleOptions("fileStore", options, { dir: "", ...DEFAULT_LIMITS });
  const folder = dir ? resolve(dir) : defaultFolder();
  const pathOf = (id: string): string => resultPath(folder, id);
  return {
    pathOf,
    save: async (id, content) => writeResultFile(pathOf(id), content, limits),
    load: async (id) => readResultFile(pathOf(id)),
  };
}
