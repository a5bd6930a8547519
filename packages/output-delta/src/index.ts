export { computeDiff, type DiffResult, type Hunk } from "./diff/compute-diff.ts";
export { type DeltaDecision, shouldEmitDelta } from "./diff/should-emit-delta.ts";
export { applyDiff, renderDiff } from "./diff/unified-diff.ts";
export { MAX_HISTORY_CHARS } from "./references/context-window.ts";
export { History, type Reading, type ReferOptions, type Referred } from "./references/history.ts";
export type { Reference } from "./references/rendering.ts";
export { isOwnReference, type ResolveOptions, resolveReferences } from "./references/resolve.ts";
