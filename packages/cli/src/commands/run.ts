import { fstatSync } from "node:fs";
import { basename } from "node:path";
import type { Readable } from "node:stream";
import { type Config, sessionOptions } from "@headroom/agents/config";
import type { Saving } from "@headroom/agents/record";
import { textOf } from "@headroom/core";
import { startChild } from "../child.ts";
import { resolveConfig } from "../config.ts";
import { untilExit } from "../until-exit.ts";
import type { CompressFlags } from "./compress.ts";
import { gather, type Sink, writeRewritten } from "./filter.ts";

const TOOL = "shell";

export async function run(
  argv: readonly string[],
  { verbatim, ...flags }: CompressFlags,
): Promise<number> {
  const config = resolveConfig(flags);
  const options = {
    ...sessionOptions(config),
    // `expand` is not given the command line, so nothing may point into it.
    references: false,
    ...(verbatim && { verbatim: [TOOL] }),
  };
  const figures: Saving[] = [];
  const print = async (bytes: Buffer, sink: Sink): Promise<void> => {
    let saving: Saving | undefined;
    const isRewritten = await writeRewritten(bytes, sink, async (output) => {
      const { createHeadroom } = await import("headroom");
      const onResult = (result: Saving): void => {
        saving = result;
      };
      const session = createHeadroom({ ...options, onResult }).session();
      return (await session.process({ tool: TOOL, input: { command: argv }, output })).text;
    });
    if (isRewritten && saving) figures.push(saving);
  };

  const { child, status } = await startChild(argv, { stdio: ["inherit", "pipe", "pipe"] }, [
    "SIGINT",
    "SIGTERM",
    "SIGHUP",
  ]);
  if (!child?.stdout || !child.stderr) return status;
  // A command that never stops printing ends as it would in `| head` without us.
  for (const sink of [process.stdout, process.stderr])
    sink.once("error", () => child.kill("SIGPIPE"));
  const [stdout, stderr] = untilExit([child.stdout, child.stderr], status) as [Readable, Readable];
  // The chain loads while the command runs, and never for one that prints nothing.
  for (const pipe of [child.stdout, child.stderr]) pipe.once("data", () => import("headroom"));
  const [out, err] = await Promise.all([
    gather(stdout, process.stdout),
    gather(stderr, process.stderr),
  ]);

  // Where both go to one place, they are one result, which `expand` can read back.
  if (isOneOutput() && [out, err].every((bytes) => textOf(bytes) !== undefined)) {
    await print(Buffer.concat([out, err]), process.stdout);
  } else {
    await print(out, process.stdout);
    await print(err, process.stderr);
  }
  if (figures.length > 0) await record(basename(argv[0] ?? TOOL), figures, config);
  return status;
}

/** As after `2>&1`. Windows gives every pipe the number 0. */
function isOneOutput(): boolean {
  const [out, err] = [fstatSync(1), fstatSync(2)];
  return out.ino !== 0 && out.ino === err.ino && out.dev === err.dev;
}

async function record(tool: string, figures: readonly Saving[], config: Config): Promise<void> {
  const recorder = (await import("@headroom/agents/record")).openRecord({ via: "run" }, config);
  for (const [part, text] of figures.entries()) await recorder.add({ ...text, tool, part });
}
