import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { percentile } from "./sample-times.ts";
import type { Table } from "./table.ts";

const ROUNDS = 41;
const COMMAND = fileURLToPath(new URL("../bin/headroom.js", import.meta.resolve("@headroom/cli")));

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
  const home = mkdtempSync(join(tmpdir(), "headroom-start-up-"));
  try {
    const rounds = Array.from({ length: ROUNDS }, () =>
      PROCESSES.map(([, args]) => millisecondsToExit(args, home)),
    );
    const medians = PROCESSES.map((_, at) =>
      percentile(
        rounds.map((round) => round[at]!),
        0.5,
      ),
    );
    return {
      title: "Start-up",
      rows: [
        ["New process", "Median ms", "Times bare Node"],
        ...medians.map((median, at) => [
          PROCESSES[at]![0],
          median.toFixed(0),
          (median / medians[0]!).toFixed(2),
        ]),
      ],
    };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** In a home of its own, so that the user's settings and record of savings play no part. */
function millisecondsToExit(args: readonly string[], home: string): number {
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: home, env });
  if (status !== 0) throw new Error(`A process of the start-up benchmark failed: ${stderr}`);
  return performance.now() - start;
}
