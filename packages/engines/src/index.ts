export {
  isPathField,
  isSameContent,
  MAX_INPUT_CHARS,
  MAX_INPUT_LINES,
  MAX_JSON_DEPTH,
  sizeLimitPassed,
} from "@headroom/core";
export { compress, compressDetailed, type DetailedResult, expand } from "./compress.ts";
export {
  type CallOptions,
  type CompressedCall,
  compressCall,
  type EngineStage,
  type StageReceipt,
} from "./compress-call.ts";
