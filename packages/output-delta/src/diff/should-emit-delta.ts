import { isClearSaving } from "@headroom/core";
import { computeDiff } from "./compute-diff.ts";
import { applyDiff, renderDiff } from "./unified-diff.ts";

export interface DeltaDecision {
  emit: boolean;
  body?: string;
  added: number;
  removed: number;
  hunkCount: number;
  reason?: string;
}

/** A diff is harder to read than the text, so it must be at most this share of it. */
const MAX_SHARE = 0.5;

/**
 * Whether to send a diff against `previous` in place of `next`. It says yes only if the diff is
 * much smaller and gives `next` back.
 *
 * @example
 * const { body = next } = shouldEmitDelta(previous, next); // the diff, or else the text
 */
export function shouldEmitDelta(previous: string, next: string): DeltaDecision {
  const diff = computeDiff(previous, next);
  const counts = {
    added: diff?.added ?? 0,
    removed: diff?.removed ?? 0,
    hunkCount: diff?.hunks.length ?? 0,
  };
  const no = (reason: string): DeltaDecision => ({ emit: false, ...counts, reason });
  if (!diff) return no("the diff would take too much work");
  if (diff.identical) return no("the texts are identical");

  const body = renderDiff(diff);
  if (body.length > next.length * MAX_SHARE || !isClearSaving(next, body)) {
    return no("the diff is not decisively smaller than the text");
  }
  if (!body.isWellFormed() && next.isWellFormed()) {
    return no("the removed lines are not well-formed Unicode");
  }
  if (applyDiff(previous, body) !== next) return no("the diff does not give the text back");
  return { emit: true, body, ...counts };
}
