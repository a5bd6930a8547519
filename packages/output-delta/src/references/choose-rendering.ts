import { estimateTokens } from "@headroom/core";
import type { Base, LineIndex } from "./line-index.ts";
import type { Matchable } from "./matchable.ts";
import { asDiff, asWhole, type Place, type Rendering, textOf, withPointers } from "./renderings.ts";

export interface Known {
  readonly index: LineIndex;
  /** Results that hold no reference, by their hash. */
  readonly wholes: ReadonlyMap<number, Base>;
}

/** What the frame costs, and ten tokens to spare. */
const MIN_GAIN = 40;
const ENOUGH_CHARS = 4000;

/** The best way to say `text` in terms of what is known, if any pays. */
export function chooseRendering(
  text: string,
  target: Matchable,
  { index, wholes }: Known,
  place: Place,
): Rendering | undefined {
  const same = wholes.get(target.hash);
  if (same?.passage.text === text) {
    const whole = asWhole(same, place);
    const body = textOf(whole);
    return pays(text.slice(0, body.length + ENOUGH_CHARS), estimateTokens(body))
      ? whole
      : undefined;
  }
  const pointers = withPointers(target, index, place);
  if (pointers.gain < MIN_GAIN) return undefined;

  const { base } = pointers.runs.reduce((left, right) =>
    right.length > left.length ? right : left,
  );
  const before = base.passage.text;
  const isRerun =
    base.entry.label === place.entry.label && wholes.get(base.matchable.hash) === base;
  const isClose =
    Math.abs(before.length - text.length) * 4 < text.length &&
    pointers.lines.length * 2 < target.lines.length;
  const diff = isRerun && isClose ? asDiff(text, target, base, place) : undefined;
  if (!diff) return pointers;
  const diffTokens = estimateTokens(textOf(diff));
  if (!pays(text, diffTokens)) return pointers;
  // A diff shows what changed, which is worth some tokens more than pointers around the new lines.
  return diffTokens <= estimateTokens(textOf(pointers)) * 1.5 + 120 ? diff : pointers;
}

function pays(text: string, sentTokens: number): boolean {
  return estimateTokens(text) * 0.9 - sentTokens >= MIN_GAIN;
}
