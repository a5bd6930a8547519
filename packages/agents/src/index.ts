export type { Agent, Invocation, Launch, ProxyStart } from "./agent.ts";
export { AGENTS, agentNamed, findAgent } from "./agents.ts";
export { type Installation, installPlugin, uninstallPlugin } from "./install/install.ts";
export { type AgentStatus, readStatus } from "./install/status.ts";
export { launchOf } from "./launch/launch.ts";
export { readCertificates } from "./launch/settings.ts";
export { parseUpstream } from "./launch/upstream.ts";
