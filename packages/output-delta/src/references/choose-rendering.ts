import { estimateTokens } from "@headroom/core";
import { asDiff } from "./as-diff.ts";
import { asWhole } from "./as-whole.ts";
import type { Bases } from "./bases.ts";
import type { Described } from "./line-index.ts";
import type { Present, Rendering } from "./rendering.ts";
import { withPointers } from "./with-pointers.ts";

/** A diff shows what went as well as what came, which is worth some tokens more than pointers. */
const DIFF_ALLOWANCE = { share: 1.2, tokensForEachPointer: 45 };

/** The best way to say `target` in terms of what the model has, if there is one. */
export function chooseRendering(
  target: Described,
  bases: Bases,
  present: Present,
): Rendering | undefined {
  const { text } = target.seen;
  const same = bases.wholeLike(target.seen);
  const whole = same && asWhole(target, same, present);
  if (whole) return whole;

  const pointers = withPointers(target, bases.index, present);
  if (!pointers) return undefined;
  const base = pointers.mainBase;
  const isCloseRerun =
    base.field === undefined &&
    base.turn.label === present.turn.label &&
    Math.abs(base.seen.text.length - text.length) * 4 < text.length &&
    pointers.lines.length * 2 < target.facts.length &&
    bases.wholeLike(base.seen) === base;
  const diff = isCloseRerun ? asDiff(target, base, present) : undefined;
  if (!diff) return pointers;
  const allowed =
    tokensOf(pointers) * DIFF_ALLOWANCE.share +
    DIFF_ALLOWANCE.tokensForEachPointer * pointers.references.length;
  return tokensOf(diff) <= allowed ? diff : pointers;
}

function tokensOf({ lines }: Rendering): number {
  return estimateTokens(lines.join("\n"));
}
