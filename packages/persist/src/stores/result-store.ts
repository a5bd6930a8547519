import { HeadroomError, messageOf } from "@headroom/core";
import { checkedId, resultIdOf } from "../result-id.ts";

export const STORE_TIMEOUT_SECONDS = 3;

/** All that a model is told of a store's failure, whose own words may name hosts or passwords. */
export const LOAD_FAILED =
  "The store could not load the result. Try once more, or run the original tool again.";

/**
 * Where withheld results are kept. An id is a hash of its content, so saving twice is harmless.
 * Under a scope, a store is given the id after a prefix: 41 letters, digits and dashes in all.
 */
export interface ResultStore {
  /** Resolves once `load` would find the content. */
  save(id: string, content: string): Promise<void>;
  /** Undefined if the result has expired or was never saved. */
  load(id: string): Promise<string | undefined>;
  /** The file in which an agent can read the result. Only stores of files have this. */
  pathOf?(id: string): string;
  /** Deletes every result whose id starts with `prefix`. Only `deleteSaved` needs this. */
  deleteByPrefix?(prefix: string): Promise<void>;
}

/**
 * Saves the content and reads it back, so that nothing is withheld unless the store really has it.
 */
export async function saveResult(store: ResultStore, id: string, content: string): Promise<void> {
  try {
    await withDeadline(async () => {
      await store.save(id, content);
      if ((await store.load(id)) !== content)
        throw new Error("it did not read back as it was saved");
    });
  } catch (cause) {
    const message = `The store could not save the result: ${messageOf(cause)}`;
    throw new HeadroomError("STORE_FAILED", message, { cause });
  }
}

/**
 * The whole of a saved result, checked against its id. If the store fails, what it threw is the
 * error's `cause`, and is not in its message.
 *
 * @example
 * const original = await loadResult(store, id);
 */
export async function loadResult(store: ResultStore, id: string): Promise<string> {
  checkedId(id);
  const content = await withDeadline(() => store.load(id)).catch((cause: unknown) => {
    throw new HeadroomError("STORE_FAILED", LOAD_FAILED, { cause });
  });
  const found = typeof content === "string";
  if (found && resultIdOf(content) === id) return content;
  const cause = found ? "was changed after it was saved" : "has expired, or was never saved here";
  throw new HeadroomError(
    "RESULT_NOT_FOUND",
    `The result ${id} ${cause}. It cannot be retrieved: run the original tool again.`,
  );
}

/**
 * Whether the store can open a result. False as well when it fails.
 *
 * @example
 * if (await holdsResult(store, id)) console.log("still there");
 */
export function holdsResult(store: ResultStore, id: string): Promise<boolean> {
  return loadResult(store, id).then(
    () => true,
    () => false,
  );
}

async function withDeadline<T>(work: () => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_, reject) => {
    const expire = (): void => reject(new Error(`no answer in ${STORE_TIMEOUT_SECONDS} seconds`));
    timer = setTimeout(expire, STORE_TIMEOUT_SECONDS * 1000);
  });
  try {
    return await Promise.race([work(), deadline]);
  } finally {
    clearTimeout(timer);
  }
}
