export { compress, compressDetailed, type DetailedResult, expand } from "./compress.ts";
export { hasPathField } from "./json/file-text.ts";
export { MAX_INPUT_CHARS, MAX_JSON_DEPTH } from "./limits.ts";
export { isSameContent } from "./same-content.ts";
