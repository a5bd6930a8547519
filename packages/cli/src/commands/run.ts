import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import spawn from "cross-spawn";
import { createHeadroom } from "headroom";
import { resolveOptions } from "../config.ts";
import { causeOf } from "../file-error.ts";
import { say } from "../output.ts";
import type { CompressFlags } from "./compress.ts";
import { filter } from "./filter.ts";

const TOOL = "shell";
const DRAIN_MS = 500;

export async function run(
  argv: readonly string[],
  { verbatim, ...flags }: CompressFlags,
): Promise<number> {
  const [program = "", ...args] = argv;
  const headroom = createHeadroom({
    ...resolveOptions(flags),
    // `expand` is not given the command line, so nothing may point into it.
    references: false,
    ...(verbatim && { verbatim: [TOOL] }),
  });
  const compress = async (output: string): Promise<string> => {
    const call = { tool: TOOL, input: { command: argv }, output };
    return (await headroom.session().process(call)).text;
  };

  const child = spawn(program, args, { stdio: ["inherit", "pipe", "pipe"] });
  try {
    await once(child, "spawn");
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    say(`${program}: ${missing ? "command not found" : causeOf(error)}`);
    return missing ? 127 : 126;
  }
  const exited = once(child, "exit") as Promise<[number | null, NodeJS.Signals]>;
  forwardSignals(child, exited);
  // A command that never stops printing ends as it would in `| head` without us.
  process.stdout.once("error", () => child.kill("SIGPIPE"));
  const [[code, signal]] = await Promise.all([
    exited,
    filter(untilClosed(child.stdout), process.stdout, compress),
    filter(untilClosed(child.stderr), process.stderr, compress),
  ]);
  return code ?? 128 + constants.signals[signal];
}

/** An interrupted command's output so far is still printed, even if its children hold the pipes. */
function forwardSignals(child: ChildProcess, exited: Promise<unknown>): void {
  const closePipes = (): void => {
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, async () => {
      child.kill(signal);
      await exited;
      setTimeout(closePipes, DRAIN_MS).unref();
    });
  }
}

async function* untilClosed(pipe: Readable | null): AsyncGenerator<Buffer> {
  try {
    yield* pipe ?? [];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  }
}
