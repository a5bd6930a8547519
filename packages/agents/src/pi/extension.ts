// The pi extension. It compresses a copy of the history before each request, and compacts the
// history just before pi would summarise it.
import { lenientRetrieveTool as recallTool } from "@headroom/messages";
import { standsAside } from "../config/one-run.ts";
import {
  asTotals,
  Conversation,
  LEFT_TO_HOST,
  noticeOf,
  type Totals,
} from "../history/conversation.ts";
import { asTerms, type LastTurn } from "../history/terms.ts";
import { editsBetween, isFull, messagesOf, withFoldsMended } from "./compaction.ts";
import type {
  BeforeSummary,
  Context,
  ContextEdit,
  ContextEntry,
  Message,
  NewEntry,
  Pi,
  Summary,
  TurnEnd,
} from "./host.ts";

/** Names our status line, and the entry that marks each of our compactions. */
const KEY = "headroom";
const NO_SUMMARY =
  "Nothing was summarised. The whole conversation follows, with old results set aside.";
/**
 * pi's messages need no reader of ours. But given one, a compaction keeps each call's id, and it must:
 * a `context_edit` could change the id on a call and not on its result.
 */
const SHAPES = [(): void => {}];

export default function headroom(pi: Pi): void {
  if (standsAside("pi", process.env)) return;
  // pi loads its extensions anew for each session.
  let opened: Conversation<Message> | undefined;
  const conversationIn = ({ cwd, ui }: Context): Conversation<Message> =>
    (opened ??= new Conversation({
      agent: "pi",
      cwd,
      shapes: SHAPES,
      timeOf: (history, at) => history[at]!.timestamp,
      warn: (line) => ui.notify(line, "warning"),
    }));
  const canRecall = (): boolean => pi.getActiveTools().includes(recallTool.name);
  const showStatus = (context: Context): void =>
    context.ui.setStatus(KEY, conversationIn(context).status(storedTotals(context)));

  async function beginTurn(_event: unknown, context: Context): Promise<undefined> {
    await conversationIn(context).beginTurn(() => lastTurnOf(storedMessages(context)));
    showStatus(context);
  }

  async function compact(
    entries: readonly ContextEntry[],
    context: Context,
  ): Promise<{ edits: ContextEdit[]; totals: Totals } | undefined> {
    const conversation = conversationIn(context);
    if (!conversation.wantsCompaction || !canRecall()) return undefined;
    const { sessionManager: session, ui } = context;
    const history = withFoldsMended(messagesOf(entries));
    const compaction = await conversation.compact(history, {
      id: `${session.getSessionId()} ${history.at(-1)?.entryId}`,
      originalsAt: session.getSessionFile(),
      totals: storedTotals(context),
    });
    if (!compaction) return undefined;
    ui.notify(noticeOf(compaction), "info");
    return { edits: editsBetween(history, compaction.messages), totals: compaction.totals };
  }

  /** The end of a turn comes just before pi's own test, and is where it takes new entries. */
  async function compactIfFull(event: TurnEnd, context: Context): Promise<NewEntry[] | undefined> {
    const isDue = event.outcome === "completed" && isFull(context, pi.getSettings().compaction);
    const made = isDue ? await compact(event.context.contextEntries, context) : undefined;
    return made && [...made.edits, { type: "custom", customType: KEY, data: made.totals }];
  }

  /** For `/compact`, or a change to a smaller model. pi wants a summary, so it gets one of nothing. */
  async function compactInstead(
    event: BeforeSummary,
    context: Context,
  ): Promise<Summary | undefined> {
    const session = context.sessionManager;
    if (event.customInstructions?.trim() || !session.appendContextEdit) return undefined;
    const { entries } = session.buildSessionProjection();
    const first = entries.find(({ sourceEntry }) => sourceEntry.type !== "compaction");
    const made = first && (await compact(entries, context));
    if (!made) return undefined;
    for (const { targetId, replacement } of made.edits)
      session.appendContextEdit(targetId, replacement);
    pi.appendEntry(KEY, made.totals);
    showStatus(context);
    const { tokensBefore, previousSummary: summary = NO_SUMMARY } = event.preparation;
    return { summary, firstKeptEntryId: first.sourceEntry.id, tokensBefore };
  }

  pi.registerTool({
    name: recallTool.name,
    label: "Recall",
    description: recallTool.description,
    parameters: recallTool.inputSchema,
    exposure: "model-only",
    annotations: { readOnlyHint: true, openWorldHint: false },
    async execute(_id, args, _signal, _onUpdate, context) {
      const recalled = await conversationIn(context).recall(storedMessages(context), args);
      if (recalled.isError) throw new Error(recalled.text);
      const media = recalled.media.map(({ part }) => part);
      return { content: [{ type: "text", text: recalled.text }, ...media], details: {} };
    },
  });

  pi.on("session_start", beginTurn);
  pi.on("session_tree", beginTurn);
  pi.on("before_agent_start", beginTurn);

  // After plain `context`, pi folds its system messages into the first, which loses the cache.
  pi.on("context_with_system", async ({ messages }, context) => {
    const history = withFoldsMended(messages);
    const sent = await conversationIn(context).rewrite(history, canRecall());
    showStatus(context);
    return { messages: sent ?? history };
  });

  pi.on("message_end", async ({ message }, context) => {
    const { terms } = conversationIn(context);
    return terms && message.role === "assistant"
      ? { message: { ...message, headroom: terms } }
      : undefined;
  });

  pi.on("tool_call", async ({ toolName: tool, input }, context) => {
    const reason = await conversationIn(context).guard({ tool, input });
    return reason === undefined ? undefined : { block: true, reason };
  });

  pi.on("turn_end", async (event, context) => {
    const entries = await conversationIn(context).attempt(
      () => compactIfFull(event, context),
      LEFT_TO_HOST,
    );
    return entries && { entries: [...event.entries, ...entries] };
  });

  pi.on("session_before_compact", async (event, context) => {
    const compaction = await conversationIn(context).attempt(
      () => compactInstead(event, context),
      LEFT_TO_HOST,
    );
    return compaction && { compaction };
  });
}

/** The current branch as the tools gave it, with what was set aside or summarised. */
function storedMessages({ sessionManager }: Context): Message[] {
  return sessionManager.getBranch().flatMap(({ message }) => message ?? []);
}

function storedTotals({ sessionManager }: Context): Totals {
  return asTotals(
    sessionManager.getBranch().findLast(({ customType }) => customType === KEY)?.data,
  );
}

/** A reply that was refused or broke off is never sent again, so it says nothing of the terms. */
function lastTurnOf(stored: readonly Message[]): LastTurn {
  const reply = stored.findLast(
    ({ role, stopReason }) =>
      role === "assistant" && stopReason !== "error" && stopReason !== "aborted",
  );
  const at = reply && stored.reduce((last, { timestamp }) => Math.max(last, timestamp), 0);
  return { terms: asTerms(reply?.headroom), at };
}
