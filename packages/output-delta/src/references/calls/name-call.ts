import type { CallName } from "../notation.ts";
import { type CallInput, spaced, wordsOf } from "./call-input.ts";
import type { Call, Ledger } from "./ledger.ts";
import { inReadingOrder, passagesOf, subjectOf } from "./passages.ts";
import { FEW_CALLS, fitsWith, type ToolCalls, type Traits } from "./tool-calls.ts";

const MAX_TRAITS = 4;

/** Another call that a name would fit so far. */
interface Rival {
  readonly input: CallInput;
}

/** A name that fits `base` and no other earlier call but its twins; none, if doubt would remain. */
export function nameCall(base: Call, current: Call, ledger: Ledger): CallName | undefined {
  if (base === current) return { tool: "", has: [], lacks: [], back: 0 };
  const calls = ledger.callsOf(base.tool);
  const traits = base.input.isData && !base.lacksStart ? traitsOf(base, current, calls) : undefined;
  if (!traits) return undefined;

  const twins = calls.twinsOf(base.input)!.calls;
  const count = twins.length - (twins.at(-1) === current ? 1 : 0);
  const isSameTool = current.tool === base.tool;
  const isRepeated = count > 1 || (isSameTool && current.input.equals(base.input));
  const order = isRepeated
    ? "last"
    : isSameTool && fitsWith(traits)(current)
      ? "earlier"
      : undefined;
  const { has, lacks } = traits;
  return { tool: base.tool, has, lacks, back: count - twins.lastIndexOf(base), order };
}

function traitsOf({ tool, input }: Call, current: Call, calls: ToolCalls): Traits | undefined {
  const subject = subjectOf(input);
  const has = subject !== undefined && input.has(spaced(subject)) ? [subject] : [];
  const lacks: string[] = [];
  const rivalsAmong = (others: readonly Rival[]): Rival[] =>
    others.filter(fitsWith({ has, lacks })).filter((other) => !other.input.equals(input));

  // This bounds the work of naming one call.
  const isRare = (passage: string): boolean => calls.candidates([passage]).length <= FEW_CALLS;
  if (calls.candidates(has).length > FEW_CALLS) {
    const rare = [...passagesOf(input)].find(isRare);
    if (rare === undefined) return undefined;
    has.push(rare);
  }
  let rivals = rivalsAmong(calls.candidates(has).filter((twins) => twins.calls[0] !== current));
  while (rivals.length > 0) {
    if (has.length + lacks.length === MAX_TRAITS) return undefined;
    const passage = ownPassage(input, rivals);
    const trait = passage ?? foreignWord(input, rivals);
    if (trait === undefined) return undefined;
    (passage === undefined ? lacks : has).push(trait);
    rivals = rivalsAmong(rivals);
  }
  // The present call is no earlier one, but a name reads better where it rules that out too.
  const isAlike = current.tool === tool && rivalsAmong([current]).length > 0;
  const passage = isAlike ? ownPassage(input, [current]) : undefined;
  return { has: inReadingOrder(passage === undefined ? has : [...has, passage], input), lacks };
}

/** The passage of `input` that most rivals lack, if any does. */
function ownPassage(input: CallInput, rivals: readonly Rival[]): string | undefined {
  return rulingOutMost(passagesOf(input), rivals, (words, rival) => !rival.has(words));
}

/** The word that most rivals have and `input` lacks. */
function foreignWord(input: CallInput, rivals: readonly Rival[]): string | undefined {
  function* words(): Generator<string> {
    for (const passage of passagesOf(rivals[0]!.input)) {
      yield* wordsOf(passage).filter((word) => !input.has(spaced(word)));
    }
  }
  return rulingOutMost(words(), rivals, (word, rival) => rival.has(word));
}

function rulingOutMost(
  traits: Iterable<string>,
  rivals: readonly Rival[],
  rulesOut: (words: string, rival: CallInput) => boolean,
): string | undefined {
  let best: { trait?: string; count: number } = { count: 0 };
  for (const trait of traits) {
    const words = spaced(trait);
    const count = rivals.filter(({ input }) => rulesOut(words, input)).length;
    if (count > best.count) best = { trait, count };
    if (count === rivals.length) break;
  }
  return best.trait;
}
