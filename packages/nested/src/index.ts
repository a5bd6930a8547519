export {
  type Compress,
  compressNestedStrings,
  expandNestedStrings,
  MAX_STRING_DEPTH,
  MIN_NESTED_CHARS,
  type NestedResult,
} from "./nested-strings.ts";
