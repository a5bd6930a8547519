import type { CallName, Traits } from "../notation.ts";
import { type CallInput, spaced, wordsOf } from "./call-input.ts";
import type { Call, Ledger } from "./ledger.ts";
import { inReadingOrder, passagesOf, subjectsOf } from "./passages.ts";
import { FEW_CALLS, fitsWith, type ToolCalls } from "./tool-calls.ts";

const MAX_TRAITS = 6;

/** Another call that a name would fit so far. */
interface Rival {
  readonly input: CallInput;
}

/**
 * How a pointer names the call `base`: by traits that no other earlier call has, except calls that
 * did the same. Gives `undefined` if there is no such name.
 */
export function nameCall(base: Call, current: Call, ledger: Ledger): CallName | undefined {
  if (base === current) return { tool: "", has: [], lacks: [], back: 0 };
  const calls = ledger.callsOf(base.tool);
  const traits = base.input.isData && !base.lacksStart ? traitsOf(base, current, calls) : undefined;
  if (!traits) return undefined;

  // Calls that did the same are told apart by counting back.
  const fits = fitsWith(traits);
  let count = 0;
  let back = 0;
  for (const twins of calls.candidates(traits.has).filter(fits)) {
    const earlier = twins.calls.length - (twins.calls.at(-1) === current ? 1 : 0);
    count += earlier;
    back += earlier - 1 - twins.calls.findLastIndex(({ serial }) => serial < base.serial);
  }
  const isAlike = current.tool === base.tool && fits(current);
  const isRepeated =
    count > 1 || (isAlike && current.input.essentialsKey === base.input.essentialsKey);
  const order = isRepeated ? "last" : isAlike ? "earlier" : undefined;
  return { tool: base.tool, ...traits, back, order };
}

function traitsOf(
  { tool, input }: Call,
  current: Call,
  calls: ToolCalls<Call>,
): Traits | undefined {
  const has = subjectsOf(input);
  const lacks: string[] = [];
  const rivalsAmong = (others: readonly Rival[]): Rival[] =>
    others
      .filter(fitsWith({ has, lacks }))
      .filter((other) => other.input.essentialsKey !== input.essentialsKey);

  // This bounds the work of naming one call.
  const isRare = (passage: string): boolean => calls.candidates([passage]).length <= FEW_CALLS;
  if (calls.candidates(has).length > FEW_CALLS) {
    const rare = [...passagesOf(input)].find(isRare);
    if (rare === undefined) return undefined;
    has.push(rare);
  }
  let rivals = rivalsAmong(calls.candidates(has).filter((twins) => twins.calls[0] !== current));
  while (rivals.length > 0) {
    if (has.length + lacks.length >= MAX_TRAITS) return undefined;
    const passage = ownPassage(input, rivals);
    const trait = passage ?? foreignWord(input, rivals);
    if (trait === undefined) return undefined;
    (passage === undefined ? lacks : has).push(trait);
    rivals = rivalsAmong(rivals);
  }
  // A name never means the current call, but it is clearer if it does not fit that call either.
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
