// Results of shapes that tempt an engine into more than linear work.
import { createHeadroom, type ToolCall } from "headroom";
import { fill, scatter } from "./inputs.ts";
import { expectWork, type Job, jobsOn } from "./job.ts";

const WORDS = "order cache retry index shard token queue batch lease route".split(" ");

function word(seed: number): string {
  return WORDS[scatter(seed) % WORDS.length]!;
}

function record(id: number): string {
  const owner = { name: word(id), team: word(id + 7) };
  return JSON.stringify({
    id,
    url: `https://example.com/jobs/${id}`,
    state: id % 50 ? "done" : "failed",
    bytes: scatter(id),
    owner,
  });
}

function logLine(index: number): string {
  const time = new Date(Date.UTC(2026, 0, 1) + index * 137).toISOString();
  return `${time} INFO ${word(index)}-service handled /api/${word(index + 3)}/${scatter(index)} in ${scatter(index + 1) % 900} ms`;
}

/** Overlapping reads of files, new and old, with runs of logs between. */
function call(index: number): ToolCall {
  if (index % 4 === 3) {
    const output = Array.from({ length: 60 }, (_, line) => logLine(index * 40 + line)).join("\n");
    return { tool: "Bash", input: { command: "make logs" }, output };
  }
  const file = scatter(index) % (1 + (index >> 2));
  const lines = Array.from({ length: 100 }, (_, offset) => {
    const line = 1 + (scatter(index + 1) % 80) + offset;
    return `${String(line).padStart(6)}→  const ${word(line)}${line} = load(${scatter(file * 1000 + line)});`;
  });
  return { tool: "Read", input: { file_path: `src/file-${file}.ts` }, output: lines.join("\n") };
}

function shortFile(file: number): string {
  const line = (number: number): string =>
    `${String(number).padStart(6)}→export const ${word(file + number)}${file} = load(${scatter(file * 4 + number)});`;
  return [1, 2, 3, 4].map(line).join("\n");
}

const one = (output: string): ToolCall[] => [{ tool: "Bash", output }];

/** Each takes a scale, 1 or 10. */
const SHAPES: Readonly<Record<string, (scale: number) => ToolCall[]>> = {
  "JSON, 0.3 and 3 MB": (scale) => one(`[${fill(scale * 3e5, ",", record)}]`),
  "One JSON map, 0.3 and 3 MB": (scale) =>
    one(`{${fill(scale * 3e5, ",", (id) => `"job-${id}":${record(id)}`)}}`),
  "Logs, 0.3 and 3 MB": (scale) => one(fill(scale * 3e5, "\n", logLine)),
  "One line, 0.3 and 3 MB": (scale) => one(fill(scale * 3e5, " ", logLine)),
  "A run of spaces in an envelope, 0.5 and 5 MB": (scale) =>
    one(
      JSON.stringify({
        title: `x${" ".repeat(scale * 80_000)}x`,
        text: fill(scale * 4e5, "\n", logLine),
      }),
    ),
  "A heading's lookalike after a log, 50,000 and 500,000 holes": (scale) =>
    one(`${fill(scale * 1e5, "\n", logLine)}\n[1 lines like: ${"…".repeat(scale * 50_000)}`),
  "800 and 8,000 short files, then again in reverse": (scale) => {
    const files = Array.from({ length: scale * 800 }, (_, file) => shortFile(file));
    return [files, files.toReversed()].flatMap((all) => one(all.join("\n")));
  },
  "JSON back to back, 0.3 and 3 MB": (scale) => one(fill(scale * 3e5, "", record)),
  "JSON after a log's prefix, 0.3 and 3 MB": (scale) =>
    one(fill(scale * 3e5, "\n", (id) => `${logLine(id)} ${record(id)}`)),
  "A progress bar, 0.3 and 3 MB": (scale) => one(fill(scale * 3e5, "\r", logLine)),
  "200 and 2,000 calls": (scale) => Array.from({ length: scale * 200 }, (_, index) => call(index)),
};

const headroom = createHeadroom({ persist: false });

/** Not a tokenizer, which is itself more than linear on a long run of one character. */
const copying = {
  name: "Copy it as JSON",
  prepare: (calls: ToolCall[]) => () => JSON.parse(JSON.stringify(calls)),
};

export const jobs: Job[] = Object.entries(SHAPES).flatMap(([sizes, make]) =>
  jobsOn({ sizes, make }, copying, {
    "`session.process`": (calls) => async () => {
      const session = headroom.session();
      for (const call of calls) {
        const { steps } = await session.process(call);
        expectWork(!steps.some(({ reason }) => reason?.includes("limit")));
      }
    },
  }),
);
