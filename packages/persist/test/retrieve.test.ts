import { isRetrieval, memoryStore, persistToolResult, retrieveResult } from "@headroom/persist";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyText, buildLog, linesOf, logOf, save, UNKNOWN_ID } from "./support.ts";

/** Saves `content`, and returns a function that asks about it as a model would. */
async function open(content, maxChars = 20_000) {
  const store = memoryStore();
  const id = await save(store, content);
  const ask = async (args) => {
    const answer = await retrieveResult(store, { id, ...args }, maxChars);
    expect(answer.length).toBeLessThanOrEqual(maxChars);
    expect(answer.isWellFormed() || !content.isWellFormed()).toBe(true);
    const [header] = answer.split("\n", 1);
    const next = /Next: (\{.*\})\]$/.exec(header)?.[1];
    return { header, body: answer.slice(header.length + 1), next: next && JSON.parse(next) };
  };
  ask.all = async (args = {}) => {
    const pages = [await ask(args)];
    while (pages.at(-1).next) pages.push(await ask(pages.at(-1).next));
    expect(pages.at(-1).header).toMatch(/No more\.\]$/);
    return pages.map(({ body }) => body);
  };
  return ask;
}

describe("a range", () => {
  test("is the lines asked for, with the way on", async () => {
    const { header, body, next } = await (await open(logOf("a")))({ offset: 7, limit: 2 });
    expect(header).toContain("lines 7-8 of 200");
    expect(body).toBe("a: step 7 is done\na: step 8 is done\n");
    expect(next).toEqual({ id: expect.any(String), offset: 9, limit: 2 });
  });

  test.each([
    ["many short lines", () => linesOf(100_000, String)],
    ["one 3 MB line", () => linesOf(440_000, String).replaceAll("\n", " ").padEnd(3_000_000, "x")],
    ["emoji", () => `a${"😀".repeat(50_000)}\r\n${"👩‍👩‍👧 é\n".repeat(9000)}`],
  ])("pages through %s to the whole content", async (_, make) => {
    const content = make();
    const pages = await (await open(content)).all();
    expect(pages.length).toBeGreaterThan(5);
    expect(pages.join("") === content).toBe(true);
  });

  test("pages through any text, at any page size", async () => {
    const limit = fc.option(fc.integer({ min: 40, max: 400 }), { nil: undefined });
    await fc.assert(
      fc.asyncProperty(
        anyText,
        fc.integer({ min: 900, max: 5000 }),
        limit,
        async (text, size, n) => {
          expect((await (await open(text, size)).all({ limit: n })).join("")).toBe(text);
        },
      ),
      { numRuns: 40 },
    );
  });

  test("says which part of a line it is, and never starts inside a character", async () => {
    const { header, body } = await (await open("😀".repeat(30_000)))({ column: 102 });
    expect(header).toContain(`line 1 of 1, columns 101-${100 + body.length} of 60000`);
  });

  test.each([
    [{ offset: 201 }, "there are only 200 lines"],
    [{ column: 99 }, "line 1 has only 17 characters"],
    [{ limit: 0 }, '"limit" must be a whole number of 1 or more'],
    [{ id: "../../x" }, "not a valid result id"],
    [{ id: UNKNOWN_ID }, "run the original tool again"],
    [{ jsonPath: "a" }, 'Use "offset" or "search"'],
  ])("explains %j", async (args, message) => {
    await expect((await open(logOf("a")))(args)).rejects.toThrow(message);
  });
});

describe("a search", () => {
  test("shows the surroundings of the error in a 5 MB log", async () => {
    const log = buildLog();
    const lines = log.split("\n");
    const { body } = await (await open(log))({ search: "ERROR:" });
    expect(body.split("\n")).toEqual(
      [39_998, 39_999, 40_000, 40_001, 40_002].map(
        (n) => `${n}${n === 40_000 ? ":" : "-"} ${lines[n - 1]}`,
      ),
    );
  });

  test("joins near hits, parts far ones, and counts them all", async () => {
    const ask = await open(linesOf(2000, (n) => ([1, 3, 9, 2000].includes(n) ? "hit\r" : "other")));
    const { header, body, next } = await ask({ search: "hit", context: 1, limit: 3 });
    expect(header).toContain("found 4 times");
    expect(body).toBe("1: hit\n2- other\n3: hit\n4- other\n--\n8- other\n9: hit\n10- other");
    expect((await ask(next)).body).toBe("1999- other\n2000: hit");
  });

  test("pages through a window around each hit in one 3 MB line", async () => {
    const needles = Array.from({ length: 150 }, (_, n) => `needle-${n};`);
    const line = needles.map((needle) => "İ😀".repeat(3400) + needle + "x".repeat(9900)).join("");
    const rows = (await (await open(line)).all({ search: "NEEDLE" })).join("\n").split("\n");
    expect(rows.map((row) => /needle-\d+;/.exec(row)[0])).toEqual(needles);
    for (const row of rows) {
      const [, from, to, text] = /^1 \(columns (\d+)-(\d+) of \d+\): (.*)$/.exec(row);
      expect(line.slice(from - 1, Number(to))).toBe(text);
    }
  });

  test("reports every matching line once, however small the pages", async () => {
    const lines = fc.array(fc.constantFrom("", "hit", "a HIT, a hit", "miss ".repeat(90)));
    await fc.assert(
      fc.asyncProperty(lines, fc.nat(100), async (some, context) => {
        const all = [...some, ...some, "end ".repeat(2000)];
        const pages = await (await open(all.join("\n"), 900)).all({ search: "hit", context });
        expect(pages.join("\n").match(/^\d+(?=:)/gm) ?? []).toEqual(
          all.flatMap((line, index) => (line.includes("hit") ? [String(index + 1)] : [])),
        );
      }),
    );
  });

  test("takes a pattern as plain text, so that none can hang it", async () => {
    const ask = await open(`${"a".repeat(1_000_000)}!\n(a+)+$ [`);
    expect((await ask({ search: "(a+)+$ [", context: 0 })).body).toBe("2: (a+)+$ [");
    expect((await ask({ search: "(c|cc)*b" })).header).toContain("not a regular expression");
  });
});

describe("a JSON path", () => {
  const items = Array.from(
    { length: 300 },
    (_, n) => `{ "n": ${n}.50${n % 299 ? "" : ', "x": -0'} }`,
  );
  const json = `{"items": [${items}], "a.b": {"__proto__": 1e400, "": "\\ud800"}, "log": "one\\ntwo\\n"}`;

  test.each([
    [{ jsonPath: "$.items[3]" }, '{"n":3.50}'],
    [{ jsonPath: "items.3.n" }, "3.50"],
    [{ jsonPath: '$["a.b"].__proto__' }, "1e400"],
    [{ jsonPath: "['a.b']['']" }, '"\\ud800"'],
    [{ jsonPath: "items[*].x" }, "$.items[0].x: -0\n$.items[299].x: -0"],
    [{ jsonPath: "items", offset: 11, limit: 2 }, '{"n":10.50},\n{"n":11.50},\n'],
    [{ jsonPath: "log" }, "one\ntwo\n"],
    [{ jsonPath: "log", search: "two", context: 0 }, "2: two"],
  ])("selects %j", async (args, body) => {
    expect((await (await open(json))(args)).body).toBe(body);
  });

  test("pages through a selection", async () => {
    const pages = await (await open(json, 900)).all({ jsonPath: "items" });
    expect(pages.length).toBeGreaterThan(3);
    expect(JSON.parse(pages.join(""))).toEqual(JSON.parse(json).items);
  });

  test.each([
    ["item", '$ has the keys items, "a.b", log.'],
    ["constructor", "$ has the keys"],
    ["items[300]", "$.items is an array with positions 0 to 299."],
    ["log.length", "$.log has nothing inside it."],
    ["items[1:3]", 'add "offset" and "limit"'],
    ['["\\x"]', "Write it like"],
  ])("says what to try after %s", async (jsonPath, message) => {
    await expect((await open(json))({ jsonPath })).rejects.toThrow(message);
  });
});

test("isRetrieval knows each way of fetching saved content, and nothing else", async () => {
  const { header, body } = await (await open(logOf("a")))({});
  const path = persistToolResult("saved", "tool");
  const check = (call) => isRetrieval({ tool: "Bash", output: "text", ...call });

  const fetches = [
    { tool: "headroom_retrieve" },
    { tool: "mcp__files__headroom_retrieve" },
    { tool: "headroom_recall" },
    { input: { command: `${"true; ".repeat(2000)}cat result-${UNKNOWN_ID}.txt` } },
    { input: { a: { b: { c: { d: [{ path }] } } } } },
    { input: { file_path: `/tmp/headroom-results-501/bash-${UNKNOWN_ID}.txt` } },
    { tool: "renamed", output: `${header}\n${body}` },
    { input: { command: `npx headroom retrieve --limit 9 ${UNKNOWN_ID} | tail` } },
    { input: { command: ["headroom", "retrieve", UNKNOWN_ID] } },
    { input: JSON.stringify({ command: ["headroom", "retrieve", UNKNOWN_ID] }) },
    { input: { command: `grep -n error '${path}'` } },
    { tool: "Read", input: { file_path: path } },
  ];
  expect(fetches.filter((call) => !check(call))).toEqual([]);

  const loop = {};
  loop.self = loop;
  const others = [
    {},
    { input: { command: `cat build-${UNKNOWN_ID}.txt logs/test-result-${UNKNOWN_ID}.txt` } },
    { input: loop },
    { tool: "retrieve", input: { id: UNKNOWN_ID } },
    { input: { command: 'grep -r "headroom retrieve" docs' } },
    { input: { file_path: "results/test-1.txt", big: 1n } },
    { output: `${header}\n${body.repeat(20)}` },
  ];
  expect(others.filter(check)).toEqual([]);
});
