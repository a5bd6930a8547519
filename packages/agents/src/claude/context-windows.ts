import type { Headroom, Session, ToolCall } from "headroom";
import type { KeptMessage } from "./host.ts";

/** A window that was dropped is rebuilt from its history, so this bounds memory and no more. */
const MAX_WINDOWS = 16;

interface ContextWindow {
  readonly session: Session;
  readonly sent: ToolCall[];
}

/** A session for the main conversation and for each subagent, held to what the host has stored. */
export class ContextWindows {
  readonly #headroom: Headroom;
  /** Least recently used first. */
  readonly #windows = new Map<string | undefined, ContextWindow>();

  constructor(headroom: Headroom) {
    this.#headroom = headroom;
  }

  /** Goes on from `seen`, which differs from what was sent after a resume, rewind or clearing. */
  open(agentId: string | undefined, seen: ToolCall[]): Pick<Session, "process"> {
    const known = this.#windows.get(agentId);
    const { session, sent } =
      known && areSame(known.sent, seen)
        ? known
        : { session: this.#headroom.session({ seen }), sent: [...seen] };
    this.#windows.delete(agentId);
    this.#windows.set(agentId, { session, sent });
    if (this.#windows.size > MAX_WINDOWS) this.#windows.delete(this.#windows.keys().next().value);
    return {
      async process(call) {
        const result = await session.process(call);
        sent.push({ ...call, output: result.text });
        return result;
      },
    };
  }

  /** The messages that a compaction keeps, with no pointer left to the ones that it drops. */
  async mend(sent: ToolCall[], kept: readonly KeptMessage[]): Promise<KeptMessage[]> {
    const keptIds = new Set(kept.flatMap(({ toolUses }) => toolUses.map((use) => use.tool_use_id)));
    const from = sent.findIndex(({ id }) => keptIds.has(id ?? ""));
    if (from === -1) return [...kept];

    const texts = await this.#headroom.session().trim(sent, from);
    const survivors = sent.slice(from);
    const mended = (id: string): string | undefined => {
      const parts = [...survivors.keys()].filter((index) => survivors[index]!.id === id);
      const isChanged = parts.some((index) => texts[index] !== survivors[index]!.output);
      return isChanged ? parts.map((index) => texts[index]).join("\n") : undefined;
    };
    return kept.map((message) => {
      const { handle, toolResults = [], ...rest } = message;
      if (toolResults.every(({ tool_use_id }) => mended(tool_use_id) === undefined)) return message;
      return {
        ...rest,
        toolResults: toolResults.map((result) => ({
          ...result,
          text: mended(result.tool_use_id) ?? result.text,
        })),
      };
    });
  }
}

function areSame(left: readonly ToolCall[], right: readonly ToolCall[]): boolean {
  return (
    left.length === right.length &&
    left.every(
      ({ id, output }, index) => id === right[index]!.id && output === right[index]!.output,
    )
  );
}
