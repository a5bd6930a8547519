export { computeDiff, type DiffResult, type Hunk } from "./diff/compute-diff.ts";
export { type DeltaDecision, shouldEmitDelta } from "./diff/should-emit-delta.ts";
export { applyDiff, renderDiff } from "./diff/unified-diff.ts";
export {
  History,
  MAX_HISTORY_CHARS,
  type ReferOptions,
  type Referred,
} from "./references/history.ts";
export type { Reference } from "./references/renderings.ts";
export { isOwnReference, resolveReferences } from "./references/resolve.ts";
