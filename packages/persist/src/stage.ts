import { HeadroomError, markedIfImitation, messageOf } from "@headroom/core";
import type { Draft, Outcome, Recognition, Stage, StageOptions } from "@headroom/types";
import { savedIdOf } from "./frame.ts";
import { isRetrieval, isRetrievalAnswer, isRetrievalFrom } from "./is-retrieval.ts";
import { DEFAULT_MAX_RESULT_SIZE_CHARS } from "./persist-tool-result.ts";
import { defaultStore } from "./stores/file-store.ts";
import { holdsResult, loadResult, type ResultStore } from "./stores/result-store.ts";
import { saveAndPreview } from "./withhold.ts";

/** The options of the chain that this stage reads from a draft. */
export interface PersistOptions extends StageOptions {
  readonly store?: ResultStore | undefined;
  readonly recover?: readonly ("path" | "tool")[] | undefined;
  readonly retrieveToolName?: string | undefined;
}

function storeOf({ store }: PersistOptions): ResultStore {
  return store ?? defaultStore();
}

/**
 * The last stage: a text that is still longer than `maxChars` is saved whole, and a preview is sent.
 * It saves the call's original output, not what earlier stages made of it.
 *
 * @example
 * createHeadroom({ stages: [persist()], maxChars: 8000, store: memoryStore() });
 */
export function persist(): Stage {
  return { name: "persist", withholds: true, apply: withhold, undo: load, recognise };
}

async function withhold({ text, call, options = {} }: Draft): Promise<Outcome> {
  const {
    maxChars = DEFAULT_MAX_RESULT_SIZE_CHARS,
    recover,
    retrieveToolName: tool,
  }: PersistOptions = options;
  const { output, isError, staysJson } = call;
  if (text.length <= maxChars) return { declined: "short enough to send" };
  if (staysJson) return { declined: "it must stay JSON" };
  try {
    const store = storeOf(options);
    const asPage = await isRetrievalFrom(store, call, maxChars);
    const saving = saveAndPreview(store, output, { maxChars, recover, isError, tool, asPage });
    const { text: preview, ...persisted } = await saving;
    return { text: preview, persisted, isSame: (undone) => undone === output };
  } catch (error) {
    return { declined: messageOf(error), failed: true };
  }
}

async function load({ text, options = {} }: Draft): Promise<string> {
  const id = savedIdOf(text);
  if (id === undefined) return text;
  return loadResult(storeOf(options), id).catch((cause: HeadroomError) => {
    if (cause.code !== "INVALID_INPUT") throw cause;
    const message = `The result ${id} was saved by a later release of Headroom. Upgrade to open it.`;
    throw new HeadroomError("UNSUPPORTED_FORMAT", message, { cause });
  });
}

/** A preview of this store's passes as it is, and so does what a model fetched from a store. */
async function recognise({ text, call, options = {} }: Draft): Promise<Recognition | undefined> {
  const { maxChars = DEFAULT_MAX_RESULT_SIZE_CHARS } = options;
  const id = savedIdOf(text);
  if (id !== undefined && (await holdsResult(storeOf(options), id))) {
    return { reason: "already a preview" };
  }
  // A chain that withholds nothing asks no store, so that its bytes depend on the calls alone.
  const isFetched = Number.isFinite(maxChars)
    ? await isRetrievalFrom(storeOf(options), call, maxChars)
    : isRetrieval(call);
  if (!isFetched) return undefined;
  const sent = call.staysJson ? text : markedIfImitation(text);
  // An answer is one page already, but a `cat` of a saved file may be of any length.
  const mayBeWithheld = !isRetrievalAnswer(call);
  return { reason: "it was retrieved from a saved result", text: sent, mayBeWithheld };
}
