import { HeadroomError, messageOf } from "@headroom/core";
import { DEFAULT_LIMITS } from "./eviction.ts";
import { defaultFolder } from "./private-folder.ts";
import { readResultFile, resultPath, writeResultFile } from "./result-file.ts";
import type { ResultStore } from "./result-store.ts";
import { settleOptions } from "./store-options.ts";
import { system } from "./system.ts";

export interface FileStoreOptions {
  /** Default: `HEADROOM_RESULTS_DIR`, or a folder of the user's own in the temporary folder. */
  readonly dir?: string;
  /** Past this size in all, the oldest results are deleted. Default: 256 MiB. */
  readonly maxBytes?: number;
  /** A result saved this recently is kept even past `maxBytes`. Default: 600. */
  readonly graceSeconds?: number;
}

/**
 * One file for each result. Nothing touches the disk before the first save or load. Throws where
 * there is no file system that lasts.
 */
export function fileStore(options: FileStoreOptions = {}): Required<ResultStore> {
  const { path } = system();
  const { dir, ...limits } = settleOptions("fileStore", options, { dir: "", ...DEFAULT_LIMITS });
  const folder = dir ? path.resolve(dir) : defaultFolder();
  const pathOf = (id: string): string => resultPath(folder, id);
  return {
    pathOf,
    save: async (id, content) => writeResultFile(pathOf(id), content, limits),
    load: async (id) => readResultFile(pathOf(id)),
  };
}

/** The file store or, where there can be none, a store that refuses everything and says why. */
export function defaultStore(): Required<ResultStore> {
  try {
    return fileStore();
  } catch (cause) {
    const refuse = (): never => {
      const message = `no "store" is given, and files cannot be used: ${messageOf(cause)}`;
      throw new HeadroomError("STORE_FAILED", message, { cause });
    };
    return { pathOf: refuse, save: async () => refuse(), load: async () => refuse() };
  }
}
