import { HeadroomError } from "@headroom/core";
import {
  fileStore,
  loadResult,
  type ResultStore,
  type Withheld,
  withholdResult,
} from "@headroom/persist";
import type { ToolCall } from "@headroom/types";

export interface PersistenceOptions {
  readonly store?: ResultStore | undefined;
  readonly recover?: readonly ("path" | "tool")[] | undefined;
  readonly maxChars: number;
}

/** The chain's last stage, bound to one store. */
export interface Persistence {
  readonly store: ResultStore;
  /** Saves the output and builds its preview. Throws if the store fails or takes too long. */
  withhold(call: ToolCall): Promise<Withheld>;

  /** Opens an id that `savedIdOf` found. */
  load(id: string): Promise<string>;
}

export function createPersistence({
  store = fileStore(),
  recover,
  maxChars,
}: PersistenceOptions): Persistence {
  const problem = problemWith(store, recover);
  if (problem) throw new HeadroomError("INVALID_OPTIONS", problem);

  return {
    store,
    withhold: ({ output, isError }) =>
      withholdResult(store, output, { maxChars, recover, isError }),
    load: (id) =>
      loadResult(store, id).catch((cause: HeadroomError) => {
        if (cause.code !== "INVALID_INPUT") throw cause;
        const message = `The result ${id} was saved by a later release of Headroom. Upgrade to open it.`;
        throw new HeadroomError("UNSUPPORTED_FORMAT", message, { cause });
      }),
  };
}

function problemWith(
  store: ResultStore,
  recover: PersistenceOptions["recover"],
): string | undefined {
  if (typeof store?.save !== "function" || typeof store.load !== "function") {
    return 'Option "store" must be a ResultStore: an object with save and load functions.';
  }
  if (store.pathOf !== undefined && typeof store.pathOf !== "function") {
    return 'Option "store" has a pathOf that is not a function.';
  }
  if (recover?.length === 0) return 'Option "recover" must name "path", "tool" or both.';
  if (recover?.includes("path") && !store.pathOf) {
    return 'Option "recover" names "path", but the store keeps no files. Use ["tool"].';
  }
  return undefined;
}
