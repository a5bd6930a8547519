import {
  fileStore,
  memoryStore,
  processToolResult,
  saveAndPreview,
  savedIdOf,
} from "@headroom/persist";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyText, buildLog, linesOf, logOf } from "./support.ts";

const preview = async (content, options) =>
  (await saveAndPreview(memoryStore(), content, options)).text;

describe("text", () => {
  test("shows a record of JSON Lines that differs from the others", async () => {
    const state = (at) => (at === 1777 ? "evicted" : "up");
    const records = Array.from({ length: 4000 }, (_, id) =>
      JSON.stringify({ id, state: state(id) }),
    );
    expect(await preview(records.join("\n"))).toContain('1778: {"id":1777,"state":"evicted"}');
  });

  test("shows the head, the tail and the error, and accounts for every other line", async () => {
    const log = buildLog();
    expect(log.length).toBeGreaterThan(5_000_000);
    const text = await preview(log);
    expect(text).toContain("\n40000: src/pay/ledger.c:88:5: error: 'balance' undeclared\n");
    expect(text).toMatch(/\n1: \[1\/80000.*\n80000: \[80000\/80000/s);
    expect(text).toContain("warning: unused variable");

    const lines = log.split("\n");
    let next = 1;
    const inOrder = text.slice(text.indexOf("[from the start]"));
    for (const row of inOrder.matchAll(
      /^(?:(\d+): (.*)|\[lines? (\d+)(?:-(\d+))? left out\])$/gm,
    )) {
      const [, shown, content, first = shown, last = first] = row;
      expect(Number(first)).toBe(next);
      if (shown) expect(content).toBe(lines[next - 1]);
      next = Number(last) + 1;
    }
    expect(next).toBe(80_001);
  });

  const word = (n) => [...String(n)].map((digit) => "ghijklmnop"[digit]).join("");
  const NOISE = [
    (n) => `warning: unused import ${word(n)}`,
    (n) => `ok ${word(n)}: 0 errors, no failures, {"error":null}`,
    (n) => `compiling src/${word(n)}/error.ts with -Werror and error_handler`,
    (n) => `ERROR retry ${n} of the health check`,
  ];

  test.each([
    "src/a.ts(3,1): error TS2322: Type 'string' is not assignable",
    "error[E0382]: borrow of moved value",
    "\u001b[31merror\u001b[0m: linker failed",
    "npm ERR! code ELIFECYCLE",
    "--- FAIL: TestLedger (0.00s)",
    "TypeError: x is not a function",
    "java.lang.NullPointerException",
    "panic: index out of range",
    '{"level":"error","msg":"disk gone"}',
    "make: *** [Makefile:9: all] Error 2",
    "ld: undefined reference to `main'",
    "Segmentation fault (core dumped)",
    "Exit code 1",
    "not ok 7 - adds",
    "  ✗ adds two numbers",
  ])("finds %j among thousands of lesser lines", async (error) => {
    const log = linesOf(4000, (n) => (n === 2001 ? error : NOISE[n % 4](n)));
    expect(await preview(log)).toContain(`\n2001: ${error}\n`);
  });

  test("leads with the one failed test, not the passing ones that name an error", async () => {
    const passing = (n) => (n % 20 === 1 ? `✓ throws TypeError: ${word(n)}` : `✓ adds ${word(n)}`);
    const text = await preview(linesOf(4000, (n) => (n === 3002 ? "FAIL a.test.ts" : passing(n))));
    expect(/^\d+: .*/m.exec(text)[0]).toBe("3002: FAIL a.test.ts");
  });

  test("shows the one cause among hundreds of failed tests", async () => {
    const line = (n) => (n === 700 ? "psql: command not found" : `FAILED test_${word(n)}`);
    expect(await preview(linesOf(900, line))).toContain("\n700: psql: command not found\n");
  });

  test("shows both ends of one huge line and the error inside it", async () => {
    const half = "merry ".repeat(250_000);
    const text = await preview(`START ${half}fatal: bad object ${half}END`);
    expect(text).toMatch(/\n1 \(columns 1-\d+ of 3000027\): START/);
    expect(text).toMatch(/\n1 \(columns 14999\d\d-\d+ of 3000027\): .*fatal: bad object merry/);
    expect(text).toMatch(/-3000027 of 3000027\): .* END\n/);
  });

  test("says that the tool failed", async () => {
    expect(await preview(logOf("a"), { isError: true })).toContain("The tool reported an error.");
    expect(await preview(logOf("a"))).not.toContain("error");
  });
});

describe("JSON", () => {
  const record = (n) =>
    `{"id":900719925474099${n},"price":2.50,"status":"${n === 251 ? "failed" : "ok"}"${n === 77 ? ',"note":""' : ""}}`;
  const records = Array.from({ length: 500 }, (_, n) => record(n));

  test.each(["", "\ufeff"])("shows shape, counts and whole records (%#)", async (bom) => {
    const text = await preview(
      `${bom}{\r\n "total": 500,\r\n "items": [${records.join(",\r\n")}]}`,
    );
    expect(text).toContain("\n$.total: 500\n");
    expect(text).toContain(
      '\n$.items: array of 500 items, with the fields id, price, status ("ok" in 499, "failed" in 1), note (in 1)\n',
    );
    for (const n of [0, 77, 251, 499]) expect(text).toContain(`\n$.items[${n}]: ${record(n)}\n`);
  });

  test.each([
    [{ status: "failed" }, 0],
    [{ status: "flaky" }, 2],
    [{ ok: false }, 0],
    [{ output: "ran\nAssertionError: 1 is not 2" }, 2],
  ])("shows a nested record with %j", async (odd, indent) => {
    const testOf = (suite, n) => ({
      name: `test ${suite}.${n}`,
      status: "passed",
      ok: true,
      output: `ran ${suite}`,
      ...(suite === 137 && n === 3 && odd),
    });
    const suites = Array.from({ length: 200 }, (_, suite) => ({
      tests: [0, 1, 2, 3, 4].map((n) => testOf(suite, n)),
    }));
    const rows = (await preview(JSON.stringify({ suites }, null, indent))).split("\n");
    expect(rows[4]).toBe(`$.suites[137].tests[3]: ${JSON.stringify(testOf(137, 3))}`);
  });

  test("treats a map of records as a list", async () => {
    const text = await preview(`{${records.map((json, n) => `"k.${n}":${json}`)}}`);
    expect(text).toContain("$: object of 500 keys, with the fields id, price");
    expect(text).toContain(`$["k.251"]: ${record(251)}`);
  });

  test("outlines a record that is too large to show", async () => {
    const text = await preview(`[{"name":"only","rows":[${records}]}]`);
    expect(text).toContain('$[0].name: "only"');
    expect(text).toContain(`$[0].rows[0]: ${record(0)}`);
  });

  test("looks for errors in a log inside a string, behind many small fields", async () => {
    const small = Object.fromEntries(records.map((_, n) => [`field${n}`, n]));
    const stdout = `${logOf("a", 2000)}fatal: no space\n${logOf("b", 2000)}`;
    const text = await preview(JSON.stringify({ ...small, stdout }));
    expect(text).toMatch(/Inside \$\.stdout .*\n\d+: fatal: no space\n/s);
  });

  test.each([
    ["duplicate keys", `{"a":[${records}],"a":1}`],
    ["deep nesting", `${"[".repeat(50_000)}${"]".repeat(50_000)}`],
    ["one value on each line", records.join("\n")],
  ])("with %s is previewed as text", async (_, content) => {
    expect(await preview(content)).toMatch(/\nPreview \(\d+ lines?;/);
  });
});

describe("the frame", () => {
  test.each([
    [undefined, true, false],
    [["path"], true, false],
    [["tool"], false, true],
    [["path", "tool"], true, true],
  ])("offers only what recover = %j sets up", async (recover, hasPath, hasTool) => {
    const { text, path } = await saveAndPreview(fileStore(), logOf("a"), { recover });
    for (const part of [text, text.split("\n").at(-2)]) {
      expect([part.includes(path), part.includes("headroom_retrieve")]).toEqual([hasPath, hasTool]);
    }
  });

  test("is refused when it could offer nothing, or would save nothing", async () => {
    await expect(preview(logOf("a"), { recover: ["path"] })).rejects.toThrow("no means");
    await expect(preview("short", { maxChars: 1 })).rejects.toThrow("no shorter");
  });

  test("fits well inside maxChars, is well-formed and is recognised, for any content", async () => {
    const json = fc
      .tuple(fc.array(fc.jsonValue(), { maxLength: 30 }), anyText, fc.string())
      .map(([items, text, key]) => JSON.stringify({ [key]: items, text }, null, 1));
    const limit = fc.constantFrom([500, 400], [1000, 800], [3000, 1500], [50_000, 4000]);
    await fc.assert(
      fc.asyncProperty(fc.oneof(anyText, json), limit, async (content, [maxChars, most]) => {
        const { text, id } = await saveAndPreview(memoryStore(), content, { maxChars });
        expect(text.length).toBeLessThanOrEqual(most);
        expect(text.isWellFormed()).toBe(true);
        expect(text.includes("\ufffd") && content.isWellFormed() && content[0] !== "{").toBe(false);
        expect(text.match(/(^|\n)<\/?persisted-output>/g)).toHaveLength(2);
        expect(savedIdOf(text)).toBe(id);
      }),
      { numRuns: 300 },
    );
  });

  test("is plain text once altered, quoted, or written by another host", async () => {
    const { text, id } = await saveAndPreview(memoryStore(), logOf("a"));
    const lookalikes = [
      text.replace("step 1 ", "step 0 "),
      text.replace(id, "f".repeat(20)),
      text.replace("too large", "too big"),
      `${text}\n`,
      `${text}\n${text}`,
      processToolResult(logOf("a"), 100),
    ];
    expect(lookalikes.filter(savedIdOf)).toEqual([]);
  });
});
