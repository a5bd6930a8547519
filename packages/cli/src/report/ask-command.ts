import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { causeOf } from "@headroom/core";
import type { Ask } from "@headroom/report";
import spawn from "cross-spawn";

const MAX_REPLY_BYTES = 1_000_000;
const MAX_CAUSE_CHARS = 200;
const HAS_GROUPS = process.platform !== "win32";

/**
 * Runs the command once for each prompt, which it gets on standard input. Each run has a process
 * group of its own, so that whatever a hanging script started ends with it.
 */
export function askCommand([program = "", ...args]: readonly string[]): Ask {
  const running = new Set<ChildProcess>();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => {
      for (const child of running) end(child);
      process.kill(process.pid, signal);
    });
  }
  return async (prompt, signal) => {
    const child = spawn(program, args, { detached: HAS_GROUPS });
    running.add(child);
    signal.addEventListener("abort", () => end(child));
    let bytes = 0;
    try {
      await once(child, "spawn").catch((error: NodeJS.ErrnoException) => {
        const cause = error.code === "ENOENT" ? "command not found" : causeOf(error);
        throw new Error(`${program}: ${cause}`);
      });
      // A command may answer without reading all of its prompt.
      child.stdin!.on("error", () => {}).end(prompt);
      const bounded = async function* (stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
        for await (const chunk of stream) {
          bytes += chunk.length;
          if (bytes > MAX_REPLY_BYTES) throw new Error(`${program} printed over 1 MB`);
          yield chunk;
        }
      };
      const [reply, complaint, [status, killedBy]] = await Promise.all([
        text(bounded(child.stdout!)),
        lastLineOf(child.stderr!),
        once(child, "close"),
      ]);
      if (status === 0) return reply;
      const ending = killedBy ? `was ended by ${killedBy}` : `exited with status ${status}`;
      throw new Error(`${program} ${ending}${complaint && `: ${complaint}`}`);
    } catch (error) {
      end(child);
      throw error;
    } finally {
      running.delete(child);
    }
  };
}

/**
 * The last line of a command's standard error. Only the end is kept, as a spinner may fill the
 * rest.
 */
async function lastLineOf(stream: AsyncIterable<Buffer>): Promise<string> {
  let tail = "";
  for await (const chunk of stream) tail = `${tail}${chunk}`.slice(-MAX_CAUSE_CHARS);
  return tail.trim().split("\n").at(-1)!;
}

function end(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
  for (const stream of child.stdio) stream?.destroy();
}
