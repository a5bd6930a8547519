export { compressToolResult, type ToolResultOptions } from "./compress-tool-result.ts";
export { type RelayOptions, runRelay } from "./relay.ts";
