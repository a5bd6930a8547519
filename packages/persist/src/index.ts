export { resemblesPreview, savedIdOf } from "./frame.ts";
export { isRetrieval, isRetrievalFrom } from "./is-retrieval.ts";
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
export { answerRetrieval, type RetrieveOutcome } from "./retrieve/answer.ts";
export type { RetrieveArgs } from "./retrieve/query.ts";
export { retrieveResult } from "./retrieve/retrieve-result.ts";
export {
  RECALL_TOOL_NAME,
  RETRIEVE_TOOL_NAME,
  type RetrieveTool,
  retrieveTool,
} from "./retrieve/tool.ts";
export { defaultStore, type FileStoreOptions, fileStore } from "./stores/file-store.ts";
export { type MemoryStoreOptions, memoryStore } from "./stores/memory-store.ts";
export type { IoRedisClient, RedisClient } from "./stores/redis-connection.ts";
export { type RedisStoreOptions, redisStore } from "./stores/redis-store.ts";
export { holdsResult, loadResult, type ResultStore } from "./stores/result-store.ts";
export { type Withheld, type WithholdOptions, withholdResult } from "./withhold.ts";
