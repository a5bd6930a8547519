import {
  estimateTokens,
  FORMAT_VERSION,
  fillNumbers,
  readFrame,
  thinNumbers,
  writeFrame,
} from "@headroom/core";
import type { Call, Turn } from "./calls/ledger.ts";
import { nameCall } from "./calls/name-call.ts";
import { chooseRendering } from "./choose-rendering.ts";
import type { ContextWindow } from "./context-window.ts";
import type { Described } from "./line-index.ts";
import { type CallName, isReference, SEEN, seenNote, withoutWords } from "./notation.ts";
import { MARKER, type Reference } from "./rendering.ts";
import { resolve } from "./resolve.ts";
import { hasSparseNumbers, SeenText } from "./seen-text.ts";

export interface Written extends Described {
  readonly references: readonly Reference[];
}

const MIN_GAIN = 8;

/** `target` with references, or why there are none. Throws if they do not resolve to it. */
export function writeReferences(
  target: Described,
  turn: Turn,
  known: ContextWindow,
): Written | string {
  const { text, lines } = target.seen;
  const frame = readFrame(text);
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
  if (lines.some(({ gutter, content }) => isReference(content) || isReference(gutter + content))) {
    return "it holds text that looks like a reference";
  }

  const notes = (!rendering.isWhole && frame?.notes) || [];
  const isSparse = hasSparseNumbers({ notes });
  const body = isSparse ? thinNumbers(rendering.lines) : rendering.lines;
  if (isSparse && !(readsBack(body, rendering.lines) && isThinnedAsUsual(target))) {
    return "a pointer would leave its line numbers in doubt";
  }
  const news = rendering.phrases.filter((phrase) => !known.explanations.has(SEEN, phrase));
  const framed = writeFrame([...notes, seenNote(text, news)], body.join("\n"), turn.label);
  const headerCost = headerTokens(framed) - (frame ? headerTokens(text) : 0);
  if (framed.length >= text.length || rendering.gain - headerCost < MIN_GAIN) {
    return "a reference would not pay for its header";
  }
  if (withoutWords(resolve(framed, turn, known.ledger).text) !== withoutWords(text)) {
    throw new Error("the references resolve to other text");
  }
  const { facts, references } = rendering;
  return { seen: new SeenText(framed), facts: [MARKER, ...facts], references };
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
