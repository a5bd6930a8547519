import { isRetrieval, type ToolCall } from "headroom";
import { groupBy } from "../group-by.ts";
import { isWithheldAlready } from "../history/originals.ts";
import { type Result, type StandIn, tokensOf, toToolCalls } from "../history/result.ts";
import type { ReplayedWindow } from "../replay/replayed-window.ts";
import { contentOf } from "./ids.ts";
import { type RuleSettings, Rules } from "./rules.ts";
import { hasStandIn, hasStub, previewOf, type WayBack } from "./stand-ins.ts";
import {
  countOld,
  isLong,
  reasonToHoldStep,
  type SignedEdits,
  smallerStub,
  tokensWith,
} from "./step.ts";

export interface BudgetSettings extends RuleSettings, SignedEdits {
  /** Estimated tokens for all results together. */
  readonly tokens: number;
  readonly wayBack: WayBack;
}

/** Whether the budget took a step at the end of a turn, and if not, why. */
export interface Verdict {
  readonly isStep?: true;
  /** Why there was no step, though the results are over the budget. */
  readonly hold?: string;
}

const TOO_SOON = "less than half a budget of new tokens has come since the last step";
const NOTHING_TO_GAIN = "what is left is new, must stay, or is no longer than its stub would be";

/** A smaller preview would hold little but its own explanation, so stubs are sent instead. */
const MIN_PREVIEW_TOKENS = 250;
/** One preview takes at most this share of the budget. */
const MAX_PREVIEW_SHARE = 1 / 4;

/** Holds one context window to a budget. It never looks ahead, so a longer history gets the same steps. */
export class Budget {
  readonly #window: ReplayedWindow;
  readonly #settings: BudgetSettings;
  readonly #rules: Rules;
  /** By position in the window, the results that a step may yet set aside, each with its stub once made. */
  readonly #candidates = new Map<number, StandIn | undefined>();
  #tokensAfterStep = Number.NEGATIVE_INFINITY;
  /** The history came with stubs, and no step has been taken here since. */
  #followsEarlierStep = false;
  #wayBack: WayBack;

  constructor(window: ReplayedWindow, settings: BudgetSettings) {
    this.#window = window;
    this.#settings = settings;
    this.#rules = new Rules(settings);
    this.#wayBack = settings.wayBack;
  }

  /** Sends the results of one turn, and then takes a step if one is due. */
  async addTurn(turn: readonly Result[]): Promise<Verdict | undefined> {
    for (const result of turn) this.#rules.add(result);
    // An answer that came late is fitted apart, so that it changes nothing that was sent before it.
    const standIns = new Map<Result, StandIn>();
    for (const together of groupBy(turn, (result) => result.turn).values()) {
      for (const [result, standIn] of await this.#fitTurn(together)) standIns.set(result, standIn);
    }
    for (const result of turn) {
      const standIn = standIns.get(result);
      if (standIn?.kind !== "stub" && isLong(result) && !this.#rules.alwaysStaying(result)) {
        // The window drops the text behind a preview, so its stub is made now.
        this.#candidates.set(
          this.#window.results.length,
          standIn && smallerStub(result, this.#wayBack),
        );
      }
      if (result.precedesStub || hasStub(result)) {
        this.#followsEarlierStep = true;
        this.#wayBack = { ...this.#wayBack, followsStep: true };
      }
      await this.#window.add(result, standIn);
    }
    const last = turn.at(-1) as Result;
    return last.endsTurn ? this.#endTurn(last) : undefined;
  }

  /** Previews for the largest results of a turn that is larger than the whole budget. */
  async #fitTurn(turn: readonly Result[]): Promise<Map<Result, StandIn>> {
    const { tokens: budget, wayBack } = this.#settings;
    const standIns = new Map<Result, StandIn>();
    // A turn that already has a stand-in was fitted to the budget by an earlier pass.
    if (!isLargerThan(budget, turn) || turn.some(hasStandIn)) return standIns;

    const sized: { result: Result; tokens: number }[] = [];
    for (const result of turn.filter(({ isUserText }) => !isUserText)) {
      sized.push({ result, tokens: await this.#window.tokensIfSent(result) });
    }
    let total = sized.reduce((sum, { tokens }) => sum + tokens, 0);
    const largestFirst = sized
      .filter(({ result }) => this.#mayPreview(result))
      .sort((left, right) => right.tokens - left.tokens);
    const share = budget * Math.min(MAX_PREVIEW_SHARE, 1 / largestFirst.length);
    const hasRoom = share >= MIN_PREVIEW_TOKENS || largestFirst.length * MAX_PREVIEW_SHARE <= 1;
    for (const { result, tokens } of largestFirst) {
      if (total <= budget) break;
      const standIn =
        hasRoom && result.media.every(({ texts }) => texts.length > 0)
          ? previewOf(result, wayBack, previewChars(result, share))
          : smallerStub(result, wayBack);
      const freed = standIn ? tokens - tokensWith(result, standIn) : 0;
      if (!standIn || freed <= 0) continue;
      standIns.set(result, standIn);
      total -= freed;
    }
    return standIns;
  }

  #mayPreview(result: Result): boolean {
    if (!isLong(result) || this.#rules.staying(result)) return false;
    const isPage = (call: ToolCall): boolean =>
      isRetrieval(call) || isWithheldAlready(result, call.output);
    return !toToolCalls(result).some(isPage);
  }

  async #endTurn({ turn, thinkingBefore, precedesStub }: Result): Promise<Verdict> {
    const { tokens: budget } = this.#settings;
    const window = this.#window;
    if (precedesStub) return {};
    // The history came with stubs, and does not say when they were made. Steps are half a budget
    // apart, so the latest turn that leaves nothing to set aside is taken as the last step. A second
    // pass over our own output then takes no step that the first did not.
    if (this.#followsEarlierStep && this.#stubsDue(turn).size === 0) {
      this.#tokensAfterStep = window.tokens;
    }
    if (window.tokens <= budget) return {};
    const hold = reasonToHoldStep(thinkingBefore, this.#settings);
    if (hold) return { hold };
    if (window.tokens - this.#tokensAfterStep < budget / 2) return { hold: TOO_SOON };

    const stubs = this.#stubsDue(turn);
    if (stubs.size === 0) return { hold: NOTHING_TO_GAIN };
    const isStep = await window.setAsideIfSmaller(stubs);
    this.#tokensAfterStep = window.tokens;
    if (!isStep) return { hold: NOTHING_TO_GAIN };
    for (const index of stubs.keys()) this.#candidates.delete(index);
    this.#followsEarlierStep = false;
    return { isStep };
  }

  /** What a step at the end of `turn` would set aside, by position in the window. */
  #stubsDue(turn: number): Map<number, StandIn> {
    const { results } = this.#window;
    const old = countOld(results, {
      keep: this.#settings.tokens / 2,
      turn,
      tokensOf: tokensIfKept,
    });
    const stubs = new Map<number, StandIn>();
    for (const [index, made] of this.#candidates) {
      if (index >= old) break;
      const result = results[index] as Result;
      if (result.turn === turn || this.#rules.isLatest(result.call)) continue;
      const stub = made ?? smallerStub(result, this.#wayBack);
      if (stub && tokensWith(result, stub) < tokensIfKept(result)) {
        stubs.set(index, stub);
        this.#candidates.set(index, stub);
      } else {
        this.#candidates.delete(index);
      }
    }
    return stubs;
  }
}

/** Whether the results of one turn, as they came, pass a budget on their own. */
export function isLargerThan(budget: number, turn: readonly Result[]): boolean {
  return turn.reduce((sum, result) => sum + (result.isUserText ? 0 : tokensOf(result)), 0) > budget;
}

/**
 * What a result will cost if it stays through a step. One with a pointer counts in full, since the
 * step may set its base aside.
 */
function tokensIfKept(result: Result): number {
  const { tokens = 0, references = 0, texts = [], standIn } = result.sent ?? {};
  const hasPointer =
    references > 0 || (!standIn && texts.some((text) => text.includes("[same as")));
  return hasPointer ? tokensOf(result) : tokens;
}

/**
 * The `maxChars` that yields a preview of about `tokens`. `previewOf` fills about half its limit.
 */
function previewChars(result: Result, tokens: number): number {
  const charsPerToken = Math.min(3, contentOf(result).length / tokensOf(result));
  return Math.max(4 * MIN_PREVIEW_TOKENS, Math.floor(2 * tokens * charsPerToken));
}
