import { failOpen } from "../fail-open.ts";
import { statusLine } from "../status-line.ts";
import { EarlyCompaction } from "./early-compaction.ts";
import {
  type Append,
  type Block,
  type Check,
  type Compact,
  type Compacted,
  type Host,
  isToolResult,
  isToolUse,
  type Render,
  type ToolUse,
  textsOf,
} from "./host.ts";
import { Loop } from "./loop.ts";
import { RECALL_SPEC, recall } from "./recall.ts";
import { holdsOurText, ScreenTexts, withOriginal } from "./screen.ts";
import { loadSettings, type Settings } from "./settings.ts";

/** A full context that a compaction shrinks by less than this would be full again at once. */
const MIN_SHARE_FREED = 0.1;
const NO_COMPACTION = "Headroom is leaving this compaction to Claude Code";
const NO_BUDGET = "Headroom cannot keep to the budget";

/** What the mod does at each of the host's events. A method that fails says so once, and gives undefined. */
export class Mod {
  readonly #host: Host;
  readonly #failOpen = failOpen();
  readonly #early: EarlyCompaction;
  readonly #loops = new Map<string | undefined, Loop>();
  #settings: Promise<Settings> | undefined;
  #screenTexts = new ScreenTexts();
  #totals = { tokensSaved: 0, tokensSetAside: 0 };

  constructor(host: Host) {
    this.#host = host;
    this.#early = new EarlyCompaction(host);
  }

  /** Whatever the config says: the conversation may hold stubs from an earlier run. */
  async offerRecall(): Promise<void> {
    await this.#attempt(async () => {
      if ((await this.#host.transcriptPath()) !== "") await this.#host.registerTool(RECALL_SPEC);
    }, "Headroom cannot offer recall");
  }

  loop(agentId: string | undefined): Loop {
    const loop = this.#loops.get(agentId) ?? new Loop(this.#host, agentId);
    this.#loops.set(agentId, loop);
    return loop;
  }

  async beforeRequest(agentId: string | undefined): Promise<void> {
    const loop = this.loop(agentId);
    await this.#attempt(async () => {
      if (await this.#early.end(loop)) throw new Error("Claude Code's auto-compact is turned off");
    }, NO_BUDGET);
    await this.#catchUp(agentId);
    loop.countRequest();
  }

  /** In mid-turn, results may be on their way in, and the next request does this. */
  async beforePrompt(): Promise<void> {
    if (!this.loop(undefined).isInTurn) await this.#catchUp(undefined);
  }

  async #catchUp(agentId: string | undefined): Promise<void> {
    await this.#attempt(async () => this.loop(agentId).catchUp(await this.#load()));
  }

  noteCalls({ agentId, message }: Append): void {
    for (const use of message.content.filter(isToolUse))
      this.loop(agentId).waiting.set(use.id, use);
  }

  /** The blocks to store in place of a message's own. */
  compressResults({ agentId, message }: Append): Promise<Block[] | undefined> {
    const loop = this.loop(agentId);
    const results = message.content.filter(isToolResult);
    const uses = new Map<string, ToolUse>(loop.waiting);
    for (const { tool_use_id } of results) loop.waiting.delete(tool_use_id);
    return this.#attempt(async () => {
      if (!(await this.#load()).isEnabled) return undefined;
      const blocks = await loop.compress(message.content, uses);
      for (const [index, sent] of blocks.filter(isToolResult).entries()) {
        const original = textsOf(results[index]?.content).join("\n");
        if (textsOf(sent.content).join("\n") !== original)
          this.#screenTexts.remember(sent.tool_use_id, original);
      }
      return blocks;
    });
  }

  /** It waits for the last result of a reply, since a command would inherit the lowered threshold. */
  async keepToBudget(agentId: string | undefined): Promise<void> {
    const loop = this.loop(agentId);
    const settings = await this.#attempt(() => this.#load());
    if (!settings?.isEnabled || loop.waiting.size > 0) return;
    await this.#attempt(async () => {
      if (await loop.isOverBudget(settings)) await this.#early.ask(loop);
    }, NO_BUDGET);
  }

  /** `summarise` is the host's own compaction. */
  async compact(
    event: Compact,
    summarise: (event: Compact) => Promise<Compacted>,
  ): Promise<Compacted> {
    const loop = this.loop(event.agentId);
    const isAuto = event.trigger === "auto";
    if (isAuto && (this.#early.askedBy ?? loop) !== loop)
      return { skip: "it was meant for another agent" };
    const isEarly = isAuto && (await this.#early.end(loop));
    const ours = await this.#attempt(() => this.#compaction(event, isEarly), NO_COMPACTION);
    if (event.trigger === "precompute")
      return ours ? { skip: "Headroom needs no summary" } : summarise(event);
    if (!ours && isEarly) return { skip: "the context is not full yet" };

    const messages = ours
      ? undefined
      : await this.#attempt(
          async () => loop.rowsForSummary(event.messages, await this.#load()),
          NO_COMPACTION,
        );
    loop.startOver();
    if (!ours)
      return summarise(messages && messages !== event.messages ? { ...event, messages } : event);
    await (await this.#load()).recorder.addCompaction(ours);
    this.#addToStatus(0, ours.tokensSetAside);
    return { messages: ours.rows };
  }

  async #compaction({ agentId, trigger, instructions, messages }: Compact, isEarly: boolean) {
    const loop = this.loop(agentId);
    const settings = await this.#load();
    if (isEarly) return loop.compact(messages, settings);
    if (!settings.isEnabled || settings.config.compact === false || instructions?.trim())
      return undefined;
    if (trigger === "auto" && loop.isThrashing) return undefined;
    const compaction = await loop.compact(messages, settings);
    // The host counts only the main conversation's context for a mod.
    const fullTokens =
      trigger === "auto" && agentId === undefined ? await this.#host.contextTokens() : 0;
    return compaction && compaction.tokensSetAside >= (fullTokens ?? 0) * MIN_SHARE_FREED
      ? compaction
      : undefined;
  }

  /** The reason to refuse a call, if it holds our shorthand. */
  guard({ agentId, tool, input, tool_use_id }: Check): Promise<string | undefined> {
    return this.#attempt(async () => {
      const isOn = tool_use_id !== undefined && (await this.#load()).config.guard !== false;
      return isOn ? this.loop(agentId).guard({ tool, input }) : undefined;
    });
  }

  /** It works with a broken config too. */
  async recall(agentId: string | undefined, args: object): Promise<object[]> {
    const budget = (await this.#load().catch(() => undefined))?.config.budget;
    const answerIn = async (loop: Loop) => {
      const transcript = await loop.transcript();
      await transcript.refresh(loop.lastUuid);
      return recall(await transcript.originals(), args, budget);
    };
    const own = await answerIn(this.loop(agentId));
    // A forked subagent starts with the main conversation's stubs.
    return (own.isError && agentId !== undefined ? await answerIn(this.loop(undefined)) : own)
      .blocks;
  }

  /** What to draw in place of a result that holds our text. */
  originalOutput({ props: { tool_use_id: id, output } }: Render): Promise<unknown> {
    return this.#attempt(async () => {
      if (!holdsOurText(output)) return undefined;
      const original = await this.#screenTexts.find(id, () => this.loop(undefined).transcript());
      return original === undefined ? undefined : withOriginal(output, original);
    }, "Headroom cannot show an original");
  }

  async endTurn(agentId: string | undefined): Promise<void> {
    const loop = this.loop(agentId);
    loop.isInTurn = false;
    loop.waiting.clear();
    await this.#attempt(() => this.#early.end(loop), NO_BUDGET);
    if (agentId !== undefined) loop.releaseMemory();
  }

  /** After `/clear` or `/resume`, the same mod serves another conversation. */
  endConversation(): void {
    this.#loops.delete(undefined);
    this.#screenTexts = new ScreenTexts();
    this.#totals = { tokensSaved: 0, tokensSetAside: 0 };
    this.#addToStatus(0, 0);
  }

  /** A load that failed is tried again, so that a mended config takes effect at once. */
  #load(): Promise<Settings> {
    this.#settings ??= loadSettings(this.#host, ({ tokensBefore, tokensAfter }) =>
      this.#addToStatus(tokensBefore - tokensAfter, 0),
    ).catch((error: unknown) => {
      this.#settings = undefined;
      throw error;
    });
    return this.#settings;
  }

  #addToStatus(saved: number, setAside: number): void {
    this.#totals.tokensSaved += saved;
    this.#totals.tokensSetAside += setAside;
    this.#host.showStatus(statusLine(this.#totals));
  }

  #attempt<T>(work: () => T | Promise<T>, consequence?: string): Promise<T | undefined> {
    return this.#failOpen(work, this.#host.log, consequence);
  }
}
