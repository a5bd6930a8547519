export { compress, compressDetailed, type DetailedResult, expand } from "./compress.ts";
export {
  type CallOptions,
  type CompressedCall,
  compressCall,
  type EngineStage,
  type StageReceipt,
} from "./compress-call.ts";
export { isPathField } from "./json/file-text.ts";
export { MAX_INPUT_CHARS, MAX_INPUT_LINES, MAX_JSON_DEPTH, sizeLimitPassed } from "./limits.ts";
export { isSameContent } from "./same-content.ts";
