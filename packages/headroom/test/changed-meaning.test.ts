import { compress, createHeadroom, expand, memoryStore } from "headroom";
import { describe, expect, it } from "vitest";
import { expectSameData } from "../../../test/support/same-data.ts";
import {
  code,
  jobs,
  linesOf,
  log,
  NOTATIONS,
  numbered,
  play,
  range,
} from "../../../test/support/samples.ts";

const headroom = createHeadroom({ persist: false });

/** What the model sees of the last call, after checking that all of them restore. */
async function seen(...calls) {
  const full = calls.map((call) =>
    typeof call === "string" ? { tool: "Bash", output: call } : call,
  );
  const { sent } = await play(headroom, full);
  for (const [at, text] of (await headroom.restore(sent)).entries())
    expectSameData(full[at].output, text);
  return sent.at(-1).output;
}

it("shows every number as it was spelled", async () => {
  const row = (at) =>
    `{"n": ${at}, "10": 1.0, "2": 2.00, "id":1234567890123456789,"price":2.50,"z":-0,"big":1e400}`;
  const text = await seen(`[${range(20, row).join(",\n")}]`);
  expect(text).toContain("rows of");
  for (const pair of [
    "10=1.0",
    "2=2.00",
    "id=1234567890123456789",
    "price=2.50",
    "z=-0",
    "big=1e400",
  ]) {
    expect(text).toContain(pair);
  }
});

it("makes the one odd row in 500 easy to see", async () => {
  const rows = range(500, (id) => ({
    id,
    size: id * 3,
    status: id === 317 ? "failed" : "ok",
    ...(id === 44 && { retried: true }),
  }));
  const lines = (await seen(JSON.stringify(rows))).split("\n");
  expect(lines.filter((line) => /^\d+,/.test(line))).toHaveLength(500);
  expect(lines.filter((line) => /^\d+,.*=/.test(line))).toEqual([
    "44,132,retried=true",
    "317,951,status=failed",
  ]);
});

it("keeps null, empty, absent and lookalike cells apart", async () => {
  const values = [null, "", undefined, "null", "007", 7, "a,b", " x ", "a\nb"];
  const rows = range(45, (id) => ({ id, kind: "part", note: values[id % 9] }));
  const text = await seen(JSON.stringify(rows, null, 2));
  const cells = range(9, (id) => new RegExp(`^\\w+\\(${id}(?:,(.*))?\\)$`, "m").exec(text)[1]);
  expect(cells).toEqual([
    "null",
    '""',
    undefined,
    '"null"',
    '"007"',
    "7",
    '"a,b"',
    '" x "',
    '"a\\nb"',
  ]);
});

it("treats JSON with duplicate keys as plain text", () => {
  const text = JSON.stringify(jobs(20), null, 2).replace('"id"', '"id": 1, "id"');
  expect(expand(compress(text).text)).toBe(text);
});

describe("output that holds our own markers", () => {
  it.each(Object.entries(NOTATIONS))("round-trips: %s", async (_, [, ...calls]) => {
    const own = (await play(headroom, calls)).sent.at(-1).output;
    const quoting = [`expected:\n${own}\n${log(30)}`, `${own}\n`, own.replace(/#\d/, "#x")];
    const { sent } = await play(headroom, [
      ...calls,
      ...quoting.map((output) => ({ ...calls.at(-1), output })),
    ]);
    const restored = (await headroom.restore(sent)).slice(-3);
    for (const [at, text] of restored.entries()) expectSameData(quoting[at], text);
  });
});

it("keeps each grep line's path, number and kind", async () => {
  const paths = ["C:\\work\\my-2-app\\part-1-a.ts", "logs/2026-03-21/run-7-final.log"];
  const group = (path, at) => [
    `${path}-${at}-before 12:30:45`,
    `${path}:${at + 1}:a-1-b:2:match`,
    `${path}-${at + 2}-after`,
    "--",
  ];
  const starts = (path) => [1, 2, 3].map((times) => times * path.length);
  const output = paths.flatMap((path) => starts(path).flatMap((at) => group(path, at))).join("\n");
  const shown = paths.flatMap((path) => [
    `[file ${path}]`,
    ...starts(path).flatMap((at) => group("", at).map((line) => line.replace(/^[:-](?=\d)/, ""))),
  ]);
  expect((await seen(output)).split("\n").slice(1)).toEqual(shown);
});

describe("what the model may quote stays exact", () => {
  const makefile = `${linesOf(40, (at) => `build/objects/part${at}.o: sources/library/part${at}.c  \r\n\t$(CC) -Wall -Wextra -c $< -o $@ # ${at}\r`)} `;
  const manifest = JSON.stringify(jobs(10), null, 2);

  it.each([
    ["Read", {}],
    ["mcp__files__READ_TEXT_FILE", {}],
    ["get_file_contents", {}],
    ["editor", { command: "view", path: "Makefile" }],
    ["Bash", { command: "cd app && cat Makefile" }],
    ["Bash", { command: "sed -n '1,90p' Makefile | head -80" }],
    ["shell", { command: ["bash", "-lc", "tail -n 90 Makefile"] }],
  ])("from %s %j", async (tool, input) => {
    for (const output of [makefile, manifest])
      expect(await seen({ tool, input, output })).toBe(output);
  });

  it("from a tool named in the verbatim option, but not from a command cut by tail", async () => {
    const { results } = await play(
      createHeadroom({ verbatim: ["fetch_blob"], references: false }),
      [
        { tool: "mcp__git__fetch_blob", output: manifest },
        { tool: "Bash", input: { command: "curl -s api | tail -n 200" }, output: manifest },
      ],
    );
    expect(results.map(({ text }) => text === manifest)).toEqual([true, false]);
  });

  it("behind a gutter, which only loses its padding", async () => {
    const output = numbered(makefile.split("\n"));
    expect((await seen(output)).split("\n").slice(1)).toEqual(
      output.split("\n").map((line) => line.trimStart()),
    );
  });

  it.each([
    ["one file", (file) => file],
    ["many", (file) => [file, ...jobs(20)]],
  ])("beside a path in JSON: %s", async (_, wrap) => {
    for (const content of [makefile, manifest]) {
      expect(await seen(JSON.stringify(wrap({ path: "a", content })))).toContain(content);
    }
  });

  it("in a reading tool's envelope, which is told from a JSON file by the path it names", async () => {
    const output = JSON.stringify({ path: "data/jobs.json", content: manifest });
    const reading = (path) => seen({ tool: "read_file", input: { path }, output });
    expect(await reading("data/jobs.json")).toContain(manifest);
    expect(await reading("recorded-reply.json")).toBe(output);
  });

  it("in source code and diffs from any tool", async () => {
    const source = linesOf(
      40,
      (at) => `  await client.request("https://api.example.com/v2/projects/${at}");`,
    );
    const diff = `@@ -0,0 +1,40 @@\n${linesOf(40, (at) => `+See https://api.example.com/v2/projects/${at} for more`)}`;
    for (const output of [source, diff]) expect(await seen(output)).toBe(output);
  });

  it("in a block that the host added, even when all else is a reference", async () => {
    const reminder = `<system-reminder>\n${log(8)}\n</system-reminder>`;
    const call = { tool: "Read", output: `${numbered(code(80))}\n${reminder}` };
    const text = await seen(call, call);
    expect(text).toContain(reminder);
    expect(text).not.toContain(code(80)[40]);
  });
});

it("says that the tool ran, and where the lines are", async () => {
  const call = {
    tool: "Read",
    input: { file_path: "/repo/src/app.ts" },
    output: numbered(code(60), 11),
  };
  const text = await seen(call, call);
  for (const part of [
    "the tool ran again",
    'the last Read "/repo/src/app.ts"',
    "lines 11-70",
    code(1)[0].trim(),
  ]) {
    expect(text).toContain(part);
  }
});

describe("a failure stays visible", () => {
  const error = "2026-03-21T17:24:59Z ERROR checkout-service could not reach the database";
  const output = `${log(60)}\n${error}\n${log(60, 3)}\nExit code 2`;

  it("the first time, on a repeat, and on a rerun that differs", async () => {
    const call = { tool: "Bash", input: { command: "make" }, output, isError: true };
    const rerun = { ...call, output: output.replace(" 37\n", " 38\n") };
    for (const calls of [[call], [call, call], [call, rerun]]) {
      const text = await seen(...calls);
      expect(text.length).toBeLessThan(output.length / 2);
      expect(text).toContain(error);
      expect(text).toContain("Exit code 2");
    }
  });

  it("when only isError tells of it", async () => {
    const call = { tool: "Bash", output: `${code(40).join("\n")}\nno such target`, isError: true };
    const text = await seen(call, call);
    expect(text).toContain("same as");
    expect(text).toContain("no such target");
  });
});

it.each([
  "",
  "ok",
  '{\n  "a": 1\n}',
  JSON.stringify({ text: linesOf(3, () => "x"), list: range(70, (at) => at * 7919) }),
])("sends a short or irregular result as it came: %#", async (output) => {
  expect(await seen(output)).toBe(output);
});

it.each([0, 1])("never cuts inside an emoji (offset %i)", async (offset) => {
  const emoji = `${"x".repeat(offset)}${"😀🙃".repeat(60)}`;
  const file = range(30, (at) => `ab${emoji} ${at}`);
  const call = { tool: emoji, input: { command: `cat ${emoji}` }, output: file.join("\n") };
  const { results } = await play(createHeadroom({ store: memoryStore(), maxChars: 9000 }), [
    call,
    { ...call, input: { command: "cat b" }, output: file.slice(3).join("\n") },
    { tool: "Read", output: emoji.repeat(99) },
    {
      tool: "Bash",
      output: JSON.stringify(range(30, (id) => ({ id, text: `${emoji}\ud83d${id}` }))),
    },
  ]);
  expect(results[1].references).toHaveLength(1);
  expect(results[2].lossless).toBe(false);
  for (const { text } of results) expect(text).not.toMatch(/\p{Cs}/u);
});
