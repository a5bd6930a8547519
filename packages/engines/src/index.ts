export {
  isSameContent,
  MAX_INPUT_CHARS,
  MAX_INPUT_LINES,
  MAX_JSON_DEPTH,
  MAX_JSON_VALUES,
} from "@headroom/core";
export type { CompressionResult, Elision, EngineContext, SentLine, Stage } from "@headroom/types";
export { compress, compressDetailed, type DetailedResult, expand } from "./compress.ts";
export { engines } from "./stage.ts";
