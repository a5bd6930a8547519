import { spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { setImmediate, setTimeout } from "node:timers/promises";
import { causeOf } from "@headroom/core";
import { say } from "./output.ts";

/** Time for the last output to come through, as from a `tee` that ends just after the command. */
const DRAIN_MS = 300;

/**
 * A command's pipes, as streams that end with the command, even if it left a process running that
 * holds them open.
 */
export function untilExit(pipes: readonly Readable[], exited: Promise<unknown>): Readable[] {
  const links = pipes.map((pipe) => ({ pipe, copy: pipe.pipe(new PassThrough()) }));
  void exited.then(async () => {
    for (const { pipe, copy } of links) {
      // What the command wrote must be read now, however slow our own reader is.
      pipe
        .unpipe(copy)
        .on("data", (chunk) => copy.write(chunk))
        .resume();
      if (pipe.readableEnded) copy.end();
      else pipe.once("end", () => copy.end());
    }
    await setTimeout(DRAIN_MS, undefined, { ref: false });
    // A timer fires before waiting input is read.
    await setImmediate();
    const held = links.filter(({ pipe }) => !pipe.readableEnded && !pipe.destroyed);
    if (held.length > 0) keepLateOutput(held.map(({ pipe }) => pipe));
    for (const { pipe, copy } of held) {
      pipe.destroy().removeAllListeners("data");
      copy.end();
    }
  });
  return links.map(({ copy }) => copy);
}

/** With no reader, that process would lose its output, and be ended by its next write. */
function keepLateOutput(pipes: readonly Readable[]): void {
  const lost = (error: unknown): void => say(`its later output is lost: ${causeOf(error)}`);
  try {
    const path = join(mkdtempSync(join(tmpdir(), "headroom-run-")), "later.log");
    const file = openSync(path, "a", 0o600);
    for (const pipe of pipes) {
      spawn("cat", { stdio: [pipe, file, "ignore"], detached: true })
        .on("error", lost)
        .unref();
    }
    closeSync(file);
    say(`the command left a process running; what that prints from now on goes to ${path}`);
  } catch (error) {
    lost(error);
  }
}
