import { createHeadroom } from "headroom";
import { type ConfigFlags, resolveOptions } from "../config.ts";
import { filter, openInput } from "./filter.ts";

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
    ...(verbatim && { verbatim: [TOOL] }),
  }).session();
  await filter(openInput(file), process.stdout, async (output) => {
    return (await session.process({ tool: TOOL, output })).text;
  });
  return 0;
}

export async function expand(file: string | undefined): Promise<number> {
  await filter(openInput(file), process.stdout, async (output) => {
    return (await createHeadroom().restore([{ tool: TOOL, output }])).join("");
  });
  return 0;
}
