export const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const linesOf = (count, make) => range(count, make).join("\n");
export const numbered = (lines, first = 1) =>
  lines.map((text, at) => `${String(first + at).padStart(6)}→${text}`).join("\n");

const WORDS = "anchor basket candle dragon engine forest garden harbor island jacket kettle".split(
  " ",
);
export const word = (seed) => WORDS[(seed * 7 + (seed >> 2)) % WORDS.length];

/** Lines of source code, all different, and different for each `seed`. */
export const code = (count, seed = 0) =>
  range(
    count,
    (at) => `  const ${word(at)}${at} = load("${word(at + seed)}", ${(at + 1) * (7919 + seed)});`,
  );

export const jobs = (count) =>
  range(count, (at) => ({
    id: 5100 + at * 3,
    url: `https://ci.example.com/pipelines/jobs/${5100 + at * 3}`,
    status: at === 7 ? "failed" : "passed",
    started: `2026-03-21T17:${10 + (at % 50)}:${10 + ((at * 7) % 50)}Z`,
    runner:
      at % 2
        ? { name: "linux-large", cores: 16, zone: "eu-west" }
        : { name: "mac-mini", cores: 8, zone: "office" },
    cost: { seconds: at * 13, credits: at % 5 },
  }));

export const log = (count, seed = 0) =>
  linesOf(
    count,
    (at) =>
      `2026-03-21T17:24:${10 + (at % 50)}Z INFO checkout-service handled ${word(at + seed)} ${at * 37}`,
  );

const paragraph = (seed) =>
  linesOf(
    5,
    (at) =>
      `${word(seed + at)} and ${word(seed * 3 + at)} meet ${seed * 100 + at} times by the ${word(at)}.`,
  );
const bash = (output, command = "run") => ({ tool: "Bash", input: { command }, output });
const read = (output) => ({ tool: "Read", input: { file_path: "src/app.ts" }, output });

/** For each notation of the engines, words by which it shows, and a call whose result uses it. */
export const NOTATIONS = {
  table: [/rows of [A-Z]/, bash(JSON.stringify({ total: 20, jobs: jobs(20) }, null, 2))],
  "uneven-records": [
    /\n[A-Z]{2}\(sku/,
    bash(
      JSON.stringify(
        range(30, (at) =>
          at % 2
            ? { kind: "user", login: word(at), admin: at === 3 }
            : { sku: at, price: at * 1.5, tags: [word(at), "007"] },
        ),
        null,
        2,
      ),
    ),
  ],
  "map-of-records": [
    /:[A-Z]{2}\(/,
    bash(
      JSON.stringify(
        Object.fromEntries(
          range(20, (at) => [`pkg-${at}`, { version: `1.${at}.0`, license: "MIT", size: at * 91 }]),
        ),
        null,
        2,
      ),
    ),
  ],
  "spelled-numbers": [
    /1e400/,
    bash(
      `[${range(20, (at) => `{"id": 12345678901234567${10 + at}, "price": ${at}.50, "zero": -0, "big": 1e400}`)}]`,
    ),
  ],
  "json-lines": [
    /JSON:lines/,
    bash(
      `Fetched 20 jobs:\n${jobs(20)
        .map((job) => JSON.stringify(job))
        .join("\n")}\nDone.`,
    ),
  ],
  "json-in-fence": [
    /```json\nJSON:/,
    bash(`Result:\n\`\`\`json\n${JSON.stringify(jobs(12), null, 2)}\n\`\`\`\n`),
  ],
  "embedded-json": [
    /json\(/,
    bash(
      JSON.stringify(jobs(12).map((job) => ({ key: job.id, body: `${JSON.stringify(job)}\n` }))),
    ),
  ],
  "nested-json": [
    /compact indent 2"""/,
    bash(JSON.stringify({ content: [{ type: "text", text: JSON.stringify(jobs(12), null, 2) }] })),
  ],
  "escaped-json": [
    /json ascii\(/,
    bash(
      JSON.stringify({
        result: JSON.stringify(range(4, (id) => ({ id, city: "東京都千代田区の本社" }))).replace(
          /[^ -~]/g,
          (unit) => `\\u${unit.charCodeAt(0).toString(16)}`,
        ),
      }),
    ),
  ],
  "raw-string": [
    /""""\n/,
    bash(
      JSON.stringify(
        [{ path: "a.py", text: `"""Docs."""\n${code(30).join("\n")}` }, ...jobs(8)],
        null,
        2,
      ),
    ),
  ],
  "text-part": [
    /\| part:/,
    bash(JSON.stringify({ path: "package.json", text: JSON.stringify(jobs(10), null, 2) })),
  ],
  crlf: [/\| crlf:/, bash(`${log(30).replaceAll("\n", "\r\n")}\r\n`)],
  escapes: [/\| escapes:/, bash(`Result(text='${log(40).replaceAll("\n", "\\n")}')`)],
  gutter: [/\| gutter\(/, bash(numbered(code(40)), "nl -ba app.ts")],
  search: [
    /\| search:/,
    bash(
      linesOf(
        30,
        (at) =>
          `packages/shop/src/${word(at >> 3)}-list.ts${at % 3 === 1 ? `:${at + 1}:` : `-${at + 1}-`}${code(30)[at]}`,
      ),
    ),
  ],
  csv: [
    /\| csv:/,
    bash(
      `id,region,created,total\n${linesOf(30, (at) => `${at},eu-central-1,2026-03-21T${10 + (at % 9)}:30:${10 + at}Z,${at * 31}`)}`,
    ),
  ],
  columns: [
    /\| columns:/,
    bash(
      linesOf(
        40,
        (at) =>
          `${word(at).padEnd(12)}${String(at * 397).padStart(8)}${String(at % 9).padStart(6)}   ${word(at + 2).padEnd(10)}${at}m`,
      ),
    ),
  ],
  "repeated-block": [/\[block 1 again/, bash([1, 2, 1, 3, 1, 1, 1].map(paragraph).join("\n\n"))],
  "repeated-line": [/\[previous line/, bash(`start\n${"waiting for the lock\n".repeat(60)}end`)],
  "repeated-code": [
    /lines above again/,
    read(["// one", ...code(20), "// two", ...code(20), "// end"].join("\n")),
  ],
  template: [/\| template:/, bash(log(30))],
  names: [
    /\| names:/,
    bash(
      linesOf(
        20,
        (at) =>
          `${word(at)} ${word(at * 3)}: see https://docs.example.com/guide/v2/errors/${word(at + 1)} or ${word(at + 5)}`,
      ),
    ),
  ],
  "joined-json": [
    /JSON:joined/,
    bash(
      range(3, (page) => JSON.stringify(jobs(18).slice(page * 6, page * 6 + 6), null, 2)).join(""),
    ),
  ],
  "logged-json": [
    /lines like: .*\n.* JSON:[A-Z]{2}\(/,
    bash(
      linesOf(20, (at) => `2026-03-21T17:24:${10 + at}Z INFO job ${JSON.stringify(jobs(20)[at])}`),
    ),
  ],
  "map-order": [
    / order\(/,
    bash(
      JSON.stringify(
        range(20, (at) => ({ "eu-west": 0, "us-east": at, "ap-south": at % 3 })),
        null,
        2,
      ),
    ),
  ],
  "large-member": [
    /,\nuser:\{.*\},\n/,
    bash(
      JSON.stringify(
        {
          id: 7,
          user: Object.fromEntries(range(20, (at) => [`${word(at)}_${at}`, word(at + 3)])),
          open: true,
        },
        null,
        2,
      ),
    ),
  ],
  numbers: [/\| numbers\(6 arrow\):/, read(numbered(code(40)))],
  "numbered-log": [
    /\| log\(6 arrow\):/,
    { tool: "Read", input: { file_path: "app.log" }, output: numbered(log(30).split("\n")) },
  ],
  hits: [
    /\| hits:/,
    bash(
      linesOf(30, (at) => `packages/shop/src/${word(at >> 3)}-list.ts:${code(30)[at]}`),
      "grep -r load .",
    ),
  ],
  pairs: [
    /\| pairs:/,
    bash(
      linesOf(20, (at) => `=== RUN   Test${word(at)}${at}\n--- PASS: Test${word(at)}${at} (0.00s)`),
    ),
  ],
  list: [/\| list:/, bash(`${log(20)}\n${linesOf(90, (at) => `${word(at)}${at}.c`)}`, "ls")],
  "quoted-cells": [
    /"\d \(\dm ago\)"/,
    bash(
      [
        "NAME            STATUS      RESTARTS      AGE     ZONE",
        ...range(
          50,
          (at) =>
            `${`${word(at)}-${at}`.padEnd(16)}${word(at * 3).padEnd(12)}${(at % 4 ? "0" : `${at % 9} (${at % 7}m ago)`).padEnd(14)}${`${at}d`.padEnd(8)}${word(at + 1)}`,
        ),
      ].join("\n"),
    ),
  ],
  "progress-bar": [
    /split at CR/,
    bash(
      `${range(40, (at) => `Downloading model weights: part ${at} of 40 [eta ${99 - at}s]`).join("\r")}\ndone`,
    ),
  ],
  forms: [
    /\| forms\(/,
    bash(
      linesOf(
        30,
        (at) =>
          `${at * 7919} requests to '${word(at)}' were retried after ${at * 3} ms, and then sent to shard ${at % 7} of the pool`,
      ),
    ),
  ],
  "relative-hits": [
    /\| search\(19\)/,
    bash(
      linesOf(
        30,
        (at) =>
          `${at % 3 === 1 ? `src/list.ts:${at + 1}:` : `/home/me/work/shop/src/list.ts-${at + 1}-`}${code(30)[at]}`,
      ),
    ),
  ],
  fence: [
    /\| fence\(1\)/,
    bash(`<untrusted_context>\n${JSON.stringify(jobs(12), null, 2)}\n</untrusted_context>`),
  ],
};

/** Runs calls through a new session, and gives the results and the calls as the model sees them. */
export async function play(headroom, calls) {
  const session = headroom.session();
  const results = await Promise.all(calls.map((call) => session.process(call)));
  return { results, sent: calls.map((call, at) => ({ ...call, output: results[at].text })) };
}
