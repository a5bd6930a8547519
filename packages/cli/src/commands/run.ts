import { basename } from "node:path";
import type { Readable } from "node:stream";
import { type Config, isEnabled, sessionOptions } from "@headroom/agents/config";
import { estimateTokens, imitatesOurText } from "@headroom/core";
import type { ProcessResult, ResultFigures } from "headroom";
import { startChild } from "../child.ts";
import { resolveConfig } from "../config.ts";
import { write } from "../output.ts";
import { type Compress, PiecePrinter } from "../run/piece-printer.ts";
import {
  closeWriteEnds,
  extraDescriptors,
  handOver,
  isOneOutput,
  openPipes,
  untilExit,
} from "../run/pipes.ts";
import type { CompressFlags } from "./compress.ts";
import { failureToSave } from "./filter.ts";

const TOOL = "shell";
const DEFAULT_MAX_CHARS = 50_000;
/** A shorter output cannot pay for a header, so the chain is not even loaded for it. */
const MIN_COMPRESSED_CHARS = 100;
const PRELOAD_AFTER_MS = 100;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

type Printed = Pick<ResultFigures, "charsBefore" | "tokensBefore" | "tokensAfter" | "lossless">;

export async function run(
  argv: readonly string[],
  { verbatim, ...flags }: CompressFlags,
): Promise<number> {
  const config = resolveConfig(flags);
  const extra = extraDescriptors();
  if (!isEnabled(config, process.env)) {
    const stdio = [0, 1, 2, ...extra];
    return (await startChild(argv, { stdio }, SIGNALS)).status;
  }
  const options = {
    ...sessionOptions(config),
    exclude: [],
    // `expand` is not given the command line, so nothing may point into it.
    references: false,
    ...(verbatim && { verbatim: [TOOL] }),
  };
  const chain = async (output: string, maxChars: number): Promise<ProcessResult> => {
    const { createHeadroom } = await import("headroom");
    const limit = Math.min(maxChars, Number.MAX_SAFE_INTEGER);
    const session = createHeadroom({ ...options, maxChars: limit }).session();
    return session.process({ tool: TOOL, input: { command: argv }, output });
  };
  const printed: Printed[] = [];
  const compress: Compress = async (output, maxChars) => {
    const isShort = output.length < MIN_COMPRESSED_CHARS && !imitatesOurText(output);
    const result = isShort
      ? { text: output, lossless: true, steps: [] }
      : await chain(output, maxChars);
    const onPrinted = (): void => {
      const [tokensBefore, tokensAfter] = [estimateTokens(output), estimateTokens(result.text)];
      printed.push({
        charsBefore: output.length,
        tokensBefore,
        tokensAfter,
        lossless: result.lossless,
      });
    };
    return { text: result.text, problem: failureToSave(result), onPrinted };
  };
  const maxChars = config.persist === false ? Infinity : (config.maxChars ?? DEFAULT_MAX_CHARS);

  // Where both streams go to one place they share a pipe, which keeps their order.
  const err = new PiecePrinter(process.stderr, compress, maxChars);
  const out = isOneOutput() ? err : new PiecePrinter(process.stdout, compress, maxChars, err);
  const pipes = openPipes(out === err ? 1 : 2);
  const [toOut = "pipe", toErr = toOut] = pipes.map(({ writeEnd }) => writeEnd);
  const { child, status } = await startChild(
    argv,
    { stdio: ["inherit", toOut, toErr, ...extra] },
    SIGNALS,
  );
  closeWriteEnds(pipes);
  // The chain loads while a slow command runs.
  const preload = setTimeout(() => import("headroom"), PRELOAD_AFTER_MS);
  void status.then(() => clearTimeout(preload));
  // A host that signals may kill us next, without waiting for the command.
  for (const signal of SIGNALS) process.on(signal, () => [out, err].map((it) => it.printHeld()));

  const sources =
    pipes.length > 0 ? pipes.map(({ readEnd }) => readEnd) : [child?.stdout, child?.stderr];
  const streams = sources.flatMap((source, index) =>
    source ? [{ source, printer: index === 0 ? out : err }] : [],
  );
  await Promise.all(streams.map(({ source, printer }) => feed(printer, source, status)));
  await status;
  const stillOpen = streams.filter(({ source }) => !source.readableEnded && !source.destroyed);
  for (const printer of new Set([out, err])) {
    await printer.end(stillOpen.some((stream) => stream.printer === printer));
  }
  for (const { source, printer } of stillOpen) {
    if (source.readableLength > 0) await write(printer.sink, source.read());
    if (!source.destroyed) handOver(source, printer.sink.fd);
  }
  if (printed.length > 0) await record(basename(argv[0] ?? TOOL), printed, config);
  return status;
}

async function feed(
  printer: PiecePrinter,
  source: Readable,
  exited: Promise<number>,
): Promise<void> {
  for await (const chunk of untilExit(source, exited)) {
    await printer.add(chunk);
    // Close the pipe, so that the command gets the broken pipe that it would get without us.
    if (!printer.hasReader) source.destroy();
  }
}

/** All the pieces that one run printed are one result. */
async function record(tool: string, pieces: readonly Printed[], config: Config): Promise<void> {
  const sum = (count: (piece: Printed) => number): number =>
    Math.round(pieces.reduce((total, piece) => total + count(piece), 0));
  const { openRecord } = await import("@headroom/agents/record");
  await openRecord({ via: "run" }, config).add({
    tool,
    charsBefore: sum((it) => it.charsBefore),
    tokensBefore: sum((it) => it.tokensBefore),
    tokensAfter: sum((it) => it.tokensAfter),
    tokensWithheld: sum((it) => (it.lossless ? 0 : it.tokensBefore - it.tokensAfter)),
    lossless: pieces.every((it) => it.lossless),
  });
}
