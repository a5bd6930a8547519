import {
  estimateTokens,
  FORMAT_VERSION,
  type Frame,
  fillNumbers,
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
  isReference,
  OPENING,
  SEEN,
  seenNote,
  standsAlone,
  THIS_CALL_RAN,
  withoutWords,
} from "./notation.ts";
import { MARKER, type Reference } from "./rendering.ts";
import { resolveBody } from "./resolve-body.ts";
import { hasSparseNumbers, SeenText } from "./seen-text.ts";

export interface Written extends Sent {
  readonly references: readonly Reference[];
}

const MIN_GAIN = 4;

/** `target` with references, or why there are none. Throws if they do not resolve to it. */
export function writeReferences(
  target: Described,
  frame: Frame | undefined,
  turn: Turn,
  known: ContextWindow,
): Written | string {
  const { text, lines } = target.seen;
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
    lines.some(({ gutter, content }) => isReference(content) || isReference(gutter + content))
  ) {
    return "it holds text that looks like a reference";
  }

  const notes = (!rendering.isWhole && frame?.notes) || [];
  const isSparse = hasSparseNumbers({ notes });
  const body = isSparse ? thinNumbers(rendering.lines) : rendering.lines;
  const news = rendering.phrases.filter((phrase) => !known.explanations.has(SEEN, phrase));
  const isAlone = standsAlone(rendering.phrases);
  const note = seenNote(text, isAlone ? news : [THIS_CALL_RAN, ...news]);
  const framed = writeFrame([...notes, note], body.join("\n"), turn.label);
  const headerCost = headerTokens(framed) - (frame ? headerTokens(text) : 0);
  if (framed.length >= text.length || rendering.gain - headerCost < MIN_GAIN) {
    return "a reference would not pay for its header";
  }
  const resolved = resolveBody(framed, (name) => known.ledger.find(name, turn.call));
  if (!resolved || withoutWords(resolved.text) !== withoutWords(text)) {
    const isInDoubt = isSparse && !(readsBack(body, rendering.lines) && isThinnedAsUsual(target));
    if (isInDoubt) return "a pointer would leave its line numbers in doubt";
    throw new Error("the references resolve to other text");
  }
  const { facts, references } = rendering;
  return {
    seen: new SeenText(framed),
    facts: [MARKER, ...facts],
    references,
    whole: isAlone ? text : undefined,
  };
}

function headerTokens(framed: string): number {
  return estimateTokens(framed.slice(0, framed.indexOf("\n")));
}

/** Other lines between two runs of numbers could be as many as the numbers that are missing. */
function readsBack(thinned: readonly string[], dense: readonly string[]): boolean {
  return fillNumbers(thinned).every((line, index) => line === dense[index]);
}

function isThinnedAsUsual({ seen }: Described): boolean {
  const dense = seen.lines.map(({ gutter, content }) => gutter + content);
  return thinNumbers(dense).join("\n") === seen.text;
}
