import { compress, expand } from "@headroom/engines";
import { describe, expect, it } from "vitest";
import { jobs, linesOf, range, word } from "../../../test/support/samples.ts";
import { sent } from "./support.ts";

const pretty = (value) => JSON.stringify(value, null, 2);

it("shows every number as it was spelled", () => {
  const row = (at) =>
    `{"n": ${at}, "a": "x", "id":1234567890123456789,"price":2.50,"z":-0,"big":1e400}`;
  expect(sent(`[${range(20, row).join(",\n")}]`)).toContain(
    "id=1234567890123456789,price=2.50,z=-0,big=1e400",
  );
});

it("makes the one odd row in 500 easy to see", () => {
  const rows = range(500, (id) => ({
    id,
    size: id * 3,
    status: id === 317 ? "failed" : "ok",
    ...(id === 44 && { retried: true }),
  }));
  const lines = sent(JSON.stringify(rows)).split("\n");
  expect(lines.filter((line) => /^\d+,/.test(line))).toHaveLength(500);
  expect(lines.filter((line) => /^\d+,.*=/.test(line))).toEqual([
    "44,132,retried=true",
    "317,951,status=failed",
  ]);
});

it("keeps null, empty, absent and lookalike cells apart", () => {
  const values = [null, "", undefined, "null", "007", 7, "a,b", " x ", "a\nb"];
  const text = sent(pretty(range(45, (id) => ({ id, kind: "part", note: values[id % 9] }))));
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

it.each([
  ["duplicate keys", pretty(jobs(20)).replace('"id"', '"id": 1, "id"')],
  [
    "duplicate keys around sound lines",
    `{"a":1,"a":[\n${linesOf(9, (at) => JSON.stringify(jobs(9)[at], null, 1).replaceAll("\n", "")).replaceAll("\n", "\n,\n")}\n]}`,
  ],
  ["its end cut off", pretty(jobs(20)).slice(0, -40)],
])("takes JSON with %s for plain text", (_, text) => {
  expect(expand(compress(text).text)).toBe(text);
});

describe("a string that holds JSON is exact", () => {
  const layouts = {
    compact: (value) => JSON.stringify(value),
    spaced: (value) =>
      JSON.stringify(value)
        .replaceAll('":', '": ')
        .replaceAll(/,(?=["{])/g, ", "),
    "indent 2": pretty,
    tabs: (value) => `${JSON.stringify(value, null, "\t")}\n`,
    "in a fence": (value) => `Found:\n\`\`\`json\n${pretty(value)}\n\`\`\``,
    "with escapes": (value) => JSON.stringify(value).replaceAll("mac", "m\\u0061c"),
  };
  const restoredString = (text) => JSON.parse(expand(text)).items[0].payload;
  const reply = (payload) => pretty({ items: range(3, (id) => ({ id, payload })) });

  it.each(Object.keys(layouts))("and still rewritten: %s", (name) => {
    for (const count of name === "in a fence" ? [12] : [2, 12]) {
      const payload = layouts[name](jobs(count));
      const text = sent(reply(payload));
      expect(text).toMatch(/= (json|compact)/);
      expect(restoredString(text)).toBe(payload);
    }
  });

  it("and left alone in a layout that is not ours", () => {
    const payload = pretty(jobs(12)).replace('"id": ', '"id" : ');
    expect(restoredString(sent(reply(payload)))).toBe(payload);
  });

  it("and shown line for line under a file's name", () => {
    const file = pretty(jobs(6));
    for (const data of [{ "config.json": file }, { "config.json": file, "b.json": `${file}\n` }]) {
      expect(sent(pretty({ kind: "ConfigMap", data }))).toContain(file);
    }
  });
});

describe("a map keeps its order", () => {
  const keysOf = (json) => json.match(/"[\w-]+"(?=:)/g);
  const map = (keys, value) => `{${keys.map((key, at) => `\n  "${key}": ${value(at)}`)}}`;
  const ranks = range(40, (at) => 9000 - at * 37);

  it("with keys that are numbers, also as the model sees it", () => {
    const json = `{"ranking": ${map(ranks, (at) => `"${word(at)}"`)}}`;
    expect(sent(json).match(/\d{4}(?=:)/g)).toEqual(ranks.map(String));
    expect(keysOf(expand(sent(json)))).toEqual(keysOf(json));
  });

  it.each([
    ["numbers", ["30", "20", "10"]],
    ["names", ["carol", "alice", "bob"]],
    ["labels", ["z-team", "a-team", "m-team"]],
  ])("among others like it, with %s for keys", (_, keys) => {
    const rows = range(30, (id) => {
      const own = id % 7 === 0 ? [keys[0], keys[2], keys[1]] : keys;
      return `{"id": ${id}, "kind": "score", "points": ${map(own, (at) => (at === 0 ? 5 : id + at))}}`;
    });
    const json = `[${rows}]`;
    const inMaps = (text) => keysOf(text).filter((key) => keys.includes(key.slice(1, -1)));
    expect(sent(json)).not.toBe(json);
    expect(inMaps(expand(sent(json)))).toEqual(inMaps(json));
  });
});

describe("JSON is found", () => {
  const pages = range(4, (page) => jobs(40).slice(page * 10, page * 10 + 10));
  const size = (text) => sent(text).length;

  it.each([
    ["pages back to back", pages.map(pretty).join("")],
    ["records back to back", jobs(40).map(pretty).join("")],
    ["after a prefix", `response: ${pretty(jobs(40))}`],
    ["after a prefix, before more text", `[17:24:31] got ${JSON.stringify(jobs(40))} in 12 ms`],
    [
      "on every line of a log",
      linesOf(40, (at) => `[worker-1] INFO job=${JSON.stringify(jobs(40)[at])}`),
    ],
  ])("%s", (_, text) => {
    expect(sent(text)).toContain("JSON:");
    expect(size(text)).toBeLessThan(size(JSON.stringify(jobs(40))) * 1.4);
  });

  it.each([
    ["code", (json) => `const job = ${json};`],
    ["an assignment", (json) => `job = ${json}`],
    ["a quoted argument", (json) => `curl -d '${json}'`],
    ["a search hit", (json) => `data/jobs.json: ${json}`],
  ])("but not in %s", (_, wrap) => {
    const text = linesOf(9, (at) => wrap(JSON.stringify(jobs(9)[at]).replaceAll('":', '": ')));
    expect(expand(sent(text))).toBe(text);
  });
});

describe("JSON in a string, with its other characters escaped", () => {
  const escaped = (json, spell) =>
    json.replace(
      /[^\0-\x7f]/g,
      (unit) => `\\u${spell(unit.charCodeAt(0).toString(16).padStart(4, "0"))}`,
    );
  const cities = (count) => range(count, (id) => ({ id, city: `東京都の${id}番地 Zürich 😀` }));

  it.each([3, 40])("is readable, and comes back exactly: %i records", (count) => {
    for (const spell of [String, (digits) => digits.toUpperCase()]) {
      const result = escaped(JSON.stringify(cities(count)), spell);
      const text = sent(JSON.stringify({ result }));
      expect(text).toContain("東京都の2番地");
      expect(JSON.parse(expand(text))).toEqual({ result });
    }
  });
});

it("refuses JSON with too many values, by its limit", () => {
  expect(compress(`[${"0,".repeat(1_600_000)}0]`).reason).toMatch(/limit of 1500000 JSON values/);
});
