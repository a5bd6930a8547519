import { checkOptions, HeadroomError } from "@headroom/core";
import { validateMemoryStoreOptions } from "../generated/validators.ts";
import { checkedKey, checkedScopePrefix } from "../result-id.ts";
import { counted } from "../text.ts";
import type { ResultStore } from "./result-store.ts";

export interface MemoryStoreOptions {
  /** Past this many characters in all, the oldest results are dropped. Default: 64 million. */
  readonly maxChars?: number;
}

/**
 * Results in this process's memory, which are gone when it ends.
 *
 * @example
 * const store = memoryStore({ maxChars: 10_000_000 });
 */
export function memoryStore(options: MemoryStoreOptions = {}): ResultStore {
  checkOptions(validateMemoryStoreOptions, options, "memoryStore");
  const { maxChars = 64_000_000 } = options;
  const results = new Map<string, string>();
  let size = 0;

  const drop = (id: string): void => {
    size -= results.get(id)?.length ?? 0;
    results.delete(id);
  };

  return {
    async save(id, content) {
      if (content.length > maxChars) {
        const limit = counted(maxChars, "character");
        throw new HeadroomError("LIMIT_EXCEEDED", `it is larger than the store's cap of ${limit}`);
      }
      drop(checkedKey(id));
      for (const oldest of results.keys()) {
        if (size + content.length <= maxChars) break;
        drop(oldest);
      }
      results.set(id, content);
      size += content.length;
    },
    async load(id) {
      return results.get(checkedKey(id));
    },
    async deleteByPrefix(prefix) {
      checkedScopePrefix(prefix);
      for (const id of results.keys()) if (id.startsWith(prefix)) drop(id);
    },
  };
}
