// The plugin for OpenCode 1. It compacts and compresses the history before each request.
import { lenientRetrieveTool as recallTool } from "@headroom/messages";
import { Conversation } from "../../history/conversation.ts";
import { lastTurnOf, type Mark, OpenSessions, offersRecall } from "../sessions.ts";
import { markCleared, withNothingCleared, withoutMarks } from "./cleared.ts";
import { Compactions, limitFor, timeOfSummary, withLimit } from "./compactions.ts";
import type { Client, Hooks, Info, Message, Part } from "./host.ts";
import { readOpenCode1 } from "./shape.ts";
import { offersTool } from "./tool-permission.ts";

export function server({ client, directory }: { client: Client; directory: string }): Hooks {
  const sessions = new OpenSessions(async (id) => {
    const session = new Session(id, directory, client);
    await session.beginTurn();
    return session;
  });

  return {
    async "chat.message"({ sessionID }, { message, parts }) {
      const session = await sessions.get(sessionID);
      await session.beginTurn();
      await session.stamp(message, parts);
    },
    async "experimental.session.compacting"({ sessionID }) {
      (await sessions.get(sessionID)).isSummarising = true;
    },
    async "experimental.chat.messages.transform"(_input, { messages }) {
      if (!messages[0]) return;
      const session = await sessions.get(messages[0].info.sessionID);
      const sent = await session.conversation.attempt(() => session.rewrite(messages));
      // The host goes on with this very list.
      if (sent) Object.assign(messages, sent).length = sent.length;
    },
    // From `args` alone, the host would take every argument to be required.
    async "tool.definition"({ toolID }, definition) {
      if (toolID === recallTool.name) definition.jsonSchema = recallTool.inputSchema;
    },
    async "tool.execute.before"({ sessionID, tool }, { args: input }) {
      const objection = await (await sessions.get(sessionID)).conversation.guard({ tool, input });
      // The model gets this as the tool's error.
      if (objection !== undefined) throw new Error(objection);
    },
    tool: {
      [recallTool.name]: {
        description: recallTool.description,
        args: recallTool.inputSchema.properties,
        execute: async (args, { sessionID }) => (await sessions.get(sessionID)).recall(args),
      },
    },
  };
}

class Session {
  readonly conversation: Conversation<Message>;
  /** The next history that the host shows us is for its summary. */
  isSummarising = false;
  readonly #id: string;
  readonly #client: Client;
  readonly #compactions: Compactions;

  constructor(id: string, cwd: string, client: Client) {
    this.#id = id;
    this.#client = client;
    this.conversation = new Conversation({
      agent: "opencode",
      cwd,
      shapes: [readOpenCode1],
      timeOf: (history, at) => history[at]!.info.time.created,
      warn: (message) => client.tui.showToast({ body: { message, variant: "warning" } }),
    });
    this.#compactions = new Compactions(this.conversation);
  }

  beginTurn(): Promise<void> {
    return this.conversation.beginTurn(async () => lastTurnOf((await this.#stored()).map(markOf)));
  }

  /** Stores the terms with a prompt. No provider is sent the metadata of a user's text. */
  async stamp(prompt: Info, parts: readonly Part[]): Promise<void> {
    const { conversation } = this;
    const text = parts.find(({ type }) => type === "text");
    if (!conversation.terms || !text) return;
    const limit = await conversation.attempt(async () =>
      conversation.wantsCompaction && (await offersTool(this.#client, prompt, recallTool.name))
        ? limitFor(this.#client, prompt)
        : 0,
    );
    conversation.terms = withLimit(conversation.terms, prompt.time.created, limit ?? 0);
    text.metadata = { ...text.metadata, headroom: conversation.terms };
  }

  async rewrite(given: readonly Message[]): Promise<Message[]> {
    const { conversation } = this;
    const summarisedAt = timeOfSummary(given);
    // The host chose what to keep after its summary by the size that it has with our marks.
    const history = withoutMarks(
      given,
      Math.max(conversation.terms?.after ?? Infinity, summarisedAt),
    );
    const compactions = this.#compactions;
    if (this.isSummarising) {
      this.isSummarising = false;
      // The host cuts each result short for its summary, so a pointer could lose its lines.
      return compactions.applyMade(history);
    }
    const { madeAt: madeBefore } = compactions;
    const compacted = await compactions.applyTo(history);

    const restartedAt = Math.max(compactions.madeAt, summarisedAt);
    // After a summary, the list is not in the order of time.
    const prompts = history
      .map(({ info }) => info)
      .filter(({ role }) => role === "user")
      .sort((left, right) => left.time.created - right.time.created);
    // A plugin's tools are offered with every request, unless its prompt says otherwise.
    for (const prompt of offersRecall(conversation.terms, restartedAt) ? [] : prompts) {
      prompt.tools = { ...prompt.tools, [recallTool.name]: false };
    }
    const prompt = conversation.terms?.options.budget === undefined ? undefined : prompts.at(-1);
    const canRecall = !prompt || (await offersTool(this.#client, prompt, recallTool.name));
    const sent = await conversation.rewrite(compacted, canRecall);

    if (compactions.madeAt > madeBefore) {
      await conversation.attempt(
        () => this.#afterCompaction(history, compacted),
        "This conversation may be too long to resume without Headroom",
      );
    }
    return sent ?? compacted;
  }

  async #afterCompaction(history: readonly Message[], compacted: Message[]): Promise<void> {
    // This version has no status line that a plugin can reach.
    const message = this.conversation.status(this.#compactions.totals);
    if (message) this.#client.tui.showToast({ body: { message, variant: "info" } });
    // Another plugin may have changed the history, so the marks go on fresh copies.
    const inView = new Set(history.map(({ info }) => info.id));
    const stored = (await this.#stored()).filter(({ info }) => inView.has(info.id));
    await markCleared(this.#client, stored, compacted);
  }

  async recall(args: unknown): Promise<{ output: string; attachments: object[] }> {
    const stored = withNothingCleared(await this.#stored());
    const { text, isError, media } = await this.conversation.recall(stored, args);
    if (isError) throw new Error(text);
    const attachments = media.map(({ part: { type, mime, url } }) => ({ type, mime, url }));
    return { output: text, attachments };
  }

  /** The whole session as the tools gave it, with what a summary has replaced. */
  async #stored(): Promise<Message[]> {
    const path = { id: this.#id };
    return (await this.#client.session.messages({ path, throwOnError: true })).data;
  }
}

function markOf({ info: { role, time, error }, parts }: Message): Mark {
  if (role === "assistant") {
    const isSent = !error || error.name === "MessageAbortedError";
    return { kind: isSent ? "reply" : "other", time: time.created };
  }
  // The host's own user messages, as around a summary, never pass a plugin.
  const isTyped = parts.some(({ type, synthetic }) => type === "text" && !synthetic);
  const stamp = parts.map(({ metadata }) => metadata?.headroom).find(Boolean);
  return { kind: isTyped ? "prompt" : "other", time: time.created, stamp };
}
