// What one loop's model can see. Pointers are made only to that, and the model is told when the
// host takes away a result that a pointer leads to.
import { estimateTokens } from "@headroom/core";
import { listToolCalls } from "@headroom/messages";
import type { Headroom, Session, ToolCall } from "headroom";
import {
  type Block,
  isToolResult,
  type Message,
  type Row,
  type ToolResult,
  type ToolUse,
  textsOf,
} from "./host.ts";

export class ContextWindow {
  /** An estimate of all its results, as they were sent. */
  tokens = 0;
  readonly #headroom: Headroom;
  readonly #session: Session;
  /** Each text of each result, by its call's id. */
  readonly #sent = new Map<string | undefined, ToolCall[]>();

  /** Goes on from what the host shows, as after a resume, a compaction or a clearing. */
  constructor(headroom: Headroom, messages: readonly Message[] = [], rows: readonly Row[] = []) {
    const seen = asSent(messages, rows);
    this.#headroom = headroom;
    this.#session = headroom.session({ seen });
    for (const call of seen) this.#add(call);
  }

  /** Whether these messages hold the same results as this window, none of them cleared. */
  matches(messages: readonly Message[]): boolean {
    const results = messages.flatMap(({ content }) => content.filter(isToolResult));
    return (
      results.length === this.#sent.size &&
      results.every(({ tool_use_id, content }) => {
        const shown = textsOf(content).join("\n");
        return this.#sent.get(tool_use_id)?.every(({ output }) => shown.includes(output.trim()));
      })
    );
  }

  has(id: string): boolean {
    return this.#sent.has(id);
  }

  /** The calls whose result points at lines that the model can no longer see. */
  async callsWithLostBase(): Promise<ToolCall[]> {
    const calls = [...this.#sent.values()].flat();
    const lost = new Map<string | undefined, ToolCall>();
    await this.#headroom.restore(calls, {
      onError: (_error, index) => lost.set(calls[index]!.id, calls[index]!),
    });
    return [...lost.values()];
  }

  /** Compresses each text of a result where it stands. With `alone`, it makes no pointer. */
  async compress(result: ToolResult, use: ToolUse, alone: boolean): Promise<ToolResult> {
    const { content = [], is_error: isError = false } = result;
    let parts = 0;
    const rewrite = async (output: string): Promise<string> => {
      const part = parts++;
      const call = {
        id: use.id,
        tool: use.name,
        input: use.input,
        output,
        isError,
        ...(part && { part }),
      };
      const { text } = await this.#session.process(call, { alone });
      this.#add({ ...call, output: text });
      return text;
    };
    if (typeof content === "string") return { ...result, content: await rewrite(content) };

    const blocks: Block[] = [];
    for (const block of content) {
      const { type, text = "" } = block;
      blocks.push(type === "text" ? { ...block, text: await rewrite(text) } : block);
    }
    // A pointer may name a call by counting back, and the model counts this one too.
    if (parts === 0) await rewrite("");
    return result.content === undefined ? result : { ...result, content: blocks };
  }

  /** The error for a call that holds shorthand which this window was sent. */
  guard(call: { tool: string; input: unknown }): string | undefined {
    return this.#session.guard(call);
  }

  #add(call: ToolCall): void {
    this.#sent.set(call.id, [...(this.#sent.get(call.id) ?? []), call]);
    this.tokens += estimateTokens(call.output);
  }
}

/**
 * In a request the host trims a result and adds its reminders to it, and that text would not
 * decode. The rows have it as it was stored.
 */
function asSent(messages: readonly Message[], rows: readonly Row[]): ToolCall[] {
  const stored = new Map<string | undefined, string>(
    rows.flatMap(({ toolResults = [] }) =>
      toolResults.map(({ tool_use_id, text }) => [tool_use_id, text]),
    ),
  );
  return listToolCalls(messages).map((call) => {
    const text = stored.get(call.id);
    return text && call.output.trimStart().startsWith(text.trim())
      ? { ...call, output: text }
      : call;
  });
}
