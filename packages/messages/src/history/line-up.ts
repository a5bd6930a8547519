import type { Call } from "./pair-calls.ts";
import { emptyResult, type Result } from "./result.ts";

type Draft = { -readonly [Field in keyof Result]: Result[Field] };

/** A call, and the results that a session is given at its position. */
interface Position {
  readonly index: number;
  readonly call: Call;
  readonly turn: number;
  readonly afterCompaction: boolean;
  readonly results: Draft[];
  parts: number;
  isAnswered: boolean;
}

/**
 * Puts results in the order in which their calls were made, which is how references count. Answers
 * arrive in any order, yet one that arrives must never change how an earlier message is sent.
 */
export class LineUp {
  /** How many times the model has spoken. */
  turn = 0;
  readonly #positions: Position[] = [];
  readonly #positionOf = new Map<Call, Position>();
  /** The answers in the message that is being read. */
  #arrived: [Position, Draft][] = [];
  /** The first call of the model's last turn that has no answer. */
  #waiting = 0;
  /**
   * The last position whose result may point at earlier ones. An answer to a call before it is
   * late.
   */
  #closedUpTo = 0;
  #lastFilled = -1;
  #arrivals = 0;
  #isModelSpeaking = false;
  #wasCompacted = false;
  #turnsSinceEnd = 0;

  modelSpeaks(): void {
    if (this.#isModelSpeaking) return;
    this.#isModelSpeaking = true;
    this.turn++;
    this.#turnsSinceEnd++;
    this.#waiting = this.#positions.length;
  }

  /** The user or a tool speaks, which ends the model's turn. */
  anotherSpeaks(): void {
    this.#isModelSpeaking = false;
  }

  compaction(): void {
    this.#wasCompacted = true;
  }

  addCall(call: Call): void {
    const position: Position = {
      index: this.#positions.length,
      call,
      turn: this.turn,
      afterCompaction: this.#wasCompacted,
      results: [],
      parts: 0,
      isAnswered: false,
    };
    this.#wasCompacted = false;
    this.#positions.push(position);
    this.#positionOf.set(call, position);
  }

  /** Takes a result whose call was added, and fills in what follows from when it came. */
  addAnswer(answer: Result): void {
    const position = this.#positionOf.get(answer.call) as Position;
    const isLate = position.index < this.#closedUpTo;
    const home = isLate ? (this.#positions[this.#closedUpTo] as Position) : position;
    const firstPart = isLate ? 0 : position.parts;
    const result = { ...answer, firstPart, arrival: this.#arrivals++, turn: this.turn, isLate };
    position.isAnswered = true;
    position.parts += Math.max(1, answer.parts.length);
    home.results.push(result);
    this.#lastFilled = Math.max(this.#lastFilled, home.index);
    this.#arrived.push([position, result]);
  }

  /**
   * Settles the answers of the message just read. They reach the model together, so their order
   * within the message does not matter.
   */
  endMessage(): void {
    const arrived = this.#arrived;
    this.#arrived = [];
    while (this.#positions[this.#waiting]?.isAnswered) this.#waiting++;
    for (const [{ index }, result] of arrived) {
      if (result.isLate) continue;
      result.isAlone = index > this.#waiting && !result.isUserText;
      if (!result.isAlone) this.#closedUpTo = Math.max(this.#closedUpTo, index);
    }
    const hasResult = arrived.some(([, { isUserText }]) => !isUserText);
    // A turn ends when all its calls are answered. If a host never answers some, every second turn
    // ends anyway, so that a budget can still take steps.
    const isComplete = this.#waiting === this.#positions.length || this.#turnsSinceEnd > 1;
    if (!hasResult || !isComplete || this.#turnsSinceEnd === 0) return;
    const last = this.#positions[this.#lastFilled]?.results.at(-1);
    if (last?.turn !== this.turn) return;
    last.endsTurn = true;
    this.#closedUpTo = this.#lastFilled;
    this.#turnsSinceEnd = 0;
  }

  /** Calls after the last answer are left out, since nothing counts back across them. */
  results(): Result[] {
    return this.#positions
      .slice(0, this.#lastFilled + 1)
      .flatMap(({ call, turn, results, afterCompaction }) => {
        const all: Draft[] = results.length > 0 ? results : [emptyResult(call, turn)];
        (all[0] as Draft).afterCompaction = afterCompaction;
        return all;
      });
  }
}

/**
 * The results in the order of their calls. Late ones go last, where they shift no pointer's count.
 */
export function inCallOrder(results: readonly Result[]): Result[] {
  return [...results.filter(({ isLate }) => !isLate), ...results.filter(({ isLate }) => isLate)];
}
