import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { causeOf } from "@headroom/core";
import { say } from "./output.ts";

const NOT_FOUND = 127;
const CANNOT_RUN = 126;
const KILLED_BY_SIGNAL = 128;
/** A terminal sends these to every process in the foreground: Ctrl-C and Ctrl-\. */
const KEYBOARD_SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGQUIT"];

export interface Child {
  /** Absent if the command could not start. The reason has then been printed. */
  readonly child?: ChildProcess;
  /** The status that a shell would give, once the command has ended. */
  readonly status: Promise<number>;
}

/**
 * Starts a command with no shell, and passes these signals on to it for as long as it runs. A
 * Ctrl-C that reached the command by itself is not passed on, as many programs take a second one
 * as an order to stop without cleaning up.
 */
export async function startChild(
  [program = "", ...args]: readonly string[],
  options: SpawnOptions,
  signals: readonly NodeJS.Signals[],
): Promise<Child> {
  // Windows needs help to start a script such as `npm.cmd`.
  const start = process.platform === "win32" ? (await import("cross-spawn")).default : spawn;
  let child: ChildProcess | undefined;
  const witness = signals.includes("SIGINT") ? new GroupWitness() : undefined;
  for (const signal of signals) {
    process.on(signal, async () => {
      const reachedGroup = KEYBOARD_SIGNALS.includes(signal) && (await witness?.wasSignalled());
      if (child && (!reachedGroup || leadsOwnGroup(child))) child.kill(signal);
    });
  }
  const failed = (error: unknown): number => {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    say(`${program}: ${isMissing ? "command not found" : causeOf(error)}`);
    return isMissing ? NOT_FOUND : CANNOT_RUN;
  };
  try {
    child = start(program, args, options);
    await once(child, "spawn");
  } catch (error) {
    witness?.dismiss();
    return { status: Promise.resolve(failed(error)) };
  }
  // On Windows a missing command starts, as `cmd.exe`, and the error comes in place of its exit.
  const status = once(child, "exit").then(([code, signal]) => statusOf(code, signal), failed);
  return { child, status: status.finally(() => witness?.dismiss()) };
}

function statusOf(code: number | null, signal: NodeJS.Signals): number {
  return code ?? KILLED_BY_SIGNAL + (constants.signals[signal] ?? constants.signals.SIGKILL);
}

/** Some commands, such as `timeout`, leave our process group, and the terminal's signals miss them. */
function leadsOwnGroup({ pid }: ChildProcess): boolean {
  try {
    return process.platform !== "win32" && pid !== undefined && process.kill(-pid, 0);
  } catch {
    return false;
  }
}

/**
 * Node does not tell whether a signal came to this process alone or to its whole group. An idle
 * `cat` in the same group does: it dies of a signal to the group, and otherwise still echoes.
 */
class GroupWitness {
  #cat = process.platform === "win32" ? undefined : startCat();

  async wasSignalled(): Promise<boolean> {
    // On Windows, only the console sends SIGINT, and to all of its processes.
    if (process.platform === "win32") return true;
    const cat = this.#cat;
    if (!cat?.process.stdout) return false;
    cat.process.stdin?.write("?");
    const echo = once(cat.process.stdout, "data").then(
      () => false,
      () => cat.wasKilled,
    );
    const wasKilled = await Promise.race([cat.wasKilled, echo]);
    if (wasKilled && this.#cat === cat) this.#cat = startCat();
    return wasKilled;
  }

  dismiss(): void {
    this.#cat?.process.kill();
    this.#cat = undefined;
  }
}

function startCat(): { process: ChildProcess; wasKilled: Promise<boolean> } {
  const cat = spawn("cat", { stdio: ["pipe", "pipe", "ignore"] });
  cat.stdin?.on("error", () => {});
  const wasKilled = once(cat, "exit").then(
    ([, signal]) => KEYBOARD_SIGNALS.includes(signal),
    () => false,
  );
  return { process: cat, wasKilled };
}
