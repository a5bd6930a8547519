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
  isOwnReference,
  MAX_HISTORY_CHARS,
  type Reference,
  renderDiff,
  shouldEmitDelta,
} from "@headroom/output-delta";
export {
  answerRetrieval,
  buildPersistedOutputMessage,
  contentHash,
  DEFAULT_MAX_RESULT_SIZE_CHARS,
  type FileStoreOptions,
  fileStore,
  generatePreview,
  getToolResultsDir,
  isRetrieval,
  type MemoryStoreOptions,
  memoryStore,
  type PreviewOptions,
  persistToolResult,
  previewResult,
  processToolResult,
  RECALL_TOOL_NAME,
  type RedisClient,
  type RedisStoreOptions,
  type ResultStore,
  type RetrieveArgs,
  type RetrieveOutcome,
  type RetrieveTool,
  redisStore,
  retrieveTool,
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
export {
  createLosslessHeadroom,
  type LosslessHeadroom,
  type LosslessOptions,
} from "./create-lossless.ts";
export { optionsSchema } from "./options-schema.ts";
export type { PlainSession } from "./plain-session.ts";
export type { ProcessOptions, ProcessResult, StageName, Step } from "./receipt.ts";
export type { RestoreOptions } from "./restore.ts";
export type { Session, SessionOptions } from "./session.ts";
export type { HeadroomOptions, ResultFigures } from "./settings.ts";
