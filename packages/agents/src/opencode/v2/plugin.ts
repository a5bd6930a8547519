// The plugin for OpenCode 2. It compresses the history before each request, and answers the host's
// compaction with real messages in place of a summary.
import { lenientRetrieveTool as recallTool } from "@headroom/messages";
import {
  asTotals,
  Conversation,
  LEFT_TO_HOST,
  NO_TOTALS,
  noticeOf,
} from "../../history/conversation.ts";
import { originalsOf } from "../paths.ts";
import { lastTurnOf, type Mark, OpenSessions, offersRecall } from "../sessions.ts";
import { databasePath, readSession } from "./database.ts";
import type { CompactionRequest, Context, Message, Request, StoredMessage } from "./host.ts";
import { CHANNEL } from "./screen.ts";
import { asRequestMessages, readOpenCode2 } from "./shape.ts";

type Tell = (event: keyof typeof CHANNEL.events, line: string) => Promise<void>;

export async function setup(context: Context): Promise<undefined> {
  const database = databasePath(context.app.channel, process.env);
  const channel = await context.rpc.register(CHANNEL, {});
  const sessions = new OpenSessions(async (sessionID) => {
    const tell: Tell = (event, line) => channel.events.emit(event, { sessionID, line });
    const session = new Session(sessionID, context.location.directory, database, tell);
    await session.beginTurn();
    return session;
  });

  await context.tool.transform((tools) =>
    tools.add({
      name: recallTool.name,
      description: recallTool.description,
      input: recallTool.inputSchema,
      options: { codemode: false },
      execute: async (args, { sessionID }) => (await sessions.get(sessionID)).recall(args),
    }),
  );
  await context.tool.hook("execute.before", async ({ sessionID, tool, input }) => {
    const objection = await (await sessions.get(sessionID)).conversation.guard({ tool, input });
    // The model gets this as the tool's error.
    if (objection !== undefined) throw new Error(objection);
  });
  await context.session.hook("prompt", async (prompt) => {
    const session = await sessions.get(prompt.sessionID);
    await session.beginTurn();
    const { terms } = session.conversation;
    if (terms) prompt.metadata = { ...prompt.metadata, headroom: terms };
  });
  // A hook that throws would end the run.
  await context.session.hook("context", async (request) => {
    const session = await sessions.get(request.sessionID);
    await session.conversation.attempt(() => session.rewrite(request));
  });
  await context.session.hook("compaction", async (request) => {
    const session = await sessions.get(request.sessionID);
    await session.conversation.attempt(() => session.compact(request), LEFT_TO_HOST);
  });
}

class Session {
  readonly conversation: Conversation<Message>;
  readonly #id: string;
  readonly #database: string;
  readonly #tell: Tell;
  /** When each stored message was made. One that is missing came after this turn began. */
  #times = new Map<string | undefined, number>();
  #totals = NO_TOTALS;
  #restartedAt = 0;

  constructor(id: string, cwd: string, database: string, tell: Tell) {
    this.#id = id;
    this.#database = database;
    this.#tell = tell;
    this.conversation = new Conversation({
      agent: "opencode",
      cwd,
      shapes: [readOpenCode2],
      timeOf: (history, at) => this.#timeOf(history, at),
      warn: (line) => tell("warning", line),
    });
  }

  beginTurn(): Promise<void> {
    return this.conversation.beginTurn(() => {
      const stored = readSession(this.#database, this.#id);
      this.#times = new Map(stored.map(({ id, time }) => [id, time.created]));
      const compactions = stored.filter(
        ({ type, status }) => type === "compaction" && status === "completed",
      );
      const totals = compactions.findLast(({ metadata }) => metadata?.headroom)?.metadata?.headroom;
      this.#totals = asTotals(totals);
      // Stubs of ours need the tool, even if the plugin has been away since.
      const last = compactions.at(-1);
      this.#restartedAt = last?.metadata?.headroom ? Infinity : (last?.time.created ?? 0);
      return lastTurnOf(stored.map(markOf));
    });
  }

  async rewrite(request: Request): Promise<void> {
    const { conversation } = this;
    const sent = await conversation.rewrite(request.messages, this.#settleTools(request));
    if (sent) request.messages = sent;
    await this.#showStatus();
  }

  async compact(request: CompactionRequest): Promise<void> {
    const { conversation } = this;
    const { messages: history, tools, result } = request;
    // An agent may be denied the tool, and another plugin may have answered already.
    const mayCompact = conversation.wantsCompaction && recallTool.name in tools && !result;
    const compaction =
      mayCompact &&
      (await conversation.compact(history, {
        id: `${this.#id} ${history.findLast(({ id }) => id)?.id} ${history.length}`,
        originalsAt: originalsOf(this.#id, 2),
        totals: this.#totals,
      }));
    if (compaction) {
      this.#totals = compaction.totals;
      request.result = {
        summary: noticeOf(compaction),
        native: { messages: JSON.parse(JSON.stringify(compaction.messages)) },
        metadata: { headroom: compaction.totals },
      };
    } else {
      // The host asks for its summary. The bytes that it sent last are the ones that fit, and are cached.
      request.messages = await conversation.rewriteForSummary(history, this.#settleTools(request));
    }
    this.#restartedAt = Infinity;
    await this.#showStatus();
  }

  async recall(args: unknown): Promise<{ content: object[] }> {
    const stored = asRequestMessages(readSession(this.#database, this.#id));
    // A mistake is answered as plain text too, since the host would wrap an error in JSON.
    const { text, media } = await this.conversation.recall(stored, args);
    return { content: [{ type: "text", text }, ...media.map(({ part }) => part)] };
  }

  async #showStatus(): Promise<void> {
    const status = this.conversation.status(this.#totals);
    if (status) await this.#tell("status", status);
  }

  /** Takes the recall tool out of a request that must not have it yet. Says whether it is there. */
  #settleTools({ tools }: Request): boolean {
    if (!offersRecall(this.conversation.terms, this.#restartedAt)) delete tools[recallTool.name];
    return recallTool.name in tools;
  }

  /** A result's message has no id. It follows the reply that made the call. */
  #timeOf(history: readonly Message[], at: number): number {
    let reply = at;
    while (reply > 0 && history[reply]?.role !== "assistant") reply--;
    return this.#times.get(history[reply]?.id) ?? Infinity;
  }
}

function markOf({ type, time, error, metadata }: StoredMessage): Mark {
  if (type === "user") return { kind: "prompt", time: time.created, stamp: metadata?.headroom };
  return { kind: type === "assistant" && !error ? "reply" : "other", time: time.created };
}
