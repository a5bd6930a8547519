export {
  checkValue,
  estimateTokens,
  HeadroomError,
  type HeadroomErrorCode,
  messageOf,
} from "@headroom/core";
export {
  compress,
  engines,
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
  type NestedOptions,
  type NestedResult,
  nested,
} from "@headroom/nested";
export {
  applyDiff,
  computeDiff,
  type DeltaDecision,
  type DiffResult,
  type Hunk,
  isOwnReference,
  MAX_HISTORY_CHARS,
  outputDelta,
  renderDiff,
  shouldEmitDelta,
} from "@headroom/output-delta";
export {
  answerRetrieval,
  buildPersistedOutputMessage,
  contentHash,
  DEFAULT_MAX_RESULT_SIZE_CHARS,
  defineRetrieveTool,
  type FileStoreOptions,
  fileStore,
  generatePreview,
  getToolResultsDir,
  isRetrieval,
  type MemoryStoreOptions,
  memoryStore,
  type PreviewOptions,
  persist,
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
  type SearchedText,
  saveAndPreview,
  savedIdOf,
  scopedStore,
  searchTexts,
} from "@headroom/persist";
export {
  liftTextPart,
  restoreTextPart,
  restoreTextPartJson,
  TEXT_PART_KEY,
  type TextPartNote,
  type TextParts,
  textPart,
} from "@headroom/text-part";
export type {
  CompressionResult,
  Draft,
  Elision,
  EngineContext,
  Outcome,
  Reference,
  Stage,
  ToolCall,
} from "@headroom/types";
export { type Redact, redactedOutput } from "./calls.ts";
export { createHeadroom, type Headroom } from "./create-headroom.ts";
export { defaultStages } from "./default-stages.ts";
export type { PlannedCall } from "./guard.ts";
export type { HeadroomOptions } from "./options.ts";
export { optionsSchema } from "./options-schema.ts";
export type { ProcessOptions, ProcessResult, ResultFigures, StageName, Step } from "./receipt.ts";
export type { RestoreOptions } from "./restore.ts";
export type { Session, SessionOptions, Survivors } from "./session.ts";
