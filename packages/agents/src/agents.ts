import { parse } from "node:path";
import { HeadroomError } from "@headroom/core";
import type { Agent } from "./agent.ts";
import { claude } from "./claude/agent.ts";
import { codex } from "./codex/agent.ts";
import { gemini } from "./gemini/agent.ts";
import { opencode } from "./opencode/agent.ts";
import { pi } from "./pi/agent.ts";

/** Every coding agent that Headroom knows. The commands and the report all go by this list. */
export const AGENTS: readonly Agent[] = [claude, opencode, pi, codex, gemini];

/**
 * The agent with this command. Throws if there is none.
 *
 * @example
 * agentNamed("claude").name; // "Claude Code"
 */
export function agentNamed(command: string): Agent {
  const agent = AGENTS.find((known) => known.command === command);
  if (agent) return agent;
  throw new HeadroomError(
    "INVALID_OPTIONS",
    `unknown agent "${command}"; use one of ${commands()}`,
  );
}

/**
 * The agent in a command line, and where its own arguments start. `named` is for a command that
 * does not say which agent it is.
 *
 * @example
 * findAgent(["npx", "@openai/codex", "exec"]); // { agent: codex, firstArgument: 2 }
 */
export function findAgent(
  argv: readonly string[],
  named?: string,
): { readonly agent: Agent; readonly firstArgument: number } {
  const candidates = named === undefined ? AGENTS : [agentNamed(named)];
  for (const [index, word] of argv.entries()) {
    // Bounded: it reads one word of the user's own command line.
    const unversioned = word.replace(/@[^/\\]*$/, "");
    const { name } = parse(unversioned);
    const agent = candidates.find(
      ({ command, packages }) => name === command || packages.includes(unversioned),
    );
    if (agent) return { agent, firstArgument: index + 1 };
  }
  if (named !== undefined) return { agent: agentNamed(named), firstArgument: 1 };
  throw new HeadroomError(
    "INVALID_OPTIONS",
    `wrap knows ${commands()}. If "${argv[0]}" is one of them, say which with --agent; for another program, use headroom proxy.`,
  );
}

function commands(): string {
  return AGENTS.map(({ command }) => command).join(", ");
}
