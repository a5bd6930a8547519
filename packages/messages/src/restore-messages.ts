import { savedIdOf } from "headroom";
import { type Entry, toToolCall } from "./entry.ts";
import { type Edit, withEdits } from "./json.ts";
import { type MessagesOptions, resolveOptions } from "./options.ts";
import { readHistory } from "./read-history.ts";

/**
 * The inverse of `compressMessages`, given the same options. Throws `MISSING_BASE` if a message
 * that a reference points at has been removed.
 */
export async function restoreMessages<Message>(
  messages: readonly Message[],
  options?: MessagesOptions,
): Promise<Message[]> {
  const settings = resolveOptions(options);
  const entries = readHistory(messages, settings).entries.map(withoutPreview);
  const originals = await settings.chain.headroom.restore(entries.map(toToolCall));
  const edits = entries.flatMap(({ slot, output }, index): Edit[] => {
    const original = originals[index] as string;
    if (!slot || original === output || slot.kind === "data") return [];
    const value = slot.kind === "packed" ? slot.unpack(JSON.parse(original)) : original;
    return [{ path: slot.path, value }];
  });
  return withEdits(messages, edits);
}

/**
 * The preview of a saved result was in the history before it was compressed, so it stays, whether or
 * not its store is within reach.
 */
function withoutPreview(entry: Entry): Entry {
  return savedIdOf(entry.output) === undefined ? entry : { ...entry, output: "" };
}
