import type { CallName } from "../notation.ts";
import { type CallInput, wordsOf } from "./call-input.ts";
import type { Call, Ledger } from "./ledger.ts";
import { inReadingOrder, passagesOf, subjectOf } from "./passages.ts";
import { fits, type ToolCalls, type Traits } from "./tool-calls.ts";

const LENGTH_KEY = /^(?:limit|count|length)\b/;
const MAX_TRAITS = 4;
/** This bounds the work of naming one call. */
const MAX_RIVALS = 100;

/** A name that fits `base` and no other earlier call but its twins; none, if doubt would remain. */
export function nameCall(base: Call, current: Call, ledger: Ledger): CallName | undefined {
  if (base === current) return { tool: "", has: [], lacks: [], back: 0 };
  const calls = ledger.callsOf(base.tool);
  const sameTool = current.tool === base.tool ? current.input : undefined;
  const traits = base.input.isData ? traitsOf(base, current, calls) : undefined;
  if (!traits) return undefined;

  const twins = calls.twinsOf(base.input)!.calls;
  const count = twins.length - (twins.at(-1) === current ? 1 : 0);
  const name = { tool: base.tool, ...traits, back: count - twins.lastIndexOf(base) };
  if (count > 1 || sameTool?.identity === base.input.identity) return { ...name, order: "last" };
  return sameTool && fits(sameTool, traits) ? { ...name, order: "earlier" } : name;
}

function traitsOf(base: Call, current: Call, calls: ToolCalls): Traits | undefined {
  const { input } = base;
  const subject = subjectOf(input);
  const has = subject !== undefined && input.has(wordsOf(subject)) ? [subject] : [];
  const lacks: string[] = [];
  const isRival = (other: CallInput): boolean =>
    other.identity !== input.identity && fits(other, { has, lacks });

  if (calls.candidates(has).length > MAX_RIVALS) {
    const rarest = best(passagesOf(input), (passage) => -calls.candidates([passage]).length);
    if (rarest === undefined || calls.candidates([rarest]).length > MAX_RIVALS) return undefined;
    has.push(rarest);
  }
  const earlier = calls.candidates(has).filter((twins) => twins.calls[0] !== current);
  let rivals = earlier.map((twins) => twins.input).filter(isRival);
  while (rivals.length > 0) {
    if (has.length + lacks.length === MAX_TRAITS) return undefined;
    const passage = ownPassage(input, rivals);
    const trait = passage ?? foreignWord(input, rivals);
    if (trait === undefined) return undefined;
    (passage === undefined ? lacks : has).push(trait);
    rivals = rivals.filter(isRival);
  }
  // The present call is no earlier one, but a name reads better where it rules that out too.
  const isAlike = current.tool === base.tool && isRival(current.input);
  const passage = isAlike ? ownPassage(input, [current.input]) : undefined;
  return { has: inReadingOrder(passage === undefined ? has : [...has, passage], input), lacks };
}

/** The passage of `input` that most rivals lack, if any does. */
function ownPassage(input: CallInput, rivals: readonly CallInput[]): string | undefined {
  const ruledOut = (passage: string): number => {
    const words = wordsOf(passage);
    return rivals.filter((other) => !other.has(words)).length;
  };
  // A place in a file says more than a length, though both may rule out the same calls.
  const passage = best(
    passagesOf(input),
    (own) => ruledOut(own) - (LENGTH_KEY.test(own) ? 0.5 : 0),
  );
  return passage !== undefined && ruledOut(passage) > 0 ? passage : undefined;
}

/** The word that most rivals have and `input` lacks. */
function foreignWord(input: CallInput, rivals: readonly CallInput[]): string | undefined {
  const words = passagesOf(rivals[0]!).flatMap(wordsOf);
  return best(
    words.filter((word) => !input.words.has(word)),
    (word) => rivals.filter((other) => other.words.has(word)).length,
  );
}

/** The first with the highest score. */
function best(options: readonly string[], scoreOf: (option: string) => number): string | undefined {
  const scores = options.map(scoreOf);
  return options[scores.indexOf(Math.max(...scores))];
}
