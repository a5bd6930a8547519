// The pi extension. It rewrites a copy of the history before each request.
import { retrieveTool } from "@headroom/messages";
import { failOpen } from "../fail-open.ts";
import { HistoryRewriter } from "../history/history-rewriter.ts";
import { asTerms, isWrapped, newTerms, type Terms } from "../history/terms.ts";
import type { Context, Message, Pi } from "./host.ts";

const agent = "pi";

export default function headroom(pi: Pi): void {
  const rewriter = new HistoryRewriter<Message>({ agent, timeOf: ({ timestamp }) => timestamp });
  const attempt = failOpen();
  const warn = (context: Context) => (line: string) => context.ui.notify(line, "warning");
  /** Undefined while results go unchanged. */
  let terms: Terms | undefined;

  async function settle(_event: unknown, context: Context): Promise<undefined> {
    terms = await attempt(() => {
      const settled = termsFor(context);
      offerTool(settled.options.budget !== undefined);
      return settled;
    }, warn(context));
  }

  function offerTool(isWanted: boolean): void {
    const { name, description, inputSchema: parameters } = retrieveTool;
    const active = pi.getActiveTools();
    if (isWanted === active.includes(name)) return;
    if (!isWanted) {
      pi.setActiveTools(active.filter((tool) => tool !== name));
      return;
    }
    pi.registerTool({
      name,
      label: "Recall",
      description,
      parameters,
      async execute(_id, args, _signal, _onUpdate, context) {
        const text = await rewriter.retrieve(storedMessages(context), args, terms);
        return { content: [{ type: "text", text }], details: {} };
      },
    });
  }

  pi.on("session_start", settle);
  pi.on("before_agent_start", settle);

  pi.on("context", async ({ messages: history }, context) => {
    const current = terms;
    if (!current || isWrapped({ agent })) return undefined;
    const messages = await attempt(() => {
      const canRetrieve = pi.getActiveTools().includes(retrieveTool.name);
      return rewriter.rewrite(history, current, { cwd: context.cwd, canRetrieve });
    }, warn(context));
    // The originals go out now, so the turns that follow must leave them alone.
    if (!messages) terms = undefined;
    return messages && { messages };
  });

  pi.on("message_end", async ({ message }) =>
    terms && message.role === "assistant"
      ? { message: { ...message, headroom: terms } }
      : undefined,
  );
}

function termsFor(context: Context): Terms {
  const stored = storedMessages(context);
  const lastReply = stored.findLast(({ role }) => role === "assistant");
  const lastSent =
    lastReply && stored.reduce((last, { timestamp }) => Math.max(last, timestamp), 0);
  return asTerms(lastReply?.headroom) ?? newTerms({ agent, cwd: context.cwd }, lastSent);
}

/** The current branch, with what a compaction has summed up. */
function storedMessages({ sessionManager }: Context): Message[] {
  return sessionManager.getBranch().flatMap(({ message }) => message ?? []);
}
