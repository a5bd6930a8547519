import { HeadroomError, messageOf } from "@headroom/core";
import { checkedId, resultIdOf } from "../result-id.ts";

const STORE_TIMEOUT_SECONDS = 3;

/** Where withheld results are kept. An id is a hash of its content, so saving twice is harmless. */
export interface ResultStore {
  /** Resolves once `load` would find the content. */
  save(id: string, content: string): Promise<void>;
  /** Undefined if the result has expired or was never saved. */
  load(id: string): Promise<string | undefined>;
  /** The file in which an agent can read the result. Only stores of files have this. */
  pathOf?(id: string): string;
}

/** Reads the content back as well: nothing is withheld on a store's word alone. */
export async function saveResult(store: ResultStore, id: string, content: string): Promise<void> {
  await withDeadline("save the result", async () => {
    await store.save(id, content);
    if ((await store.load(id)) !== content) throw new Error("it did not read back as it was saved");
  });
}

/** The whole of a saved result, checked against its id. */
export async function loadResult(store: ResultStore, id: string): Promise<string> {
  checkedId(id);
  const content = await withDeadline("load the result", () => store.load(id));
  const found = typeof content === "string";
  if (found && resultIdOf(content) === id) return content;
  const cause = found ? "was changed after it was saved" : "has expired, or was never saved here";
  throw new HeadroomError(
    "RESULT_NOT_FOUND",
    `The result ${id} ${cause}. It cannot be retrieved: run the original tool again.`,
  );
}

/** False as well when the store fails. */
export function holdsResult(store: ResultStore, id: string): Promise<boolean> {
  return loadResult(store, id).then(
    () => true,
    () => false,
  );
}

async function withDeadline<T>(task: string, work: () => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_, reject) => {
    const expire = (): void => reject(new Error(`no answer in ${STORE_TIMEOUT_SECONDS} seconds`));
    timer = setTimeout(expire, STORE_TIMEOUT_SECONDS * 1000);
  });
  try {
    return await Promise.race([work(), deadline]);
  } catch (cause) {
    const message = `The store could not ${task}: ${messageOf(cause)}`;
    throw new HeadroomError("STORE_FAILED", message, { cause });
  } finally {
    clearTimeout(timer);
  }
}
