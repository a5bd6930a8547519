import { setTimeout } from "node:timers/promises";
import { isatty } from "node:tty";
import type { Environment } from "@headroom/agents/config";
import { startChild } from "../child.ts";
import { say } from "../output.ts";

const READING_MS = 2500;

/** An agent is about to clear the screen, so a person gets time to read, and to press Ctrl-C. */
export async function warn(message: string): Promise<void> {
  say(`warning: ${message}`);
  if (isatty(0) && isatty(2)) await setTimeout(READING_MS);
}

/** Gives the agent the terminal, and resolves to its exit status. `env` is added to ours. */
export async function handOver(
  argv: readonly string[],
  env: Environment,
  onExit?: () => void,
): Promise<number> {
  // A terminal sends its keys' signals to the agent too, and a second Ctrl-C would end it.
  const fromKeys = ["SIGINT", "SIGQUIT"] as const;
  const hasTerminal = [0, 1, 2].some(isatty);
  if (hasTerminal) for (const signal of fromKeys) process.on(signal, () => {});
  const { child, status } = await startChild(
    argv,
    { stdio: "inherit", env: { ...process.env, ...env } },
    ["SIGTERM", "SIGHUP", ...(hasTerminal ? [] : fromKeys)],
  );
  await status;
  if (child) onExit?.();
  return status;
}
