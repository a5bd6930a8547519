import { cpus } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { messageOf } from "headroom";
import { benchCodingAgents } from "./coding-agents.ts";
import { benchCompaction } from "./compaction.ts";
import { type Recording, readCorpus } from "./corpus.ts";
import { benchLongSessions } from "./long-sessions.ts";
import { benchNotations } from "./notations.ts";
import { benchPageLoad } from "./page-load.ts";
import { benchProxy } from "./proxy-load.ts";
import { benchRefusals } from "./refusals.ts";
import { benchSavings } from "./savings.ts";
import { benchSpeed } from "./speed.ts";
import { benchBundleSize, benchStartUp } from "./start-up.ts";
import { formatTable, type Table } from "./table.ts";
import { benchTimes } from "./times/times.ts";

const FIXTURES = fileURLToPath(new URL("../../../fixtures", import.meta.url));

interface Flags {
  /** The corpus's folder. */
  readonly folder: string;
  /** Keeps only the rows of the table of times that hold this. */
  readonly rows?: string;
  /** A built clone of an earlier release, to time `report` against. */
  readonly earlier?: string;
}

const PARTS: Readonly<Record<string, (corpus: Recording[], flags: Flags) => Promise<Table[]>>> = {
  speed: (corpus, { folder, earlier }) => benchSpeed(corpus, folder, earlier),
  savings: async (corpus) => checked(await benchSavings(corpus)),
  agents: async (corpus) => checked(await benchCodingAgents(corpus)),
  notations: async (corpus) => checked(await benchNotations(corpus)),
  budget: async (corpus) => [await benchLongSessions(corpus)],
  compaction: (_, { folder }) => benchCompaction(folder),
  "start-up": async () => [benchStartUp(), benchBundleSize()],
  times: async (_, { rows }) => [await benchTimes(rows)],
  limits: async () => [benchRefusals()],
  page: async (corpus) => [await benchPageLoad(corpus.flatMap(({ calls }) => calls))],
  proxy: async () => [await benchProxy()],
};

function checked({ tables, isSound }: { tables: Table[]; isSound: boolean }): Table[] {
  if (!isSound) process.exitCode = 1;
  return tables;
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      corpus: { type: "string" },
      only: { type: "string" },
      rows: { type: "string" },
      earlier: { type: "string" },
    },
  });
  const names = values.only?.split(",") ?? Object.keys(PARTS);
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown !== undefined)
    throw new Error(`--only takes ${Object.keys(PARTS).join(", ")}, not "${unknown}".`);
  // npm runs scripts in the project's root, but the path is from where the user stood.
  const fromUser = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
  const folder = fromUser(values.corpus ?? FIXTURES);
  const flags = { folder, rows: values.rows, earlier: values.earlier && fromUser(values.earlier) };
  const corpus = await readCorpus(folder);

  console.log(`Node ${process.versions.node}, ${cpus().length} cores, ${cpus()[0]?.model}\n`);
  for (const name of names) {
    for (const table of await PARTS[name]!(corpus, flags)) console.log(formatTable(table));
  }
}

main().catch((error: unknown) => {
  console.error(`bench: ${messageOf(error)}`);
  process.exitCode = 1;
});
