import type { Session } from "headroom";
import { Budget, type BudgetSettings, isLargerThan, type Verdict } from "../compaction/budget.ts";
import type { Result } from "../history/result.ts";
import { type Chains, ReplayedWindow } from "./replayed-window.ts";
import { isSameResult } from "./same-result.ts";

export interface ReplaySettings extends Chains {
  /** Two settings with the same key give the same bytes. */
  readonly key: string;
  readonly budget: BudgetSettings | undefined;
}

/** What is sent for a history. */
export interface Replayed {
  /** Each with `sent`. */
  readonly results: readonly Result[];
  /** Why the last turn ended over the budget, if it did. */
  readonly hold: string | undefined;
  /** How many results there were at the last step. */
  readonly lastStep: number;
}

/** Measured on recorded sessions: the texts, and the session's index of those that are in view. */
const BYTES_PER_CHAR = 3.6;
const BYTES_PER_RESULT = 2500;
const BYTES_PER_REPLAY = 4000;

/** A history, sent one turn at a time from its start. It can go on when the history grows. */
export class Replay {
  readonly key: string;
  readonly #settings: ReplaySettings;
  /** The results of the windows before the last compaction. */
  #earlier: Result[] = [];
  #window: ReplayedWindow;
  #budget: Budget | undefined;
  /** For each result, why the budget had taken no step when it came, if one was due. */
  readonly #holds: (string | undefined)[] = [];
  #lastStep = 0;
  /**
   * The fewest results that this replay can serve. A shorter history predates its last step or
   * preview.
   */
  #shortest = 0;

  constructor(settings: ReplaySettings) {
    this.key = settings.key;
    this.#settings = settings;
    this.#window = new ReplayedWindow(settings);
    this.#budget = settings.budget && new Budget(this.#window, settings.budget);
  }

  get length(): number {
    return this.#holds.length;
  }

  /** The estimated tokens of the tool results that the model now sees. */
  get tokens(): number {
    return this.#window.tokens;
  }

  get session(): Session {
    return this.#window.session;
  }

  /** Roughly what it keeps in memory. */
  get bytes(): number {
    const chars = [...this.#earlier, ...this.#window.results].reduce(
      (sum, result) => sum + charsHeldBy(result),
      0,
    );
    return BYTES_PER_REPLAY + BYTES_PER_RESULT * this.length + BYTES_PER_CHAR * chars;
  }

  /**
   * Whether this replay can be used for `results`: one of the two lists must start with the other.
   * They are compared from the end, where two branches of a conversation differ.
   */
  serves(results: readonly Result[]): boolean {
    if (results.length < this.#shortest) return false;
    for (let index = Math.min(results.length, this.length) - 1; index >= 0; index--) {
      if (!isSameResult(this.#resultAt(index), results[index] as Result)) return false;
    }
    return !this.#endsInsideLargeTurn(results);
  }

  /** Sends the results that it has not had yet. */
  async extend(results: readonly Result[]): Promise<void> {
    for (const turn of turnsOf(results.slice(this.length))) await this.addTurn(turn);
  }

  async addTurn(turn: readonly Result[]): Promise<Verdict> {
    const isFirst = turn[0]?.afterCompaction;
    if (isFirst) this.#openWindow();
    const before = isFirst ? undefined : this.#holds.at(-1);
    const verdict = await this.#budget?.addTurn(turn);
    if (!this.#budget) for (const result of turn) await this.#window.add(result);

    this.#holds.push(...turn.slice(1).map(() => before), verdict ? verdict.hold : before);
    const hasPreview = this.#window.results.slice(-turn.length).some(({ sent }) => sent?.standIn);
    if (verdict?.isStep) this.#lastStep = this.length;
    if (verdict?.isStep || hasPreview) this.#shortest = this.length;
    return verdict ?? {};
  }

  /** What is sent for the first `count` results. It is a copy, which later steps leave as it is. */
  replayed(count: number): Replayed {
    const results = [...this.#earlier, ...this.#window.results].slice(0, count);
    return { results, hold: this.#holds[count - 1], lastStep: this.#lastStep };
  }

  #resultAt(index: number): Result {
    return this.#earlier[index] ?? (this.#window.results[index - this.#earlier.length] as Result);
  }

  /**
   * Whether this replay stops partway through a turn that is larger than the budget. It cannot go
   * on from there, since which results get a preview depends on the whole turn.
   */
  #endsInsideLargeTurn(results: readonly Result[]): boolean {
    const { budget } = this.#settings;
    if (!budget || !continuesTurn(results[this.length - 1], results[this.length])) return false;
    let start = this.length;
    while (continuesTurn(results[start - 1], results[start])) start--;
    return isLargerThan(budget.tokens, turnsOf(results.slice(start))[0] ?? []);
  }

  #openWindow(): void {
    const { budget } = this.#settings;
    this.#earlier = [...this.#earlier, ...this.#window.results];
    this.#window = new ReplayedWindow(this.#settings);
    this.#budget = budget && new Budget(this.#window, budget);
  }
}

/** The results in groups that the model gets in one request. */
function turnsOf(results: readonly Result[]): Result[][] {
  const turns: Result[][] = [];
  for (const [index, result] of results.entries()) {
    if (continuesTurn(results[index - 1], result)) turns.at(-1)?.push(result);
    else turns.push([...turns.splice(interruptedAt(turns, result)).flat(), result]);
  }
  return turns;
}

/**
 * An answer that comes a turn late stands at its call's place, amid results that were sent before
 * it. This gives the group that `result` was sent with, if such an answer has cut it off.
 */
function interruptedAt(turns: readonly Result[][], result: Result): number {
  const at = turns.findLastIndex(([first]) => (first as Result).turn <= result.turn);
  const between = turns.slice(at + 1).flat();
  const isSameTurn = at >= 0 && continuesTurn(turns[at]?.at(-1), result);
  const isCutOff = !between.some(({ endsTurn, afterCompaction }) => endsTurn || afterCompaction);
  return isSameTurn && isCutOff ? at : turns.length;
}

function continuesTurn(before: Result | undefined, result: Result | undefined): boolean {
  if (!before || !result) return false;
  return result.turn === before.turn && !before.endsTurn && !result.afterCompaction;
}

function charsHeldBy({ call, parts, media, sent }: Result): number {
  let chars = call.input?.length ?? 0;
  for (const { text } of parts) chars += text.length;
  for (const text of sent?.texts ?? []) chars += text.length;
  for (const { data = "" } of media) chars += data.length / BYTES_PER_CHAR;
  return chars;
}
