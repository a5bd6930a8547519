import type { ToolCall } from "headroom";

const WORDS = "order cache retry index shard token queue batch lease route".split(" ");

/** Looks random, and is the same on every run. */
function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 13), 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >>> 8;
}

function word(seed: number): string {
  return WORDS[scatter(seed) % WORDS.length]!;
}

function fill(chars: number, separator: string, piece: (index: number) => string): string {
  const pieces: string[] = [];
  for (let size = 0; size < chars; size += pieces.at(-1)!.length + 1)
    pieces.push(piece(pieces.length));
  return pieces.join(separator);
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
export const SCALING_INPUTS: Readonly<Record<string, (scale: number) => ToolCall[]>> = {
  "JSON, 1 and 10 MB": (scale) => one(`[${fill(scale * 1e6, ",", record)}]`),
  "One JSON map, 1 and 10 MB": (scale) =>
    one(`{${fill(scale * 1e6, ",", (id) => `"job-${id}":${record(id)}`)}}`),
  "Logs, 1 and 10 MB": (scale) => one(fill(scale * 1e6, "\n", logLine)),
  "One line, 1 and 10 MB": (scale) => one(fill(scale * 1e6, " ", logLine)),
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
  "JSON back to back, 1 and 10 MB": (scale) => one(fill(scale * 1e6, "", record)),
  "JSON after a log's prefix, 1 and 10 MB": (scale) =>
    one(fill(scale * 1e6, "\n", (id) => `${logLine(id)} ${record(id)}`)),
  "A progress bar, 1 and 10 MB": (scale) => one(fill(scale * 1e6, "\r", logLine)),
  "200 and 2,000 calls": (scale) => Array.from({ length: scale * 200 }, (_, index) => call(index)),
};
