import { HeadroomError, messageOf } from "@headroom/core";
import { checkedId, scopePrefixOf } from "../result-id.ts";
import type { ResultStore } from "./result-store.ts";

export interface ScopedStore extends ResultStore {
  /** Deletes all that this scope has saved. Rejects if the store cannot delete, or fails to. */
  deleteSaved(): Promise<void>;
}

/**
 * One tenant's part of a store. Every id gets the scope's prefix, which no id from a model can
 * hold, so any store keeps scopes apart. It offers no paths: a folder would list everyone's files.
 *
 * @example
 * const store = scopedStore(fileStore(), "customer-42");
 * await withholdResult(store, log);
 * await store.deleteSaved();
 */
export function scopedStore(store: ResultStore, scope: string): ScopedStore {
  if (typeof scope !== "string" || scope === "") {
    throw new HeadroomError(
      "INVALID_OPTIONS",
      'Option "scope" must be a string that is not empty.',
    );
  }
  const prefix = scopePrefixOf(scope);
  return {
    save: async (id, content) => store.save(prefix + checkedId(id), content),
    load: async (id) => store.load(prefix + checkedId(id)),
    async deleteSaved() {
      if (typeof store.deleteByPrefix !== "function") {
        const message = 'deleteSaved needs a "store" that can delete: give it a deleteByPrefix.';
        throw new HeadroomError("INVALID_OPTIONS", message);
      }
      try {
        await store.deleteByPrefix(prefix);
      } catch (cause) {
        const message = `The store could not delete the saved results: ${messageOf(cause)}`;
        throw new HeadroomError("STORE_FAILED", message, { cause });
      }
    },
  };
}
