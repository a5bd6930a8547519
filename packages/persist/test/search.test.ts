import { answerRetrieval, previewResult, searchTexts } from "@headroom/persist";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { linesOf, logOf } from "./support.ts";

async function ask(content, args, maxChars = 20_000) {
  const { text, isError } = await answerRetrieval({ id: "x", ...args }, () => content, maxChars);
  expect(isError, text).toBe(false);
  expect(text.length).toBeLessThanOrEqual(maxChars);
  const [header, ...rows] = text.split("\n");
  const hits = rows.flatMap((row) => /^(\d+)(?: \(.*?\))?: /.exec(row)?.[1] ?? []).map(Number);
  const next = JSON.parse(/Next: (\{.*\})\]$/.exec(header)?.[1] ?? "null");
  return { header, body: rows.join("\n"), hits, next };
}

const asciiJson = (value, indent = 0) =>
  JSON.stringify(value, null, indent).replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
const amid = (line) => `${logOf("a")}${line}\n${logOf("b")}`;

describe("a phrase", () => {
  const PHRASES = [
    ['say "hi"', 'say "hi"'],
    ['say "hi"', 'say \\"hi\\"'],
    ["in C:\\tmp\\new", "c:\\tmp\\new"],
    ["in C:\\tmp\\new", "tmp"],
    ["to Zürich", "ZÜRICH"],
    ["to Zu\u0308rich", "Zürich"],
    ["to Zürich", "zurich"],
    ["Straße ﬁve", "STRASSE FIVE"],
    ["ΟΔΟΣ 한국 😀", "οδος \u1112\u1161\u11ab\u1100\u116e\u11a8 😀"],
    ["name\tvalue", "name value"],
    ["\u001b[31merror\u001b[0m: no linker", "error: no linker"],
    ["a | b", "a | b"],
  ];

  test.each(PHRASES)("finds %j by %j, however it is stored", async (line, search) => {
    const stdout = amid(line);
    const forms = [
      stdout,
      asciiJson({ stdout }),
      asciiJson({ lines: stdout.split("\n") }, 2),
      amid(asciiJson({ msg: line })),
      asciiJson({ result: asciiJson({ stdout }) }),
    ];
    for (const content of forms) {
      const { header, hits } = await ask(content, { search });
      expect(header).toContain("phrase found 1 time in all");
      expect(hits).toHaveLength(1);
    }
  });

  test("inside a JSON string is shown, and read by offset, without its escapes", async () => {
    const content = asciiJson({ code: 1, stdout: amid('say "hi" in Zürich') });
    const { body, hits } = await ask(content, { search: "zürich" });
    expect(body).toContain(`${hits[0]}: say "hi" in Zürich\n${hits[0] + 1}- b: step 1 is done`);
    const page = await ask(content, { offset: hits[0], limit: 2 });
    expect(page.body).toBe('say "hi" in Zürich\nb: step 1 is done\n');
  });

  test("is found across the blocks that a long text is searched in, once", async () => {
    for (const before of [262_140, 262_144, 262_150]) {
      const { header, body } = await ask(`${"ß".repeat(before)} needle ${"é".repeat(50_000)}`, {
        search: "needle",
      });
      expect(header).toContain("found 1 time");
      expect(body).toContain("ß needle é");
    }
  });

  test("that starts inside an escape is found as it is stored", async () => {
    expect((await ask(amid("Z\\u00fcrich"), { search: "0fcrich" })).hits).toEqual([201]);
  });
});

test("each side of a | is tried when the whole is absent", async () => {
  for (const search of ["timed out|refused", "timed out \\| refused|"]) {
    const { header, hits } = await ask(amid("it timed out\nit was Refused"), { search });
    expect(header).toContain("each side of | tried, and found 2 times in all");
    expect(hits).toEqual([201, 202]);
  }
});

test("lines are ranked by their words, and a rare word outweighs common ones", async () => {
  const content = `${amid("the pool is small")}${amid("connectionPool: timeout")}`;
  const { header, hits } = await ask(content, { search: "step is done, pool timeouts", limit: 2 });
  expect(header).toContain("802 lines in all with some of its words");
  expect(header).not.toContain("No more");
  expect(hits).toEqual([602, 201]);
});

test.each([0, 2])("a hit in JSON is its whole record (indent %i)", async (indent) => {
  const record = (n) => ({
    id: n,
    a: "x".repeat(400),
    b: 2,
    c: 3,
    city: `city-${n};`,
    d: 4,
    e: 5,
    z: -n,
  });
  const content = JSON.stringify(
    { rows: Array.from({ length: 99 }, (_, n) => record(n)) },
    null,
    indent,
  );
  for (const search of ["city-42;", JSON.stringify(record(42))]) {
    const { body } = await ask(content, { search });
    expect(body.replace(/^\d+[:-] |\s/gm, "")).toContain(JSON.stringify(record(42)));
  }
});

test("null and empty arguments are absent", async () => {
  const unused = { offset: null, limit: "", search: "", jsonPath: null, context: null };
  expect((await ask("one\ntwo", unused)).body).toBe("one\ntwo");
});

test("each line of a preview is found at the number that offset takes, and pages join", async () => {
  const unit = fc.constantFrom("a", " ", '"', "\\", "\\n", "\n", "\r\n", "\t", "ü", "😀", ":", "|");
  const log = fc
    .array(fc.tuple(fc.string({ unit }), fc.nat(40)), { minLength: 1, maxLength: 5 })
    .map((pieces) =>
      linesOf(150, (n) => {
        const [piece, times] = pieces[n % pieces.length];
        return `line ${n} ${piece.repeat(n % 7 ? 1 : times)} of the log`;
      }),
    );
  const forms = fc.constantFrom(
    (text) => text,
    (text) => JSON.stringify({ text }),
    (text) => asciiJson({ rows: [1, { text }], more: text.slice(0, 99).toWellFormed() }, 2),
    (text) => `\ufeff${asciiJson(text)}`,
  );
  let checked = 0;
  await fc.assert(
    fc.asyncProperty(log, forms, async (text, form) => {
      const content = form(text);
      const preview = previewResult(content, { heading: "", id: "x", tool: "t", maxChars: 2000 });
      for (const [, number, line] of preview.matchAll(/^(\d+)(?: \(.*?\))?: (.*\S.*)$/gm)) {
        const offset = Number(number);
        expect((await ask(content, { search: line, offset })).hits[0]).toBe(offset);
        expect((await ask(content, { offset, limit: 1 })).body).toContain(line);
        checked++;
      }
      let joined = "";
      for (let args = {}; args; ) {
        const page = await ask(content, args, 1200);
        joined += page.body;
        args = page.next;
      }
      expect(joined).toBe(content);
    }),
    { numRuns: 40 },
  );
  expect(checked).toBeGreaterThan(200);
});

describe("a search of many texts", () => {
  const texts = [
    { label: "noisy", text: linesOf(900, (n) => `retry ${n}: quota`) },
    { label: "empty", text: logOf("c") },
    { label: "quiet", text: amid("disk quota exceeded") },
  ];

  test("gives the totals, and each text its share", () => {
    const answer = searchTexts(texts, { search: "quota" }, 4000);
    expect(answer).toContain("found 901 times in all, in 2 texts");
    expect(answer).toContain("== noisy (900 hits; search with its id for the rest)\n1: retry 1");
    expect(answer).toContain("== quiet (1 hit)\n199- a: step 199 is done");
    expect(answer.length).toBeLessThanOrEqual(4000);
  });

  test("ranks across all of them only if none has the phrase", () => {
    expect(searchTexts(texts, { search: "quota exceeded" })).not.toContain("noisy");
    expect(searchTexts(texts, { search: "exceeded quota" })).toMatch(/ranked.*\n== quiet/);
    expect(searchTexts(texts, { search: "absent" })).toContain("no matches");
  });

  test.each([700, 5000])("reaches every text in pages of %i characters", async (maxChars) => {
    const many = Array.from({ length: 60 }, (_, n) => ({ label: `t${n}`, text: amid("needle") }));
    const labels = [];
    for (let args = { id: null, search: "needle" }; args; ) {
      const { text } = await answerRetrieval(
        args,
        () => "",
        maxChars,
        () => many,
      );
      expect(text.length).toBeLessThanOrEqual(maxChars);
      labels.push(...text.match(/(?<=^== )t\d+/gm));
      args = JSON.parse(/Next: (\{.*\})\]/.exec(text)?.[1] ?? "null");
    }
    expect(labels).toEqual(many.map(({ label }) => label));
  });
});
