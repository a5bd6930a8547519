import type { ToolCall } from "@headroom/types";
import { Bases } from "./bases.ts";
import { Ledger, type Turn } from "./calls/ledger.ts";
import { CONTENT } from "./describe-lines.ts";
import { Explanations } from "./explanations.ts";
import type { Base, LineFacts } from "./line-index.ts";
import { SeenText } from "./seen-text.ts";

/** Past this many characters, a history forgets its older half. */
export const MAX_HISTORY_CHARS = 8_000_000;
const MIN_INPUT_BASE_CHARS = 80;
const MAX_INPUT_BASE_CHARS = 1_000_000;
/** What the objects around a turn and a line take up. */
const TURN_CHARS = 200;
const LINE_CHARS = 16;

/** A result as it went to the model. Without `facts`, nothing may point at it. */
export interface Sent {
  readonly seen: SeenText;
  readonly facts?: readonly LineFacts[];
  /** What it resolves to, where it leans on no other text. */
  readonly whole?: SeenText | undefined;
}

interface Remembered {
  readonly turn: Turn;
  readonly inputs: readonly Base[];
  sent: Sent;
  chars: number;
}

const NOTHING: Sent = { seen: new SeenText("") };

/** What the model has, within a bound on memory: its calls, their lines, and explanations. */
export class ContextWindow {
  ledger = new Ledger();
  bases = new Bases();
  explanations = new Explanations();
  #remembered: Remembered[] = [];
  #chars = 0;
  /** The latest turn stays apart until more is asked, since its result may yet be withdrawn. */
  #pending: Remembered | undefined;

  get chars(): number {
    return this.#chars + (this.#pending?.chars ?? 0);
  }

  /** Itself, with the latest result counted. */
  known(): this {
    const latest = this.#pending;
    if (!latest) return this;
    const { turn, sent } = latest;
    this.#pending = undefined;
    turn.output = sent.seen;
    turn.call.outputs.push(sent.seen);
    latest.chars += (sent.facts?.length ?? 0) * LINE_CHARS;
    this.#remember(latest);
    if (this.#chars > MAX_HISTORY_CHARS) this.#forgetOlderHalf();
    return this;
  }

  open(given: ToolCall): Turn {
    const turn = this.known().ledger.next(given);
    const { call, serial } = turn;
    const inputs = call.serial === serial ? inputBases(turn) : [];
    for (const base of inputs) this.bases.add(base);
    const inputLines = inputs.reduce((sum, { facts }) => sum + facts.length, 0);
    // A line cut from the output keeps all of it in memory, however little was sent.
    const chars =
      TURN_CHARS + given.output.length + call.input.json.length + inputLines * LINE_CHARS;
    this.#pending = { turn, inputs, sent: NOTHING, chars };
    return turn;
  }

  /** Notes what the latest turn sends. */
  send(sent: Sent): void {
    if (this.#pending) this.#pending.sent = sent;
  }

  #remember(remembered: Remembered): void {
    const { turn, sent, chars } = remembered;
    const { seen, facts, whole } = sent;
    this.ledger.add(turn);
    if (facts) this.bases.add({ turn, field: undefined, seen, facts }, whole);
    this.explanations.addFrom(seen.frame);
    this.#remembered.push(remembered);
    this.#chars += chars;
  }

  #forgetOlderHalf(): void {
    const all = this.#remembered;
    let dropped = 0;
    while (this.#chars > MAX_HISTORY_CHARS / 2) this.#chars -= all[dropped++]!.chars;
    this.ledger = new Ledger(all.at(-1)!.turn.serial + 1);
    this.bases = new Bases();
    this.explanations = new Explanations();
    this.#remembered = [];
    this.#chars = 0;
    for (const kept of all.slice(dropped)) {
      for (const base of kept.inputs) this.bases.add(base);
      this.#remember(kept);
    }
  }
}

function inputBases(turn: Turn): Base[] {
  const bases: Base[] = [];
  for (const [field, seen] of turn.call.inputTexts) {
    const { length } = seen.text;
    if (length < MIN_INPUT_BASE_CHARS || length > MAX_INPUT_BASE_CHARS) continue;
    bases.push({ turn, field, seen, facts: seen.lines.map(() => CONTENT) });
  }
  return bases;
}
