import { HeadroomError } from "@headroom/core";
import { checkedId } from "../result-id.ts";
import { counted } from "../text.ts";
import type { ResultStore } from "./result-store.ts";
import { settleOptions } from "./store-options.ts";

export interface MemoryStoreOptions {
  /** Past this many characters in all, the oldest results are dropped. Default: 64 million. */
  readonly maxChars?: number;
}

export function memoryStore(options: MemoryStoreOptions = {}): ResultStore {
  const { maxChars } = settleOptions("memoryStore", options, { maxChars: 64_000_000 });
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
      drop(checkedId(id));
      for (const oldest of results.keys()) {
        if (size + content.length <= maxChars) break;
        drop(oldest);
      }
      results.set(id, content);
      size += content.length;
    },
    async load(id) {
      return results.get(checkedId(id));
    },
  };
}
