import { checkOptions, HeadroomError, messageOf } from "@headroom/core";
import { validateFileStoreOptions } from "../generated/validators.ts";
import { DEFAULT_LIMITS } from "./eviction.ts";
import { defaultFolder } from "./private-folder.ts";
import { deleteResultFiles, readResultFile, resultPath, writeResultFile } from "./result-file.ts";
import type { ResultStore } from "./result-store.ts";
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
 *
 * @example
 * const store = fileStore({ dir: "/var/lib/agent/results", maxBytes: 1024 ** 3 });
 */
export function fileStore(options: FileStoreOptions = {}): Required<ResultStore> {
  const { path } = system();
  checkOptions(validateFileStoreOptions, options, "fileStore");
  const {
    dir,
    maxBytes = DEFAULT_LIMITS.maxBytes,
    graceSeconds = DEFAULT_LIMITS.graceSeconds,
  } = options;
  const limits = { maxBytes, graceSeconds };
  const folder = dir ? path.resolve(dir) : defaultFolder();
  const pathOf = (id: string): string => resultPath(folder, id);
  return {
    pathOf,
    save: async (id, content) => writeResultFile(pathOf(id), content, limits),
    load: async (id) => readResultFile(pathOf(id)),
    deleteByPrefix: async (prefix) => deleteResultFiles(folder, prefix),
  };
}

/**
 * The file store or, where there can be none, a store that refuses everything and says why.
 *
 * @example
 * await withholdResult(defaultStore(), log);
 */
export function defaultStore(): Required<ResultStore> {
  try {
    return fileStore();
  } catch (cause) {
    const refuse = (): never => {
      const message = `no "store" is given, and files cannot be used: ${messageOf(cause)}`;
      throw new HeadroomError("STORE_FAILED", message, { cause });
    };
    const reject = async (): Promise<never> => refuse();
    return { pathOf: refuse, save: reject, load: reject, deleteByPrefix: reject };
  }
}
