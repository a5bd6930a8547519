import type { Reference } from "@headroom/types";
import type { Call, LedgerEntry } from "../calls/ledger.ts";
import type { CallName } from "../notation.ts";
import type { Base, TextWithFacts } from "../window/line-index.ts";

/** One way to say a result in terms of earlier ones: the body of its frame. */
export interface Rendering {
  readonly lines: readonly string[];
  readonly references: readonly Reference[];
  /** The explanations that the model needs to read these lines. */
  readonly phrases: readonly string[];
  /** A floor on the tokens saved, the header aside. */
  readonly gain: number;
  /** It stands for an earlier result with its header, so it needs none of the engines' notes. */
  readonly isWhole?: true;
}

/** The result that is being written. */
export interface Writing {
  readonly entry: LedgerEntry;
  /** 1 if its text has a header, which is no part of the body; else 0. */
  readonly bodyStart: number;
  nameOf(call: Call): CallName | undefined;
}

/** Only this share of an estimated saving is counted, in case the estimate is too high. */
export const ESTIMATE_TRUSTED = 0.9;
/** The header comes before the body. */
const FIRST_BODY_LINE = 2;

export function referenceTo(
  { entry, field }: Base,
  writing: Writing,
  bodyIndex: number,
  [from, to]: [number, number],
): Reference {
  const [line, callsBack] = [bodyIndex + FIRST_BODY_LINE, writing.entry.serial - entry.serial];
  return field === undefined
    ? { line, callsBack, source: "output", from, to }
    : { line, callsBack, source: "input", field, from, to };
}

/** Where the definitions at the top of a text end. A host's lines may stand among them. */
export function dataStart({ facts }: TextWithFacts, bodyStart: number): number {
  return facts.findIndex(
    ({ role, declares }, at) => at >= bodyStart && role !== "notice" && !declares,
  );
}
