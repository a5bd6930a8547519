import { execFileSync, spawn } from "node:child_process";
import {
  closeSync,
  constants,
  fstatSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readlinkSync,
  rmdirSync,
  unlinkSync,
} from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { setImmediate, setTimeout } from "node:timers/promises";
import { causeOf } from "@headroom/core";
import { say } from "../output.ts";

/** Time for the last output to come through, as from a `tee` that ends just after the command. */
const DRAIN_MS = 300;
/** Node does not pass the descriptors in this range on to the commands that it starts. */
const FIRST_EXTRA = 3;
const LAST_EXTRA = 15;
/** Enough to see both ends of each of Node's pipes. */
const MAX_DESCRIPTORS = 20;

interface Pipe {
  /** For the command. Close it once the command has started. */
  readonly writeEnd: number;
  readonly readEnd: Readable;
}

/**
 * What Node gives a command as a pipe is a socket, and on Linux a socket cannot be opened again as
 * `/dev/stdout` or `/dev/stderr`. These are real pipes. There are none on other systems, which do
 * not need them, or where no temporary folder can be made.
 */
export function openPipes(count: number): Pipe[] {
  if (process.platform !== "linux") return [];
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "headroom-run-"));
    const paths = Array.from({ length: count }, (_, index) => join(folder as string, `${index}`));
    execFileSync("mkfifo", paths, { stdio: "ignore" });
    return paths.map((path) => {
      const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      const writeEnd = openSync(path, constants.O_WRONLY);
      return { writeEnd, readEnd: new Socket({ fd, readable: true, writable: false }) };
    });
  } catch {
    return [];
  } finally {
    // Not `rmSync`, which calls `lstat` on each pipe: see `isOneOutput`.
    if (folder) {
      for (const name of readdirSync(folder)) unlinkSync(join(folder, name));
      rmdirSync(folder);
    }
  }
}

/** Whether standard output and error go to one place, as after `2>&1` or on a terminal. */
export function isOneOutput(): boolean {
  // After a plain `stat` of a pipe, Node's module loader stops following symbolic links, and loads
  // linked packages a second time. It does not see the result of one with `bigint`.
  const [out, err] = [fstatSync(1, { bigint: true }), fstatSync(2, { bigint: true })];
  // Windows gives every pipe the number 0.
  return out.ino !== 0n && out.ino === err.ino && out.dev === err.dev;
}

/**
 * The entries of `stdio` after the first three, for the descriptors that our caller opened, as with
 * `3>trace.log`. Node would close them. Those of `<(…)` are higher, and stay open by themselves.
 * Call it before opening any file.
 */
export function extraDescriptors(): (number | "ignore")[] {
  const targets = Array.from({ length: MAX_DESCRIPTORS }, (_, fd) => targetOf(fd));
  // Node opens an event queue first. After it come more queues, and pipes of which it has both ends.
  const firstOfNode = targets.findIndex((target) => target?.startsWith("anon_inode:"));
  const isOfNode = (target: string): boolean =>
    target.startsWith("anon_inode:") ||
    (target.startsWith("pipe:") &&
      targets.indexOf(target) > firstOfNode &&
      targets.indexOf(target) !== targets.lastIndexOf(target));
  return targets
    .map((target, fd) => (target === undefined || isOfNode(target) ? "ignore" : fd))
    .slice(FIRST_EXTRA, LAST_EXTRA + 1);
}

/** What a descriptor is open on. Only Linux tells. */
function targetOf(fd: number): string | undefined {
  try {
    return readlinkSync(`/proc/self/fd/${fd}`);
  } catch {
    return undefined;
  }
}

export function closeWriteEnds(pipes: readonly Pipe[]): void {
  for (const { writeEnd } of pipes) closeSync(writeEnd);
}

/**
 * What a command writes into a pipe. It ends with the command, even if that left a process running
 * which holds the pipe open.
 */
export function untilExit(pipe: Readable, exited: Promise<unknown>): Readable {
  const copy = new PassThrough();
  const end = (): void => void copy.end();
  const forward = (chunk: Buffer): void => void copy.write(chunk);
  pipe.once("close", end).on("error", end).pipe(copy, { end: false });
  void exited.then(async () => {
    // What the command wrote must be read now, however slow our own reader is.
    pipe.unpipe(copy).on("data", forward).resume();
    await setTimeout(DRAIN_MS, undefined, { ref: false });
    // A timer fires before waiting input is read.
    await setImmediate();
    pipe.off("data", forward).pause();
    end();
  });
  return copy;
}

/**
 * Leaves a small process to copy what still comes through the pipe to `fd`, where it would have
 * gone without us. With no reader, the writer would be ended by its next write.
 */
export function handOver(pipe: Readable, fd: number): void {
  const [program, ...args] =
    process.platform === "win32"
      ? [process.execPath, "-e", "process.stdin.pipe(process.stdout)"]
      : ["cat"];
  spawn(program as string, args, { stdio: [pipe, fd, "ignore"], detached: true })
    .on("error", (error) => say(`later output is lost: ${causeOf(error)}`))
    .unref();
  pipe.destroy();
}
