// A compaction in pi's own terms: `context_edit` entries. They change what the model sees and leave
// the originals in the session's file, so the conversation stays small without the extension too.
import { retrieveTool } from "@headroom/messages";
import type { CompactionSettings, Context, ContextEdit, ContextEntry, Message } from "./host.ts";

/** A message that knows its entry. The copies that a compaction makes keep the field. */
export type PlacedMessage = Message & { readonly entryId?: string };

const DEFAULT_RESERVE_TOKENS = 16_384;

/** The test that pi itself is about to make before it summarises. */
export function isFull(context: Context, settings: CompactionSettings = {}): boolean {
  const usage = context.getContextUsage();
  if (settings.enabled === false || !usage?.tokens) return false;
  const ofModel = settings.modelOverrides?.[`${context.model?.provider}/${context.model?.id}`];
  const reserve = ofModel?.reserveTokens ?? settings.reserveTokens ?? DEFAULT_RESERVE_TOKENS;
  return usage.tokens > usage.contextWindow - reserve;
}

/** System messages are left out: they never change, and would count as words that must stay. */
export function messagesOf(entries: readonly ContextEntry[]): PlacedMessage[] {
  return entries
    .flatMap(({ sourceEntry, messages }) =>
      messages.map((message) => ({ ...message, entryId: sourceEntry.id })),
    )
    .filter(({ role }) => role !== "system");
}

/** The entries that turn one history into the other. */
export function editsBetween(
  before: readonly PlacedMessage[],
  after: readonly PlacedMessage[],
): ContextEdit[] {
  const staying = new Map(after.map((message) => [message.entryId, message]));
  return before.flatMap(({ role, entryId: targetId = "", content }): ContextEdit[] => {
    const now = staying.get(targetId);
    if (now?.content === content || (role !== "assistant" && role !== "toolResult")) return [];
    return [
      { type: "context_edit", targetId, replacement: now ? { content: now.content! } : null },
    ];
  });
}

/**
 * A run of old calls folds into one call of the recall tool. An edit changes only a message's
 * content, so that call's answer still has the old tool's name and error flag. This renews them.
 */
export function withFoldsMended<Each extends Message>(history: readonly Each[]): Each[] {
  const { name } = retrieveTool;
  let recalls: (string | undefined)[] = [];
  return history.map((message) => {
    const { role, content, toolCallId, toolName } = message;
    if (role === "assistant" && typeof content === "object") {
      recalls = content.filter((block) => block.name === name).map(({ id }) => id);
    }
    const isFold = role === "toolResult" && toolName !== name && recalls.includes(toolCallId);
    return isFold ? { ...message, toolName: name, isError: false } : message;
  });
}
