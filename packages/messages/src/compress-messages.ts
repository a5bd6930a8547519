import { messageOf } from "@headroom/core";
import { type RequestTerms, VOUCHED } from "./adapters/request-terms.ts";
import { type History, readHistory } from "./history/read-history.ts";
import { withEdits } from "./json.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "./options.ts";
import { type Plan, planEdits } from "./replay/plan-edits.ts";
import { type MessagesStats, untouchedStats } from "./stats.ts";

export interface CompressedMessages<Message> {
  /** A new list. Whatever did not change is shared with the input. */
  readonly messages: Message[];
  readonly stats: MessagesStats;
}

/**
 * Compresses the tool results in a history, and withholds nothing unless given a budget. Keep the
 * originals and pass the whole history on every turn: earlier results come out the same each time.
 */
export async function compressMessages<Message>(
  messages: readonly Message[],
  options?: MessagesOptions,
): Promise<CompressedMessages<Message>> {
  const { messages: sent, stats } = await compressWith(messages, resolveOptions(options), VOUCHED);
  return { messages: sent, stats };
}

type Compressed<Message> = CompressedMessages<Message> & Pick<Plan, "items">;

async function compressWith<Message>(
  messages: readonly Message[],
  settings: Settings,
  terms: RequestTerms,
  adjust = (history: History): History => history,
): Promise<Compressed<Message>> {
  const history = adjust(readHistory(messages, settings));
  // The caller's loop may push its next message before this call has been awaited.
  const snapshot = [...messages];
  const { edits, stats, items } = await planEdits(history, settings, terms);
  const sent = withEdits(snapshot, edits);
  settings.report(stats);
  return { messages: sent, stats, items };
}

/** For a hook inside an agent's loop: whatever goes wrong, the request goes on, as it came. */
export async function compressInLoop<Message>(
  messages: readonly Message[],
  settings: Settings,
  terms: RequestTerms,
  adjust?: (history: History) => History,
): Promise<Compressed<Message>> {
  try {
    return await compressWith(messages, settings, terms, adjust);
  } catch (error) {
    const stats = untouchedStats(messageOf(error));
    settings.report(stats);
    return { messages: messages as Message[], stats, items: [] };
  }
}
