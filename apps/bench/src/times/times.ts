import { fileURLToPath } from "node:url";
import { runNodeApart } from "../run-apart.ts";
import { count, type Table } from "../table.ts";
import { GROUPS } from "./groups.ts";

const MEASURE = fileURLToPath(new URL("measure.js", import.meta.url));

interface Figures {
  readonly milliseconds: number;
  readonly peakMegabytes: number;
}

type Sizes = readonly [small: Figures, large: Figures];

const HEADER = [
  "Work",
  "Input",
  "Small, ms",
  "Large, ms",
  "Peak MB, small / large",
  "Growth, time / memory",
  "Baseline",
  "Its ms, small / large",
  "Its peak MB, small / large",
  "Large, over the baseline",
];

/** Every feature through each interface. `filter` keeps the rows whose group or name holds it. */
export async function benchTimes(filter = ""): Promise<Table> {
  const rows = [HEADER];
  const baselines = new Map<string, Sizes>();
  for (const [group, load] of Object.entries(GROUPS)) {
    for (const [index, { name, input, baseline }] of (await load()).jobs.entries()) {
      if (!`${group} ${name} ${input.sizes}`.includes(filter)) continue;
      const key = `${baseline.name} ${input.sizes}`;
      const base = baselines.get(key) ?? measure(group, index, "baseline");
      baselines.set(key, base);
      const own = measure(group, index, "job");
      const [small, large] = own;
      rows.push([
        name,
        input.sizes,
        ...own.map(time),
        own.map(memory).join(" / "),
        [large.milliseconds / small.milliseconds, large.peakMegabytes / small.peakMegabytes]
          .map((ratio) => ratio.toFixed(1))
          .join(" / "),
        baseline.name,
        base.map(time).join(" / "),
        base.map(memory).join(" / "),
        (large.milliseconds / base[1].milliseconds).toFixed(2),
      ]);
    }
  }
  if (rows.length === 1) throw new Error(`No row of the table of times has "${filter}".`);
  return { title: "Times", rows };
}

function measure(group: string, index: number, side: "job" | "baseline"): Sizes {
  const at = (scale: number): Figures =>
    JSON.parse(runNodeApart([MEASURE, group, String(index), side, String(scale)]));
  return [at(1), at(10)];
}

function time({ milliseconds }: Figures): string {
  return milliseconds < 100 ? milliseconds.toFixed(milliseconds < 1 ? 2 : 1) : count(milliseconds);
}

function memory({ peakMegabytes }: Figures): string {
  return count(peakMegabytes);
}
