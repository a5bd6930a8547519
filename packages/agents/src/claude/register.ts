// The Claude Code mod. It rewrites each tool result once, on its way into the transcript.
import { listToolCalls } from "@headroom/messages";
import type { Session, ToolCall } from "headroom";
import { failOpen } from "../fail-open.ts";
import {
  type Append,
  type Block,
  type Engine,
  isToolResult,
  isToolUse,
  type On,
  type ToolUse,
} from "./host.ts";
import { rewriteResult } from "./rewrite-result.ts";
import { type Mod, start } from "./start.ts";

interface State {
  /** Calls that wait for their result, by id. */
  readonly waiting: Map<string, ToolUse>;
  started?: { readonly mod: Mod | undefined };
}

export function register(on: On): void {
  const state: State = { waiting: new Map() };
  const attempt = failOpen();

  on("session.append", { door: "response" }, (_$, e, next) => {
    for (const use of e.message.content.filter(isToolUse)) state.waiting.set(use.id, use);
    return next(e);
  });

  on("session.append", { door: "tool-result" }, async ($, e, next) => {
    const content = await attempt(
      () => rewriteRow($, state, e),
      (line) => $.ui.log(line),
    );
    return next(content ? { ...e, message: { ...e.message, content } } : e);
  });

  on("session.compact", async ($, e, next) => {
    const tell = (line: string): void => $.ui.log(line);
    const windows = (await attempt(() => modFor($, state), tell))?.windows;
    const sent = windows && (await attempt(() => storedCalls($, e.agentId), tell));
    const compacted = await next(e);
    const kept = compacted.messages;
    const messages = sent && kept && (await attempt(() => windows.mend(sent, kept), tell));
    return messages ? { ...compacted, messages } : compacted;
  });
}

async function rewriteRow($: Engine, state: State, row: Append): Promise<Block[]> {
  const uses = row.message.content.map((block) => takeCall(state, block));
  const mod = await modFor($, state);
  const content = [...row.message.content];
  for (const [index, block] of content.entries()) {
    const use = uses[index];
    if (!mod || !use || !isToolResult(block)) continue;
    const soFar = { role: "user", content: content.slice(0, index + 1) };
    const session = await sessionFor($, mod, { agentId: row.agentId, id: use.id, soFar });
    content[index] = await rewriteResult(block, use, session);
  }
  return content;
}

function takeCall({ waiting }: State, block: Block): ToolUse | undefined {
  if (!isToolResult(block)) return undefined;
  const use = waiting.get(block.tool_use_id);
  waiting.delete(block.tool_use_id);
  return use;
}

/** A start that failed is tried again, so that a mended config takes effect at once. */
async function modFor($: Engine, state: State): Promise<Mod | undefined> {
  state.started ??= { mod: await start($) };
  return state.started.mod;
}

async function sessionFor(
  $: Engine,
  { headroom, windows }: Mod,
  { agentId, id, soFar }: { agentId: string | undefined; id: string; soFar: object },
): Promise<Pick<Session, "process">> {
  if (!windows) return headroom.session();
  const calls = await storedCalls($, agentId, [soFar]);
  const index = calls.findIndex((call) => call.id === id);
  return windows.open(agentId, calls.slice(0, Math.max(index, 0)));
}

/** None for a subagent whose conversation the host does not show. */
async function storedCalls($: Engine, agentId?: string, more: object[] = []): Promise<ToolCall[]> {
  const messages = await $.session.messages({ as: "api", agentId });
  return Array.isArray(messages) ? listToolCalls([...messages, ...more]) : [];
}
