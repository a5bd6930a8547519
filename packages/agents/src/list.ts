// The list of agents alone. The package's main entry also loads the plugins' code, which is large.
export type { Agent } from "./agent.ts";
export { AGENTS } from "./agents.ts";
export { parseUpstream } from "./launch/upstream.ts";
