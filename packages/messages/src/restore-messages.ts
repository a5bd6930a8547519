import { isRecord } from "@headroom/core";
import type { LosslessHeadroom } from "headroom";
import { type Entry, toToolCall } from "./history/entry.ts";
import { inCallOrder } from "./history/list-tool-calls.ts";
import { readHistory } from "./history/read-history.ts";
import { type Edit, withEdits } from "./json.ts";
import { type MessagesOptions, refuse, resolveOptions } from "./options.ts";
import { isWithheldAlready } from "./replay/send-job.ts";
import { inFormat1Order, isFormat1Pointer } from "./replay/stored-pointers.ts";

export interface RestoreMessagesOptions extends MessagesOptions {
  /** Gets each failure and the position of its message. That result then stays as it was sent. */
  readonly onError?: ((error: Error, at: number) => void) | undefined;
}

/**
 * The inverse of `compressMessages`, given the same options. Stubs and previews stay as they are.
 * Throws `MISSING_BASE` if a message that a reference points at has been removed.
 */
export async function restoreMessages<Message>(
  messages: readonly Message[],
  options?: RestoreMessagesOptions,
): Promise<Message[]> {
  const { onError = rethrow, ...others } = options ?? {};
  if (typeof onError !== "function") refuse('option "onError" must be a function');
  const settings = resolveOptions(isRecord(options) ? others : options);
  const { entries } = readHistory(messages, settings);

  // Each format counts calls in its own way, so each pointer is resolved in its own listing.
  const oldPointers = new Set(entries.filter(isFormat1Pointer).map(({ slot }) => slot));
  const isOld = ({ slot }: Entry): boolean => oldPointers.has(slot);
  const restore = (listing: readonly Entry[], isWanted: typeof isOld): Promise<Edit[]> =>
    restoreListing(settings.chain, listing, isWanted, onError);
  return withEdits(messages, [
    ...(oldPointers.size > 0 ? await restore(inFormat1Order(entries), isOld) : []),
    ...(await restore(inCallOrder(entries), (entry) => !isOld(entry))),
  ]);
}

async function restoreListing(
  chain: LosslessHeadroom,
  listing: readonly Entry[],
  isWanted: (entry: Entry) => boolean,
  onError: (error: Error, at: number) => void,
): Promise<Edit[]> {
  // A preview stays one, whether or not its store is within reach.
  const calls = listing.map((entry) =>
    toToolCall(isWithheldAlready(entry) ? { ...entry, output: "" } : entry),
  );
  const errors = new Map<number, Error>();
  const originals = await chain.restore(calls, {
    onError: (error, index) => errors.set(index, error),
  });
  return listing.flatMap((entry, index): Edit[] => {
    const { slot } = entry;
    if (!slot || !isWanted(entry)) return [];
    const error = errors.get(index);
    if (error) onError(error, slot.path[0] as number);
    const original = originals[index] as string;
    if (original === calls[index]?.output || slot.kind === "data") return [];
    const value = slot.kind === "packed" ? slot.unpack(JSON.parse(original)) : original;
    return [{ path: slot.path, value }];
  });
}

function rethrow(error: Error): never {
  throw error;
}
