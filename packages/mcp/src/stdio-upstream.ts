import type { ChildProcessByStdio } from "node:child_process";
import { constants } from "node:os";
import { PassThrough, type Readable, type Writable } from "node:stream";
import spawn from "cross-spawn";
import type { Log } from "./log.ts";
import { readLines } from "./protocol/lines.ts";
import type { Upstream } from "./upstream.ts";

/** Shorter than the two seconds that the official clients wait between SIGTERM and SIGKILL. */
const KILL_AFTER_MS = 1000;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** A server run as a child process, with our environment and our standard error. */
export class StdioUpstream implements Upstream {
  readonly lines: AsyncIterable<Buffer>;
  readonly status: Promise<number>;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #timers: NodeJS.Timeout[] = [];
  #isGone = false;
  #isDismissed = false;

  constructor(command: string, args: readonly string[], log: Log) {
    // A group of its own lets a signal reach a server that was started through npx or a shell.
    const child = spawn(command, args, {
      stdio: ["pipe", "pipe", "inherit"],
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    }) as ChildProcessByStdio<Writable, Readable, null>;
    this.#child = child;
    // A write fails once the server has gone. The exit handler reports that.
    child.stdin.on("error", () => {});
    const output = child.stdout.pipe(new PassThrough(), { end: false });
    this.lines = readLines(output);

    child.once("exit", () => {
      // Drain the pipe now. It is destroyed shortly, and a slow client would lose what is left in
      // it.
      child.stdout.unpipe(output);
      child.stdout.on("data", (chunk) => output.write(chunk)).resume();
      this.stop();
      // A process that left the group may hold the pipe open for ever.
      this.#after(KILL_AFTER_MS, () => setImmediate(() => child.stdout.destroy()));
    });
    this.status = new Promise<number>((resolve) => {
      child.on("error", (error: NodeJS.ErrnoException) => {
        const isMissing = error.code === "ENOENT";
        log(`cannot start ${command}: ${isMissing ? "command not found" : error.message}`);
        resolve(isMissing ? 127 : 126);
      });
      child.once("close", (code, signal) => {
        if (signal) resolve(this.#isDismissed ? 0 : statusFor(signal));
        else resolve(code ?? 1);
      });
    }).finally(() => {
      this.#isGone = true;
      this.#timers.forEach(clearTimeout);
      output.end();
    });
  }

  send(line: Buffer): void {
    this.#child.stdin.write(line);
  }

  end(graceMs: number): void {
    this.#child.stdin.end();
    this.#after(graceMs, () => {
      this.#isDismissed = this.#child.signalCode === null;
      this.stop();
    });
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): void {
    this.#child.stdin.end();
    this.#signal(signal);
    this.#after(KILL_AFTER_MS, () => this.#signal("SIGKILL"));
  }

  #after(delayMs: number, action: () => void): void {
    if (!this.#isGone) this.#timers.push(setTimeout(action, delayMs));
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid } = this.#child;
    if (this.#isGone || pid === undefined) return;
    try {
      process.kill(HAS_PROCESS_GROUPS ? -pid : pid, signal);
    } catch {
      // Nothing of the server is left.
    }
  }
}

/** The exit status that shells report for a process that this signal killed. */
export function statusFor(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}
