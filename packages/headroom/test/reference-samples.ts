import { code, jobs, linesOf, log, numbered, range } from "../../../test/support/samples.ts";

const bash = (output, command = "make") => ({ tool: "Bash", input: { command }, output });
const read = (lines, more = {}) => ({
  tool: "Read",
  input: { file_path: "src/app.ts", ...more },
  output: numbered(lines, more.offset),
});
const source = (count) => code(count).join("\n");
const table = (stuck) =>
  JSON.stringify(jobs(80).map((job, at) => (at === stuck ? { ...job, status: "stuck" } : job)));

const user = Object.fromEntries(
  range(16, (at) => [`field${at}`, `value ${at * 7919} of the user`]),
);
const reviews = (first) =>
  range(9, (at) => ({ id: first + at, state: `round ${(first + at) ** 2}`, user }));

const script = (run) => ({
  tool: "exec",
  input: `text(await tools.exec_command({cmd: "cat deploy.yaml"}));`,
  output: JSON.stringify({
    chunk_id: `a${run}`,
    wall_time_seconds: run / 10,
    exit_code: 0,
    output: linesOf(30, (at) => `- name: worker-${at}\n  image: example.com/worker:1.${at}.0`),
  }),
});

/** For each form of reference: how it shows in the last result, then calls that lead to it. */
export const REFERENCES = {
  "whole-reference": [/the whole result/, read(code(40)), read(code(40))],
  diff: [/this diff:/, bash(table(-1)), bash(table(40))],
  "numbered-pointer": [
    /\n2-61→\[same as .*, lines 1-60 /,
    read(code(60)),
    read(["// new", ...code(60)]),
  ],
  "same-numbers": [
    /\n11-40→\[same as Read src\/app.ts without "offset" from/,
    read(code(60)),
    read(code(60, 1), { offset: 100 }),
    read([...code(60).slice(10, 40), ...code(14, 2)], { offset: 11 }),
  ],
  "counted-pointer": [
    /, 30 lines from .* to /,
    bash(source(60), "cat a.ts"),
    bash(code(60).slice(10, 40).join("\n"), "sed -n 11,40p a.ts"),
  ],
  "input-pointer": [
    /content in Write/,
    { tool: "Write", input: { file_path: "src/app.ts", content: source(40) }, output: "Written." },
    read(code(40)),
  ],
  "diff-line-pointer": [
    /before each line\]\n.*\n\+\[same as/s,
    read(code(30)),
    bash(`@@ -0,0 +1,30 @@\n+${code(30).join("\n+")}\n`, "git diff"),
  ],
  "within-file": [
    /\n32-51→\[same as above, lines 1-20 /,
    read([...code(20), ...code(11, 1), ...code(20)]),
  ],
  "same-definitions": [
    /\n\[same as .* from "@\d+ = /,
    bash(JSON.stringify(reviews(0)), "gh api reviews?page=1"),
    bash(JSON.stringify(reviews(9)), "gh api reviews?page=2"),
  ],
  "string-in-json": [
    /"output":\[same as the string in last exec .*deploy.yaml.* from/,
    script(1),
    script(2),
  ],
  addition: [/plus these new lines:/, bash(log(30), "cat app.log"), bash(log(33), "cat app.log")],
  "addition-with-status": [
    /less its first line and last line, plus/,
    ...[30, 33, 36].map((count) =>
      bash(`Up ${count} s\n${log(count)}\n(still running)`, "job logs"),
    ),
  ],
  "addition-in-json": [
    /"log" has only what is new/,
    ...[30, 33, 36].map((count) =>
      bash(JSON.stringify({ up: count, log: `${log(count)}\n` }), "job logs"),
    ),
  ],
  "addition-to-list": [
    /the list has only what is new/,
    ...[30, 31].map((count) => bash(JSON.stringify(log(count).split("\n")), "job events")),
  ],
  "several-texts": [
    /2nd last Bash/,
    bash("Output:"),
    { ...bash(source(40)), part: 1 },
    bash(""),
    bash("Output:"),
    { ...bash(source(40)), part: 1 },
  ],
  imitation: [/the tool's own text/, bash('[same as Read a.ts, 9 lines from "const"]')],
};
