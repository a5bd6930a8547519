import { estimateTokens } from "@headroom/core";
import { historyOptions } from "../config/index.ts";
import { type Compaction, compactRows, withLastTurnAlone } from "./compaction.ts";
import { ContextWindow } from "./context-window.ts";
import { type Block, type Host, isToolResult, type Row, type ToolUse, textsOf } from "./host.ts";
import { lostBaseNote, RECALL_TOOL } from "./recall.ts";
import type { Settings } from "./settings.ts";
import { Transcript, transcriptPathOf } from "./transcript.ts";

/** Without a budget, a compaction keeps this share of the results whole, the newest ones. */
const KEPT_SHARE = 0.1;
const MAX_KEPT_TOKENS = 20_000;
/** The host ends the run if compactions keep coming within this many requests of each other. */
const THRASHING_REQUESTS = 3;

/** The main conversation, or one subagent's. */
export class Loop {
  /** The host offered this subagent the recall tool. */
  wasOfferedRecall = false;
  /** From its first request to the end of the turn. */
  isInTurn = false;
  /** The last message that the transcript must have before it counts as up to date. */
  lastUuid: string | undefined;
  /** Calls that wait for their result, by id. */
  readonly waiting = new Map<string, ToolUse>();
  readonly #host: Host;
  readonly #agentId: string | undefined;
  #transcript: Transcript | undefined;
  /** Absent from a compaction to the next request, while the host stores the rows that it kept. */
  #window: ContextWindow | undefined;
  /** `canRecall` has said yes for this window. Asking the host for each result would be slow. */
  #mayPoint = false;
  #requestsSinceCompaction = Number.POSITIVE_INFINITY;
  /** The window's tokens after the last compaction, or when one was last found to be useless. */
  #tokensAtLastTry = 0;

  constructor(host: Host, agentId: string | undefined) {
    this.#host = host;
    this.#agentId = agentId;
  }

  countRequest(): void {
    this.isInTurn = true;
    this.#requestsSinceCompaction++;
  }

  /** Catches up with whatever the host has changed, and tells the model of pointers that this broke. */
  async catchUp({ headroom }: Settings): Promise<void> {
    const isAfterCompaction = this.#requestsSinceCompaction === 0;
    const messages = await this.#host.messages(this.#agentId).catch((error: unknown) => {
      // The coming results are still compressed, and point at nothing older.
      this.#window = new ContextWindow(headroom);
      throw error;
    });
    if (this.#window?.matches(messages)) return;
    this.#window = new ContextWindow(headroom, messages, await this.#host.rows(this.#agentId));
    this.#mayPoint = false;
    this.#tokensAtLastTry = isAfterCompaction ? this.#window.tokens : 0;
    const lost = await this.#window.callsWithLostBase();
    if (lost.length === 0) return;
    const shown = messages
      .flatMap(({ content }) => [
        ...textsOf(content),
        ...content.filter(isToolResult).flatMap((result) => textsOf(result.content)),
      ])
      .join("\n");
    const untold = lost.filter(({ id }) => !shown.includes(`: id ${id}`));
    if (untold.length > 0) await this.#host.tellModel(lostBaseNote(untold), this.#agentId);
  }

  /** A message's blocks, with each new result among them compressed. */
  async compress(content: readonly Block[], uses: ReadonlyMap<string, ToolUse>): Promise<Block[]> {
    const window = this.#window;
    const blocks = [...content];
    for (const [index, block] of content.entries()) {
      const use = isToolResult(block) && uses.get(block.tool_use_id);
      if (!window || !use || window.has(use.id)) continue;
      this.#mayPoint ||= await this.canRecall();
      blocks[index] = await window.compress(block, use, !this.#mayPoint);
    }
    return blocks;
  }

  guard(call: { tool: string; input: unknown }): string | undefined {
    return this.#window?.guard(call);
  }

  /** Without the tool, or without a transcript for it to read, nothing may depend on recall. */
  async canRecall(): Promise<boolean> {
    const hasTool =
      this.#agentId === undefined
        ? (await this.#host.toolNames()).includes(RECALL_TOOL)
        : this.wasOfferedRecall;
    const { path } = await this.transcript();
    return hasTool && path !== "" && (await this.#host.fs.exists(path));
  }

  /** The caller refreshes it. */
  async transcript(): Promise<Transcript> {
    const path = transcriptPathOf(await this.#host.transcriptPath(), this.#agentId);
    if (this.#transcript?.path !== path) this.#transcript = new Transcript(this.#host, path);
    return this.#transcript;
  }

  /** Whether the results have passed the budget, and a compaction would now be worth it. */
  async isOverBudget(settings: Settings): Promise<boolean> {
    const { budget = Number.POSITIVE_INFINITY } = settings.config;
    const tokens = this.#window?.tokens ?? 0;
    if (tokens <= budget || tokens - this.#tokensAtLastTry < budget / 2 || this.isThrashing)
      return false;
    this.#tokensAtLastTry = tokens;
    if (!(await this.canRecall())) {
      if (this.#agentId !== undefined) return false;
      throw new Error(
        "the budget needs the recall tool and a saved transcript, and this session lacks one of them",
      );
    }
    return (await this.compact(await this.#host.rows(this.#agentId), settings)) !== undefined;
  }

  get isThrashing(): boolean {
    return this.#requestsSinceCompaction <= THRASHING_REQUESTS;
  }

  /** Works out a compaction, and changes nothing. Undefined where the host's summary should run. */
  async compact(rows: readonly Row[], { config }: Settings): Promise<Compaction | undefined> {
    if (!(await this.canRecall())) return undefined;
    const { budget, ...options } = historyOptions(config);
    const results = rows.flatMap(({ toolResults = [] }) => toolResults);
    const tokens = results.reduce((sum, { text }) => sum + estimateTokens(text), 0);
    const usualKeep = Math.min(tokens * KEPT_SHARE, MAX_KEPT_TOKENS);
    const keep = Math.ceil(budget !== undefined && tokens > budget ? budget / 2 : usualKeep) || 1;
    return compactRows(rows, await this.#wholeTranscript(), {
      ...options,
      keep,
      recallToolName: RECALL_TOOL,
    });
  }

  /** The rows to give the host's own summary. */
  async rowsForSummary(rows: readonly Row[], { config }: Settings): Promise<readonly Row[]> {
    if (!(await this.canRecall())) return rows;
    const { budget, ...options } = historyOptions(config);
    return withLastTurnAlone(rows, await this.#wholeTranscript(), options);
  }

  /** The host is about to replace the conversation. */
  startOver(): void {
    this.#window = undefined;
    this.#requestsSinceCompaction = 0;
  }

  /** For a subagent that has finished. Should it be resumed, all of this is read again. */
  releaseMemory(): void {
    this.#window = undefined;
    this.#transcript = undefined;
  }

  async #wholeTranscript(): Promise<Transcript> {
    const transcript = await this.transcript();
    if (await transcript.refresh(this.lastUuid)) return transcript;
    throw new Error(`${transcript.path} lacks the newest messages, so they could not be recalled`);
  }
}
