import type { Call, Turn } from "./calls/ledger.ts";
import type { Base, LineFacts } from "./line-index.ts";
import type { CallName } from "./notation.ts";

/** Where one pointer in a sent text leads. Lines are 1-based and count the text as it was sent. */
export interface Reference {
  /** The line of this result that holds the pointer. */
  readonly line: number;
  /** The call it points into: 0 for this one, 1 for the one before, and so on. Each part counts. */
  readonly callsBack: number;
  readonly source: "output" | "input";
  /** The dotted path of the string in the input. */
  readonly field?: string;
  readonly from: number;
  readonly to: number;
}

/** One way to say a result in terms of earlier ones: the body of its frame. */
export interface Rendering {
  readonly lines: readonly string[];
  readonly facts: readonly LineFacts[];
  readonly references: readonly Reference[];
  /** What the model needs to have been told to read it. */
  readonly phrases: readonly string[];
  /** A floor on the tokens saved, the header aside. */
  readonly gain: number;
  /** It stands for an earlier result with its header, so it needs none of the engines' notes. */
  readonly isWhole?: true;
}

/** The result that is being written. */
export interface Present {
  readonly turn: Turn;
  /** 1 if its text has a header, which is no part of the body; else 0. */
  readonly bodyStart: number;
  nameOf(call: Call): CallName | undefined;
}

export const MARKER: LineFacts = { role: "marker", hangsOn: "" };
/** Leaves room for the estimate to be too high. */
export const ESTIMATE_TRUSTED = 0.9;
/** The header comes before the body. */
const FIRST_BODY_LINE = 2;

export function referenceTo(
  { turn, field }: Base,
  present: Present,
  bodyIndex: number,
  [from, to]: [number, number],
): Reference {
  const [line, callsBack] = [bodyIndex + FIRST_BODY_LINE, present.turn.serial - turn.serial];
  return field === undefined
    ? { line, callsBack, source: "output", from, to }
    : { line, callsBack, source: "input", field, from, to };
}
