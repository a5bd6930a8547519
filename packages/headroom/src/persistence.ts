import { HeadroomError } from "@headroom/core";
import {
  answerRetrieval,
  defaultStore,
  holdsResult,
  isRetrieval,
  isRetrievalFrom,
  loadResult,
  type ResultStore,
  type RetrieveOutcome,
  saveAndPreview,
  savedIdOf,
  type Withheld,
} from "@headroom/persist";
import type { ToolCall } from "@headroom/types";

export interface PersistenceOptions {
  readonly store?: ResultStore | undefined;
  readonly recover?: readonly ("path" | "tool")[] | undefined;
  readonly maxChars: number;
  readonly persist?: boolean;
}

/** The chain's last stage, bound to one store. */
export interface Persistence {
  /** Saves the output and builds its preview. Throws if the store fails or takes too long. */
  withhold(call: ToolCall, maxChars?: number): Promise<Withheld>;
  /** Opens an id that `savedIdOf` found. */
  load(id: string): Promise<string>;
  /** Answers a model's call of the retrieve tool. */
  retrieve(args: unknown): Promise<RetrieveOutcome>;
  /** Whether `text` is exactly a preview of a result that this store can open. */
  owns(text: string): Promise<boolean>;
  /** Whether the call fetched withheld content, which passes untouched. */
  isRetrieval(call: ToolCall, maxChars?: number): Promise<boolean>;
}

export function createPersistence(options: PersistenceOptions): Persistence {
  const { recover, maxChars, persist = true } = options;
  let made = options.store;
  const problem = made !== undefined && problemWith(made, recover);
  if (problem) throw new HeadroomError("INVALID_OPTIONS", problem);
  // Finding the default folder reads the environment, for which a sandbox may ask its user.
  const store = (): ResultStore => {
    made ??= defaultStore();
    return made;
  };
  if (persist) store();

  return {
    withhold: ({ output, isError }, limit = maxChars) =>
      saveAndPreview(store(), output, { maxChars: limit, recover, isError }),
    load: (id) =>
      loadResult(store(), id).catch((cause: HeadroomError) => {
        if (cause.code !== "INVALID_INPUT") throw cause;
        const message = `The result ${id} was saved by a later release of Headroom. Upgrade to open it.`;
        throw new HeadroomError("UNSUPPORTED_FORMAT", message, { cause });
      }),
    retrieve: (args) => answerRetrieval(args, (id) => loadResult(store(), id), maxChars),
    async owns(text) {
      const id = savedIdOf(text);
      return id !== undefined && holdsResult(store(), id);
    },
    isRetrieval: async (call, limit = maxChars) =>
      persist ? isRetrievalFrom(store(), call, limit) : isRetrieval(call),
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
  if (recover?.includes("path") && !store.pathOf) {
    return 'Option "recover" names "path", but the store keeps no files. Use ["tool"].';
  }
  return undefined;
}
