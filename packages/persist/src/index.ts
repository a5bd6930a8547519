export { HeadroomError } from "@headroom/core";
export type { ToolCall } from "@headroom/types";
export { savedIdOf } from "./frame.ts";
export { isRetrieval } from "./is-retrieval.ts";
export {
  buildPersistedOutputMessage,
  DEFAULT_MAX_RESULT_SIZE_CHARS,
  generatePreview,
  getToolResultsDir,
  persistToolResult,
  processToolResult,
} from "./persist-tool-result.ts";
export { type PreviewOptions, previewResult } from "./preview/preview.ts";
export { contentHash } from "./result-id.ts";
export { answerRetrieval, type RetrieveOutcome, retrieveResult } from "./retrieve/answer.ts";
export type { RetrieveArgs } from "./retrieve/arguments.ts";
export { type SearchArgs, type SearchedText, searchTexts } from "./retrieve/page.ts";
export {
  defineRetrieveTool,
  RECALL_TOOL_NAME,
  RETRIEVE_TOOL_NAME,
  type RetrieveTool,
  type RetrieveToolOptions,
  retrieveTool,
} from "./retrieve/tool.ts";
export { type PersistOptions, persist } from "./stage.ts";
export { defaultStore, type FileStoreOptions, fileStore } from "./stores/file-store.ts";
export { type MemoryStoreOptions, memoryStore } from "./stores/memory-store.ts";
export type { IoRedisClient, RedisClient } from "./stores/redis-connection.ts";
export { type RedisStoreOptions, redisStore } from "./stores/redis-store.ts";
export { holdsResult, loadResult, type ResultStore } from "./stores/result-store.ts";
export { type ScopedStore, scopedStore } from "./stores/scoped-store.ts";
export {
  type SentWhole,
  saveAndPreview,
  type Withheld,
  type WithholdOptions,
  withholdResult,
} from "./withhold.ts";
