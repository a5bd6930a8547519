export { AGENTS, type Agent } from "./install/agents.ts";
export { type Installation, installPlugin, uninstallPlugin } from "./install/install.ts";
export { type AgentStatus, readStatus } from "./install/status.ts";
