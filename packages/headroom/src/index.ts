export {
  checkValue,
  estimateTokens,
  HeadroomError,
  type HeadroomErrorCode,
  messageOf,
} from "@headroom/core";
export {
  compress,
  expand,
  isSameContent,
  MAX_INPUT_CHARS,
  MAX_INPUT_LINES,
  MAX_JSON_DEPTH,
} from "@headroom/engines";
export {
  type Compress,
  compressNestedStrings,
  expandNestedStrings,
  MAX_STRING_DEPTH,
  MIN_NESTED_CHARS,
  type NestedResult,
} from "@headroom/nested";
export {
  applyDiff,
  computeDiff,
  type DeltaDecision,
  type DiffResult,
  type Hunk,
  MAX_HISTORY_CHARS,
  type Reference,
  renderDiff,
  shouldEmitDelta,
} from "@headroom/output-delta";
export {
  buildPersistedOutputMessage,
  DEFAULT_MAX_RESULT_SIZE_CHARS,
  type FileStoreOptions,
  fileStore,
  generatePreview,
  getToolResultsDir,
  type MemoryStoreOptions,
  memoryStore,
  persistToolResult,
  processToolResult,
  type RedisClient,
  type RedisStoreOptions,
  type ResultStore,
  type RetrieveArgs,
  redisStore,
  savedIdOf,
} from "@headroom/persist";
export {
  liftTextPart,
  restoreTextPart,
  restoreTextPartJson,
  TEXT_PART_KEY,
  type TextPartNote,
  type TextParts,
} from "@headroom/text-part";
export type { CompressionResult, Elision, EngineContext, ToolCall } from "@headroom/types";
export { createHeadroom, type Headroom } from "./create-headroom.ts";
export { type HeadroomOptions, optionsSchema } from "./options.ts";
export type { ProcessOptions, ProcessResult, StageName, Step } from "./receipt.ts";
export type { RetrieveOutcome, RetrieveTool } from "./retrieval.ts";
export type { Session } from "./session.ts";
