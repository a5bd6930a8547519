export type { Reference, SentLine, Stage, ToolCall } from "@headroom/types";
export { computeDiff, type DiffResult, type Hunk } from "./diff/compute-diff.ts";
export { type DeltaDecision, shouldEmitDelta } from "./diff/should-emit-delta.ts";
export { applyDiff, renderDiff } from "./diff/unified-diff.ts";
export { History, type ReferOptions, type Referred } from "./references/history.ts";
export { isOwnReference } from "./references/read/resolve.ts";
export { type ResolveOptions, resolveReferences } from "./references/restorer.ts";
export { MAX_HISTORY_CHARS } from "./references/window/window-memory.ts";
export { outputDelta } from "./stage.ts";
