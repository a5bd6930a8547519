import { parse } from "node:path";
import { HeadroomError } from "@headroom/core";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";
import { pi } from "./pi.ts";

export const HOSTS = { claude, codex, opencode, pi, gemini };

export type AgentName = keyof typeof HOSTS;

const PACKAGES: Record<string, AgentName> = {
  "claude-code": "claude",
  "opencode-ai": "opencode",
  "pi-coding-agent": "pi",
  "gemini-cli": "gemini",
};

/** The agent in a command line, and where its own arguments start: `npx @openai/codex exec`. */
export function findAgent(
  argv: readonly string[],
  named: AgentName | undefined,
): { readonly agent: AgentName; readonly firstArgument: number } {
  for (const [index, word] of argv.entries()) {
    // Bounded: it reads one word of the user's own command line.
    const { name } = parse(word.replace(/@[^/\\]*$/, ""));
    const agent = [name, PACKAGES[name]].find(isAgent);
    if (agent && agent === (named ?? agent)) return { agent, firstArgument: index + 1 };
  }
  if (named) return { agent: named, firstArgument: 1 };
  throw new HeadroomError(
    "INVALID_OPTIONS",
    `wrap knows ${Object.keys(HOSTS).join(", ")}. If "${argv[0]}" is one of them, say which with --agent; for another program, use headroom proxy.`,
  );
}

function isAgent(name: unknown): name is AgentName {
  return typeof name === "string" && Object.hasOwn(HOSTS, name);
}
