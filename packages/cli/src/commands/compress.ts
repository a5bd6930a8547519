import { createHeadroom } from "headroom";
import { type ConfigFlags, resolveOptions } from "../config.ts";
import { expandOutputs } from "../expand-outputs.ts";
import { gather, openInput, writeRewritten } from "./filter.ts";

const TOOL = "output";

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
    // Even a pointer within one file is sealed to its call, and whoever reads this has another.
    references: false,
    ...(verbatim && { verbatim: [TOOL] }),
  }).session();
  await filter(file, async (output) => (await session.process({ tool: TOOL, output })).text);
  return 0;
}

export async function expand(file: string | undefined): Promise<number> {
  await filter(file, expandOutputs);
  return 0;
}

async function filter(
  file: string | undefined,
  rewrite: (text: string) => Promise<string>,
): Promise<void> {
  await writeRewritten(await gather(openInput(file), process.stdout), process.stdout, rewrite);
}
