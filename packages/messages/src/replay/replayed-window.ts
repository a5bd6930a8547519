import { estimateTokens } from "@headroom/core";
import type { Headroom, Session, ToolCall } from "headroom";
import { tokensWith } from "../compaction/step.ts";
import { isWithheldAlready, roundsNumbers, withoutCompressed } from "../history/originals.ts";
import {
  mediaTokensOf,
  type Part,
  type Result,
  type Sent,
  type StandIn,
  tokensAsItStands,
  toToolCalls,
} from "../history/result.ts";
import { forCache } from "./same-result.ts";

export interface Chains {
  readonly chain: Headroom;
  /** The same chain with references off. */
  readonly standalone: Headroom;
}

/** About 10 ms of work. */
const CHARS_BETWEEN_PAUSES = 100_000;
/** The work that a result takes apart from its texts, counted in characters. */
const CHARS_PER_RESULT = 200;
/**
 * How many results before its first change a step shows to its new session. A pointer counts back
 * from its own call, so older ones make no difference to it, and a step's cost stays bounded.
 */
const RESULTS_BEFORE_STEP = 150;

/** What the model sees at once: the results since the last compaction, and their session. */
export class ReplayedWindow {
  /** Each with `sent`. */
  readonly results: Result[] = [];
  /** The estimated tokens of the tool results, as they were sent. */
  tokens = 0;
  session: Session;
  readonly #chains: Chains;
  /** Something was withheld here, so a text that came in compressed may point at nothing. */
  #hasWithheld = false;
  #charsSincePause = 0;

  constructor(chains: Chains) {
    this.#chains = chains;
    this.session = chains.chain.session();
  }

  async add(given: Result, standIn?: StandIn): Promise<void> {
    this.#hasWithheld ||= standIn !== undefined;
    const result = await this.#send(this.session, given, standIn, this.#hasWithheld);
    this.results.push(result);
    this.tokens += countedTokens(result);
  }

  /** The tokens of a result if it came next. The session does not learn of it. */
  async tokensIfSent(result: Result): Promise<number> {
    let tokens = mediaTokensOf(result.media);
    for (const [index, call] of toToolCalls(result).entries()) {
      tokens += estimateTokens((await prepare(this.session, result, index, call)).text);
    }
    return tokens;
  }

  /**
   * Puts stubs at these positions, and writes the results after the first of them anew, so that
   * none points at a stub. Changes nothing, and gives false, if the whole would be no smaller.
   */
  async setAsideIfSmaller(stubs: ReadonlyMap<number, StandIn>): Promise<boolean> {
    const [first = 0] = stubs.keys();
    const session = this.#chains.chain.session();
    for (const result of this.results.slice(Math.max(0, first - RESULTS_BEFORE_STEP), first)) {
      await commit(session, result, (result.sent as Sent).texts);
    }
    const rewritten: Result[] = [];
    let { tokens } = this;
    for (const [offset, before] of this.results.slice(first).entries()) {
      const standIn = stubs.get(first + offset) ?? before.sent?.standIn;
      const after = await this.#send(session, before, standIn, true);
      rewritten.push(after);
      tokens += countedTokens(after) - countedTokens(before);
    }
    if (tokens >= this.tokens) return false;
    for (const [offset, result] of rewritten.entries()) this.results[first + offset] = result;
    this.session = session;
    this.tokens = tokens;
    this.#hasWithheld = true;
    return true;
  }

  /** `anew`: a part that came in compressed is compressed again from its original. */
  async #send(
    session: Session,
    result: Result,
    standIn: StandIn | undefined,
    anew: boolean,
  ): Promise<Result> {
    const { parts, media } = result;
    await this.#pauseBefore(standIn ? 0 : parts.reduce((sum, { text }) => sum + text.length, 0));
    const tokensBefore = result.sent?.tokensBefore ?? tokensAsItStands(result);
    if (standIn) {
      const texts = [standIn.text];
      await commit(session, result, texts);
      const tokens = tokensWith(result, standIn);
      return forCache(result, {
        texts,
        standIn,
        tokensBefore,
        tokens,
        references: 0,
        failures: [],
      });
    }
    const own = result.isLate ? this.#chains.standalone.session() : session;
    const { texts, references, failures } = await write(
      own,
      anew ? withoutCompressed(result) : result,
    );
    const tokens = tokensOfTexts(texts) + mediaTokensOf(media);
    return forCache(result, { texts, tokensBefore, tokens, references, failures });
  }

  /** Yields to the event loop now and then, so that a long history does not block the process. */
  async #pauseBefore(chars: number): Promise<void> {
    if (this.#charsSincePause >= CHARS_BETWEEN_PAUSES) {
      this.#charsSincePause = 0;
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.#charsSincePause += CHARS_PER_RESULT + chars;
  }
}

function countedTokens({ isUserText, sent }: Result): number {
  return isUserText ? 0 : (sent as Sent).tokens;
}

function tokensOfTexts(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + estimateTokens(text), 0);
}

/** Tells a session what the model has for a result. */
async function commit(session: Session, result: Result, texts: readonly string[]): Promise<void> {
  if (result.isLate) return;
  for (const call of toToolCalls(result, texts)) await session.commit(call);
}

/** Compresses each part of a result, and tells the session. */
async function write(
  session: Session,
  result: Result,
): Promise<Pick<Sent, "texts" | "references" | "failures">> {
  const written = { texts: [] as string[], references: 0, failures: [] as string[] };
  for (const [index, call] of toToolCalls(result).entries()) {
    const { text, references, failures } = await prepare(session, result, index, call);
    await session.commit({ ...call, output: text });
    if (index < result.parts.length) written.texts.push(text);
    written.references += references;
    written.failures.push(...failures);
  }
  return written;
}

async function prepare(
  session: Session,
  result: Result,
  index: number,
  call: ToolCall,
): Promise<{ text: string; references: number; failures: string[] }> {
  const part = result.parts[index];
  const asItCame = { text: call.output, references: 0, failures: [] };
  if (!part || result.isUntouched || isWithheldAlready(result, call.output)) return asItCame;
  const { text, references, steps } = await session.prepare(call, { alone: result.isAlone });
  const failures = steps
    .filter(({ failed }) => failed)
    .map(({ name, reason }) => `${name} failed on a result of ${call.tool}: ${reason}`);
  const isUsable = text === call.output || fits(result, part, text);
  return isUsable ? { text, references: references.length, failures } : { ...asItCame, failures };
}

function fits({ staysJson }: Result, { room, content }: Part, text: string): boolean {
  // Data that stays data is parsed again, and not put in a string.
  if (staysJson && room !== 0) return content === undefined || !roundsNumbers(text);
  return room === undefined || JSON.stringify(text).length <= room;
}
