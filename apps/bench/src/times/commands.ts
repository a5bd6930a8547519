import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { stateFolder } from "@headroom/agents/record";
import { compress, createHeadroom } from "headroom";
import { COMMAND } from "../run-apart.ts";
import { CALLS, LOG } from "./inputs.ts";
import { type Input, type Job, jobsOn, type Task, type Work } from "./job.ts";

/** Loaded first, it has the process write its own peak memory to a fourth stream. */
const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`)}`;

/** Runs Node from start to exit, in a folder where the file `input` holds that text. */
function node(input: string, ...args: string[]): Work {
  writeFileSync("input", input);
  return () => {
    const { status, stderr, output } = spawnSync(
      process.execPath,
      ["--import", REPORT_PEAK, ...args],
      {
        stdio: ["ignore", "pipe", "pipe", "pipe"],
        maxBuffer: Infinity,
      },
    );
    if (status !== 0) throw new Error(`${args.join(" ")}: ${stderr}`);
    return { peakKilobytes: Number(output[3]) };
  };
}

function printing<T>(textOf: (input: T) => string): Task<T> {
  const script = 'process.stdout.write(require("node:fs").readFileSync("input"))';
  return { name: "Node prints the file", prepare: (input) => node(textOf(input), "-e", script) };
}

const asSession = (calls: unknown): string => JSON.stringify({ calls });

const RECORD: Input<string> = {
  sizes: "A record of 10,000 and 100,000 results",
  make(scale, seed) {
    const entry = (index: number): string =>
      JSON.stringify({
        at: Date.now() - index * 9000,
        agent: "pi",
        via: "plugin",
        key: `${seed}-${index}`,
        tool: `tool${index % 9}`,
        tokensBefore: 900,
        tokensAfter: 600,
        tokensWithheld: 0,
      });
    return Array.from({ length: scale * 10_000 }, (_, index) => entry(index)).join("\n");
  },
};

/** Runs the command in a home with this record, where the only agent is a stand-in for pi. */
function inHomeWith(record: string, ...args: string[]): Work {
  const folder = stateFolder(process.env)!;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/savings-current.jsonl`, record);
  writeFileSync("pi", "#!/bin/sh\necho 1.11.0\n", { mode: 0o755 });
  process.env.PATH = process.cwd();
  return node("", COMMAND, ...args);
}

export const jobs: Job[] = [
  ...jobsOn(RECORD, printing(String), {
    "`headroom stats`": (record) => inHomeWith(record, "stats"),
    "`headroom status`": (record) => inHomeWith(record, "status"),
    "`headroom wrap`": (record) => inHomeWith(record, "wrap", "--", "pi"),
    "`headroom install`"(record) {
      inHomeWith(record, "uninstall", "pi")();
      return inHomeWith(record, "install", "pi");
    },
    "`headroom uninstall`"(record) {
      inHomeWith(record, "install", "pi")();
      return inHomeWith(record, "uninstall", "pi");
    },
  }),
  ...jobsOn(LOG, printing(String), {
    "`headroom compress`": (log) => node(log, COMMAND, "compress", "input"),
    "`headroom expand`": (log) => node(compress(log).text, COMMAND, "expand", "input"),
    "`headroom run`": (log) => node(log, COMMAND, "run", "--", "cat", "input"),
    async "`headroom retrieve --search`"(output) {
      const session = createHeadroom({ maxChars: 10_000 }).session();
      const { persisted } = await session.process({ tool: "get_logs", output });
      return node("", COMMAND, "retrieve", persisted!.id, "--search", "502");
    },
  }),
  ...jobsOn(CALLS, printing(asSession), {
    "`headroom report`": (calls) => node(asSession(calls), COMMAND, "report", "input"),
    "`headroom check`, ten questions to `cat`": (calls) =>
      node(asSession(calls), COMMAND, "check", "input", "--yes", "--questions", "10", "--", "cat"),
    "`headroom report --html`": (calls) =>
      node(asSession(calls), COMMAND, "report", "input", "--html", "report.html"),
  }),
];
