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
export { RETRIEVE_TOOL_NAME, type RetrieveArgs } from "./retrieve/query.ts";
export { retrieveResult } from "./retrieve/retrieve-result.ts";
export { type FileStoreOptions, fileStore } from "./stores/file-store.ts";
export { type MemoryStoreOptions, memoryStore } from "./stores/memory-store.ts";
export { type RedisClient, type RedisStoreOptions, redisStore } from "./stores/redis-store.ts";
export { loadResult, type ResultStore } from "./stores/result-store.ts";
export { type Withheld, type WithholdOptions, withholdResult } from "./withhold.ts";
