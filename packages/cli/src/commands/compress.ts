import { textOf } from "@headroom/core";
import { createHeadroom } from "headroom";
import { type ConfigFlags, resolveOptions } from "../config.ts";
import { expandOutputs, looksCompressed } from "../expand-outputs.ts";
import { say, write } from "../output.ts";
import { splitAtMarks } from "../run/marks.ts";
import { failureToSave, isSendable, MAX_FILTER_BYTES, NOT_TEXT, readInput } from "./filter.ts";

const TOOL = "output";
/** Higher than the limit on compressing, since `run` may have passed a huge piece on unchanged. */
const MAX_EXPAND_BYTES = 256_000_000;
const NOT_RESTORED =
  "this looks compressed, but it was edited or is from another scope, so it is printed as it is";

export interface CompressFlags extends Omit<ConfigFlags, "verbatim"> {
  readonly verbatim?: boolean;
}

export async function compress(
  file: string | undefined,
  { verbatim, ...flags }: CompressFlags,
): Promise<number> {
  const options = resolveOptions(flags);
  const session = createHeadroom({
    // A filter's output may travel far from this machine's store, so it withholds only on request.
    persist: options.maxChars !== undefined,
    ...options,
    // A pointer's check value covers its call, and whoever reads this text has made another call.
    references: false,
    ...(verbatim && { verbatim: [TOOL] }),
  }).session();
  const input = await readInput(file, MAX_FILTER_BYTES);
  const output = textOf(input);
  if (output === undefined) say(NOT_TEXT);
  const result = output ? await session.process({ tool: TOOL, output }) : undefined;
  const problem = result && failureToSave(result);
  if (problem) say(problem);
  await print(result?.text, input, true);
  return 0;
}

export async function expand(file: string | undefined, flags: ConfigFlags): Promise<number> {
  const headroom = createHeadroom({ scope: resolveOptions(flags).scope });
  const pieces = splitAtMarks(await readInput(file, MAX_EXPAND_BYTES));
  for (const [index, piece] of pieces.entries()) {
    const text = piece.length > 2 * MAX_FILTER_BYTES ? undefined : textOf(piece);
    const original = text && (await expandOutputs(text, headroom));
    if (text && original === text && looksCompressed(text)) say(NOT_RESTORED);
    await print(original, piece, index === pieces.length - 1);
  }
  return 0;
}

/** Prints `text` if there is one that can be printed, and else the bytes that it was made from. */
async function print(text: string | undefined, source: Buffer, isLast: boolean): Promise<void> {
  if (!text || !isSendable(text)) return void (await write(process.stdout, source));
  const needsLineEnd = isLast && process.stdout.isTTY && !text.endsWith("\n");
  await write(process.stdout, needsLineEnd ? `${text}\n` : text);
}
