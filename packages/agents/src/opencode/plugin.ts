// The OpenCode plugin. It rewrites the history before each request. The host calls every export.
import { retrieveTool } from "@headroom/messages";
import { failOpen } from "../fail-open.ts";
import { HistoryRewriter } from "../history/history-rewriter.ts";
import { isWrapped, type Terms } from "../history/terms.ts";
import type { Client, Hooks, Message } from "./host.ts";
import { readOpenCode } from "./shape.ts";
import { stampPrompt, termsFor } from "./stored-terms.ts";
import { offersTool } from "./tool-permission.ts";

const agent = "opencode";

export async function headroom(host: { client: Client; directory: string }): Promise<Hooks> {
  const { client, directory: cwd } = host;
  const rewriter = new HistoryRewriter<Message>({
    agent,
    shapes: [readOpenCode],
    timeOf: ({ info }) => info.time.created,
  });
  const attempt = failOpen();
  const warn = (message: string) => client.tui.showToast({ body: { message, variant: "warning" } });
  /** By session, of which each subagent has its own. Undefined while results go unchanged. */
  const settled = new Map<string, Terms | undefined>();
  const compacting = new Set<string>();

  /** With what a compaction has summed up, and never rewritten. */
  async function storedMessages(id: string): Promise<Message[]> {
    return (await client.session.messages({ path: { id }, throwOnError: true })).data;
  }

  async function settle(id: string): Promise<void> {
    settled.set(id, await attempt(async () => termsFor(await storedMessages(id), cwd), warn));
  }

  async function transform(history: Message[]): Promise<void> {
    const id = history[0]?.info.sessionID;
    // The host cuts each result short for its summary, which would strand pointers.
    if (id === undefined || compacting.delete(id)) return;
    if (!settled.has(id)) await settle(id);
    const terms = settled.get(id);
    const prompts = history.map(({ info }) => info).filter(({ role }) => role === "user");
    const hasBudget = terms?.options.budget !== undefined;
    // Plugins' tools are offered to every conversation, unless its prompt says otherwise.
    for (const prompt of hasBudget ? [] : prompts) {
      prompt.tools = { ...prompt.tools, [retrieveTool.name]: false };
    }
    if (!terms || isWrapped({ agent })) return;

    // After a compaction, the list is not in the order of time.
    const prompt = prompts.toSorted((left, right) => left.time.created - right.time.created).at(-1);
    const canRetrieve =
      hasBudget && !!prompt && (await offersTool(client, prompt, retrieveTool.name));
    // The host goes on with this very list.
    Object.assign(history, await rewriter.rewrite(history, terms, { cwd, canRetrieve }));
  }

  return {
    async "chat.message"({ sessionID }, { parts }) {
      if (!settled.get(sessionID)) await settle(sessionID);
      const terms = settled.get(sessionID);
      if (terms) stampPrompt(parts, terms);
    },
    async "experimental.session.compacting"({ sessionID }) {
      compacting.add(sessionID);
    },
    async "experimental.chat.messages.transform"(_input, { messages }) {
      await attempt(() => transform(messages), warn);
    },
    // From `args` alone, the host would take every argument to be required.
    async "tool.definition"({ toolID }, definition) {
      if (toolID === retrieveTool.name) definition.jsonSchema = retrieveTool.inputSchema;
    },
    tool: {
      [retrieveTool.name]: {
        description: retrieveTool.description,
        args: retrieveTool.inputSchema.properties,
        execute: async (args, { sessionID }) =>
          rewriter.retrieve(await storedMessages(sessionID), args, settled.get(sessionID)),
      },
    },
  };
}
