import type { Environment } from "@headroom/agents/config";
import type { Router } from "../proxy/relay.ts";

/** How the user asked for the agent to be started. */
export interface Launch {
  /** The arguments after the agent's own command. */
  readonly args: readonly string[];
  readonly env: Environment;
  readonly cwd: string;
  /** From `--upstream`. It comes before any base URL in the agent's settings. */
  readonly upstream: URL | undefined;
  /** Writes a private file that lasts as long as the agent runs, and returns its path. */
  writeFile(name: string, text: string): string;
}

/** How to put the proxy between an agent and its model. */
export interface Wiring {
  readonly route: Router;
  /** What to start the agent with, once the proxy listens. */
  connect(proxyUrl: string): { readonly args?: readonly string[]; readonly env?: Environment };
}

export interface Bypass {
  /** Why the agent's requests would not reach a proxy. */
  readonly bypass: string;
}

/** What `wrap` knows of one coding agent. It reads the agent's files and never writes them. */
export interface Host {
  wire(launch: Launch): Wiring | Bypass;
  /** Absent for a new conversation. */
  resumed(launch: Launch): Resumed | undefined;
}

export interface Resumed {
  /** When the conversation was last written to. Absent if it is not known which one it is. */
  readonly usedAt: number | undefined;
}

export function routeTo(upstream: URL): Router {
  return (request) => ({ upstream, path: request.url ?? "/" });
}
