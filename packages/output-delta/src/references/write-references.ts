import {
  estimateTokens,
  FORMAT_VERSION,
  readNumbered,
  thinNumbers,
  writeFrame,
} from "@headroom/core";
import type { Call, Turn } from "./calls/ledger.ts";
import { nameCall } from "./calls/name-call.ts";
import { chooseRendering } from "./choose-rendering.ts";
import type { ContextWindow, Sent } from "./context-window.ts";
import type { Described } from "./line-index.ts";
import {
  type CallName,
  isSameResult,
  OPENING,
  SEEN,
  seenNote,
  standsAlone,
  THIS_CALL_RAN,
} from "./notation.ts";
import { readReference } from "./read-reference.ts";
import { MARKER, type Reference, type Rendering } from "./rendering.ts";
import { resolveBody } from "./resolve-body.ts";
import { hasSparseNumbers, isNumbered, SeenText, withGutter } from "./seen-text.ts";

export interface Written extends Sent {
  readonly references: readonly Reference[];
}

const MIN_GAIN = 4;
const IN_DOUBT = "a pointer would leave its line numbers in doubt";

/** `target` with references, or why there are none. Throws if they do not resolve to it. */
export function writeReferences(
  target: Described,
  turn: Turn,
  known: ContextWindow,
): Written | string {
  const { text, lines, frame } = target.seen;
  if (frame && (frame.version !== FORMAT_VERSION || frame.notes.length === 0)) {
    return "it is in another format";
  }
  const names = new Map<Call, CallName | undefined>();
  const nameOf = (call: Call): CallName | undefined => {
    if (!names.has(call)) names.set(call, nameCall(call, turn.call, known.ledger));
    return names.get(call);
  };
  const rendering = chooseRendering(target, known.bases, {
    turn,
    bodyStart: frame ? 1 : 0,
    nameOf,
  });
  if (!rendering) return "too little of it was sent before";
  if (
    text.includes(OPENING) &&
    lines.some((line) => readReference(line.content) ?? readReference(withGutter(line)))
  ) {
    return "it holds text that looks like a reference";
  }

  const notes = (!rendering.isWhole && frame?.notes) || [];
  const news = rendering.phrases.filter((phrase) => !known.explanations.has(SEEN, phrase));
  const isAlone = standsAlone(rendering.phrases);
  const note = seenNote(target.seen, isAlone ? news : [THIS_CALL_RAN, ...news]);
  const framed = writeFrame([...notes, note], rendering.lines.join("\n"), turn.label);
  const headerCost = headerTokens(framed) - (frame ? headerTokens(text) : 0);
  if (framed.length >= text.length || rendering.gain - headerCost < MIN_GAIN) {
    return "a reference would not pay for its header";
  }
  const seen = new SeenText(framed);
  const isSparse = hasSparseNumbers({ notes });
  if (isSparse && !keepsItsNumbers(target, seen, rendering)) return IN_DOUBT;
  const resolved = resolveBody(seen, (name) => known.ledger.find(name, turn.call));
  if (!resolved || !isSameResult(new SeenText(resolved.text), target.seen)) {
    if (isSparse && !isThinnedAsUsual(target.seen)) return IN_DOUBT;
    throw new Error("the references resolve to other text");
  }
  const { facts, references } = rendering;
  return {
    seen,
    facts: [MARKER, ...facts],
    references,
    whole: isAlone ? target.seen : undefined,
  };
}

function headerTokens(framed: string): number {
  return estimateTokens(framed.slice(0, framed.indexOf("\n")));
}

/** Other lines between two runs of numbers could be as many as the numbers that are missing. */
function keepsItsNumbers(target: Described, sent: SeenText, { references }: Rendering): boolean {
  const numbered = ({ lines }: SeenText): number => lines.filter(isNumbered).length;
  const pointedAt = references.reduce((sum, { line }) => {
    const range = readNumbered(sent.lines[line - 1]!.text);
    return sum + (range?.last === undefined ? 0 : range.last - range.first + 1);
  }, 0);
  return numbered(sent) + pointedAt === numbered(target.seen);
}

/** The same may have happened to the text already, through another engine's markers. */
function isThinnedAsUsual({ lines, text }: SeenText): boolean {
  return thinNumbers(lines.map(withGutter)).join("\n") === text;
}
