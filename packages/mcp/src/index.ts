export { compressToolResult, type ToolResultOptions } from "./compress-tool-result.ts";
export { agentFor } from "./http/proxy-agent.ts";
export { type RelayOptions, runRelay } from "./relay.ts";
