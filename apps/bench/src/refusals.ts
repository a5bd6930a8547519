import { createHeadroom, type ToolCall } from "headroom";
import { runNodeApart } from "./run-apart.ts";
import { count, type Table } from "./table.ts";

const MEGABYTE = 1e6;
/** Through a buffer, since `repeat` gives a rope that takes no memory until it is read. */
const repeated = (piece: string, megabytes: number): string =>
  Buffer.alloc(Math.floor((megabytes * MEGABYTE) / piece.length) * piece.length, piece).toString();

const OVERSIZED: Readonly<Record<string, () => Partial<ToolCall>>> = {
  "A log of 100 MB": () => ({ output: repeated("12:00:01 INFO job 41 finished\n", 100) }),
  "One line of 100 MB": () => ({ output: repeated("x", 100) }),
  "100 MB of JSON rows": () => ({ output: `[${repeated('{"id":1,"state":"done"},', 100)}{}]` }),
  "15 MB of `[0,0,…]`": () => ({ output: `[${repeated("0,", 15)}0]` }),
  "A call whose input is 100 MB": () => ({ input: { content: repeated("one more line\n", 100) } }),
  "JSON nested 1,000,000 deep": () => ({ output: repeated("[", 1) + repeated("]", 1) }),
  "8 MB of `[1,[1,[1,…`": () => ({ output: repeated("[1,", 8) }),
};

export async function timeRefusal(name: string, persist: boolean): Promise<string[]> {
  const call = { tool: "query", output: "done", ...OVERSIZED[name]!() };
  const session = createHeadroom({ persist }).session();
  const start = performance.now();
  await session.process(call);
  return [count(performance.now() - start), count(process.resourceUsage().maxRSS / 1024)];
}

/** Each in a process of its own, which aborts if it needs a heap of more than 512 MB. */
export function benchRefusals(): Table {
  const measure = (name: string, persist: boolean): string[] => {
    const script = `import { timeRefusal } from ${JSON.stringify(import.meta.url)};
      console.log(JSON.stringify(await timeRefusal(${JSON.stringify(name)}, ${persist})));`;
    try {
      return JSON.parse(
        runNodeApart(["--max-old-space-size=512", "--input-type=module", "-e", script]),
      );
    } catch (error) {
      if (Object(error).signal !== "SIGABRT") throw error;
      process.exitCode = 1;
      return ["aborted", ""];
    }
  };
  const header = ["Input", "Without persistence, ms", "Peak MB", "With it, ms", "Peak MB"];
  const rows = Object.keys(OVERSIZED).map((name) => [
    name,
    ...measure(name, false),
    ...measure(name, true),
  ]);
  return { title: "Past the limits, under a 512 MB heap", rows: [header, ...rows] };
}
