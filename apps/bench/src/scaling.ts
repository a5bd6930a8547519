import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createHeadroom, MAX_INPUT_CHARS } from "headroom";
import { percentile } from "./sample-times.ts";
import { SCALING_INPUTS } from "./scaling-inputs.ts";
import { count, type Table } from "./table.ts";

const CHILD = fileURLToPath(new URL("scaling-child.js", import.meta.url));

const PAIRS = 3;

interface Figures {
  readonly milliseconds: number;
  readonly peakMegabytes: number;
}

function measure(name: string, scale: number): Figures {
  return JSON.parse(
    execFileSync(process.execPath, [CHILD, name, `${scale}`], { encoding: "utf8" }),
  );
}

export function benchScaling(): Table {
  const rows = Object.keys(SCALING_INPUTS).map((name) => {
    // The sizes take turns, so that a busy moment does not fall on one alone.
    const pairs = Array.from({ length: PAIRS }, () => [measure(name, 1), measure(name, 10)]);
    const compare = (figure: keyof Figures): string[] => {
      const [small = 0, large = 0] = [0, 1].map((size) =>
        percentile(
          pairs.map((pair) => pair[size]![figure]),
          0.5,
        ),
      );
      return [count(small), count(large), (large / small).toFixed(1)];
    };
    return [name, ...compare("milliseconds"), ...compare("peakMegabytes")];
  });
  const header = [
    "Input",
    "Small, ms",
    "Large, ms",
    "Ratio",
    "Small, peak MB",
    "Large, peak MB",
    "Ratio",
  ];
  return { title: "At ten times the size", rows: [header, ...rows] };
}

export async function benchLimits(): Promise<Table> {
  const session = createHeadroom({ persist: false }).session();
  const rows = [["Input", "ms", "Reason in the receipt"]];
  for (const [name, output] of [
    ["One character too long", "x".repeat(MAX_INPUT_CHARS + 1)],
    ["JSON nested 1,000,000 deep", "[".repeat(1e6) + "]".repeat(1e6)],
    ["8 MB of `[1,[1,[1,…`", "[1,".repeat(8e6 / 3)],
  ] as const) {
    const start = performance.now();
    const { steps } = await session.process({ tool: "Bash", output });
    rows.push([
      name,
      (performance.now() - start).toFixed(1),
      steps.find((step) => step.name === "engines")?.reason ?? "",
    ]);
  }
  return { title: "Past the limits", rows };
}
