// Works out what `headroom install` or `headroom wrap` would have saved a coding agent's user.
import { AGENTS, type Agent } from "@headroom/agents/list";
import { compactMessages, type MessagesOptions } from "@headroom/messages";
import type { ContextWindow, SessionSource } from "../read/context-window.ts";
import type { Format } from "../read/recording.ts";
import type { Replayed } from "./replay-window.ts";
import { type AgentFigures, gainOf, type Tokens } from "./report.ts";

/** The plugins let the host summarise where our compaction leaves more than about this share. */
const MAX_SHARE_LEFT = 0.8;
/** About what the plugins keep whole of the newest results. */
const KEEP = { share: 1 / 6, most: 8000 };

export function agentOf(format: Format): Agent | undefined {
  return AGENTS.find(({ name }) => name === format);
}

type Counts = { -readonly [Key in Exclude<keyof AgentFigures, "name" | "command">]: number };

/** Where one session stands, in the replay of its summaries. */
interface Replay {
  /**
   * With a plugin: the conversation as our last compaction left it, and the place of its last item.
   */
  history: unknown[];
  place: number;
  /** With the proxy: how many contexts the compressed conversation has filled. */
  filled: number;
  /** How many tokens filled the context at the last summary. */
  limit: number;
  /** The seconds of each summary that came because the context was full. */
  waits: number[];
}

/** Adds up the windows of coding agents' sessions. */
export class AgentTally {
  readonly #counts = new Map<Agent, Counts>();
  readonly #replays = new WeakMap<SessionSource, Replay>();
  readonly #options: MessagesOptions;

  constructor(options: MessagesOptions) {
    this.#options = options;
  }

  /** The agent with the most tokens comes first. */
  get figures(): AgentFigures[] {
    return [...this.#counts]
      .map(([{ name, command, plugin }, counts]) => ({
        name,
        command: plugin ? `headroom install ${command}` : `headroom wrap -- ${command}`,
        ...counts,
        secondsSpared: Math.round(counts.secondsSpared),
      }))
      .filter(({ results }) => results > 0)
      .sort((a, b) => b.tokensBefore - a.tokensBefore);
  }

  /** `context` is the size of the whole window, with its prose. */
  async add(window: ContextWindow, replayed: readonly Replayed[], context: Tokens): Promise<void> {
    const agent = agentOf(window.session.format);
    if (!agent) return;
    const counts = this.#counts.get(agent) ?? noCounts();
    this.#counts.set(agent, counts);
    for (const { tokens } of replayed.filter((result) => result.counts)) {
      counts.results++;
      counts.tokensBefore += tokens.tokensBefore;
      counts.tokensAfter += tokens.tokensAfter;
    }
    if (window.lastRequest) {
      const held = window.items.slice(0, window.lastRequest.items).filter(({ call }) => call);
      counts.contextTokens += window.lastRequest.tokens;
      for (const { tokens, tokensRecorded } of replayed.slice(0, held.length)) {
        // The provider counted what it was sent, which is less where Headroom was on.
        counts.contextTokens += tokens.tokensBefore - (tokensRecorded ?? tokens.tokensBefore);
        counts.contextTokensSaved += gainOf(tokens);
      }
    }

    const replay = this.#replays.get(window.session) ?? newReplay();
    this.#replays.set(window.session, replay);
    const { summary } = window;
    if (summary?.isAutomatic) counts.summaries++;
    const spared = agent.plugin
      ? await this.#sparedByCompaction(replay, window, replayed, context)
      : sparedByCompression(replay, window, context);
    counts.summariesSpared += spared.length;
    for (const seconds of spared) counts.secondsSpared += seconds;
    if (window.until === "nothing" || (summary && !summary.isAutomatic)) {
      this.#replays.delete(window.session);
    }
  }

  /** Compacts where the host summarised, on top of what our earlier compactions left. */
  async #sparedByCompaction(
    replay: Replay,
    window: ContextWindow,
    replayed: readonly Replayed[],
    context: Tokens,
  ): Promise<number[]> {
    if (!window.summary?.isAutomatic) return [];
    const resultTokens = replayed.reduce((sum, { tokens }) => sum + tokens.tokensAfter, 0);
    const { messages, stats } = await compactMessages(
      [...replay.history, ...asMessages(window, replayed, replay.place)],
      { ...this.#options, keep: Math.ceil(Math.min(KEEP.most, 1 + resultTokens * KEEP.share)) },
    );
    const isSpared =
      stats.setAside.length > 0 &&
      stats.context.tokensAfter <= context.tokensBefore * MAX_SHARE_LEFT;
    replay.history = isSpared ? messages : [];
    replay.place = isSpared ? (window.items.at(-1)?.place ?? 0) : -1;
    return isSpared ? [window.summary.seconds ?? 0] : [];
  }
}

/**
 * Without our compaction a context only fills more slowly. At the session's end, the summaries that
 * it would not have reached yet are the spared ones.
 */
function sparedByCompression(replay: Replay, window: ContextWindow, context: Tokens): number[] {
  if (window.summary?.isAutomatic) {
    replay.limit = context.tokensBefore;
    replay.waits.push(window.summary.seconds ?? 0);
  }
  if (replay.limit > 0) replay.filled += context.tokensAfter / replay.limit;
  return window.until === "nothing" ? replay.waits.slice(Math.floor(replay.filled)) : [];
}

/** The window's items after `place`, as messages in Anthropic's shape and without reasoning. */
function asMessages(
  { items }: ContextWindow,
  replayed: readonly Replayed[],
  place: number,
): unknown[] {
  let at = 0;
  return items.flatMap((item): unknown[] => {
    const call = item.call && replayed[at++]!.original;
    if (item.place <= place) return [];
    if (!call) return item.words?.text ? [{ role: item.words.role, content: item.words.text }] : [];
    const id = `call_${item.place}_${at}`;
    const use = { type: "tool_use", id, name: call.tool, input: (!call.part && call.input) || {} };
    const result = { tool_use_id: id, content: call.output, is_error: call.isError };
    return [
      { role: "assistant", content: [use] },
      { role: "user", content: [{ type: "tool_result", ...result }] },
    ];
  });
}

function newReplay(): Replay {
  return { history: [], place: -1, filled: 0, limit: 0, waits: [] };
}

function noCounts(): Counts {
  return {
    results: 0,
    tokensBefore: 0,
    tokensAfter: 0,
    contextTokens: 0,
    contextTokensSaved: 0,
    summaries: 0,
    summariesSpared: 0,
    secondsSpared: 0,
  };
}
