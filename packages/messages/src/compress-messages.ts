import { withEdits } from "./json.ts";
import { type MessagesOptions, resolveOptions } from "./options.ts";
import { planEdits } from "./plan-edits.ts";
import { readHistory } from "./read-history.ts";
import type { MessagesStats } from "./stats.ts";

export interface CompressedMessages<Message> {
  /** A new list. Whatever did not change is shared with the input. */
  readonly messages: Message[];
  readonly stats: MessagesStats;
}

/**
 * Compresses the tool results in a history and withholds nothing. Keep the originals and pass the
 * whole history on every turn: earlier results come out the same each time.
 */
export async function compressMessages<Message>(
  messages: readonly Message[],
  options?: MessagesOptions,
): Promise<CompressedMessages<Message>> {
  const settings = resolveOptions(options);
  const history = readHistory(messages, settings);
  // The caller's loop may push its next message before this call has been awaited.
  const snapshot = [...messages];
  const { edits, stats } = await planEdits(history, settings);
  settings.report(stats);
  return { messages: withEdits(snapshot, edits), stats };
}
