import type { ChildProcess, SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { causeOf } from "@headroom/core";
import spawn from "cross-spawn";
import { say } from "./output.ts";

export interface Child {
  /** Absent if the command could not start, which has then been said. */
  readonly child?: ChildProcess;
  /** The status that a shell would give, once the command has ended. */
  readonly status: Promise<number>;
}

/** Starts a command with no shell, and passes these signals on to it for as long as it runs. */
export async function startChild(
  [program = "", ...args]: readonly string[],
  options: SpawnOptions,
  signals: readonly NodeJS.Signals[],
): Promise<Child> {
  let child: ChildProcess | undefined;
  for (const signal of signals) process.on(signal, () => child?.kill(signal));
  try {
    child = spawn(program, args, options);
    await once(child, "spawn");
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    say(`${program}: ${missing ? "command not found" : causeOf(error)}`);
    return { status: Promise.resolve(missing ? 127 : 126) };
  }
  const exit = once(child, "exit") as Promise<[number | null, NodeJS.Signals]>;
  return { child, status: exit.then(([code, signal]) => code ?? 128 + constants.signals[signal]) };
}
