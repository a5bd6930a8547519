export type { CompressionResult, Elision, EngineContext, Stage } from "@headroom/types";
export {
  type Compress,
  compressNestedStrings,
  expandNestedStrings,
  MAX_STRING_DEPTH,
  MIN_NESTED_CHARS,
  type NestedResult,
} from "./nested-strings.ts";
export { type NestedOptions, nested } from "./stage.ts";
