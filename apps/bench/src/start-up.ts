import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { COMMAND, runNodeApart } from "./run-apart.ts";
import { percentile } from "./sample-times.ts";
import type { Table } from "./table.ts";

const ROUNDS = 21;

const ONE_RESULT = `
  import { createHeadroom } from ${JSON.stringify(import.meta.resolve("headroom"))};
  const job = (id) => ({ id, name: "job " + id, url: "https://ci.example.com/jobs/" + id, ok: true });
  const output = JSON.stringify(Array.from({ length: 100 }, (_, id) => job(id)), null, 2);
  const { text } = await createHeadroom().session().process({ tool: "list_jobs", output });
  if (output.length < 10_000 || text.length >= output.length) throw new Error("not compressed");`;

const PROCESSES: ReadonlyArray<readonly [name: string, args: string[]]> = [
  ["`node -e 0`", ["-e", "0"]],
  ["Import `headroom`, compress 10 kB", ["--input-type=module", "-e", ONE_RESULT]],
  ["`headroom run -- true`", [COMMAND, "run", "--", "true"]],
  // `run` loads the chain only once the command prints.
  ["`headroom run -- echo hello`", [COMMAND, "run", "--", "echo", "hello"]],
];

/** From start to exit. The processes take turns, so that a busy machine slows them all alike. */
export function benchStartUp(): Table {
  const times = PROCESSES.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, [, args]] of PROCESSES.entries()) {
      const start = performance.now();
      runNodeApart(args);
      times[at]!.push(performance.now() - start);
    }
  }
  const medians = times.map((samples) => percentile(samples, 0.5));
  const rows = PROCESSES.map(([name], at) => [
    name,
    medians[at]!.toFixed(0),
    (medians[at]! / medians[0]!).toFixed(2),
  ]);
  return { title: "Start-up", rows: [["New process", "Median ms", "Times bare Node"], ...rows] };
}

export function benchBundleSize(): Table {
  const rows = ["headroom", "@headroom/messages"].map((name) => {
    const { outputFiles } = buildSync({
      entryPoints: [fileURLToPath(import.meta.resolve(name))],
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    });
    return [`\`${name}\``, (gzipSync(outputFiles[0]!.contents).length / 1000).toFixed(0)];
  });
  return {
    title: "In a browser's bundle",
    rows: [["Package", "kB, minified and gzipped"], ...rows],
  };
}
