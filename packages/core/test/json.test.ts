import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  appendMember,
  compactJson,
  parseJson,
  readJson,
  readJsonAt,
  removeMember,
  spliceText,
  valueAt,
} from "../src/index.ts";

const read = (text, options?) => readJson(text, options).root!;

describe("readJson", () => {
  test("keeps spellings, the order of keys and positions", () => {
    const text = ' {"9": 2.50, "1": [-0, 1e400], "a\\n": "x\\u0041", "__proto__": null} ';
    const root = read(text);
    expect(root.children.map(({ key }) => key)).toEqual(["9", "1", "a\n", "__proto__"]);
    expect(root.children.map(({ kind }) => kind)).toEqual(["number", "array", "string", "null"]);
    expect(root.at(["1", 1])?.source).toBe("1e400");
    expect(root.get("a\n")?.string).toBe("xA");
    expect(root.get(1)).toBeUndefined();
    expect(text.slice(root.get("9")?.memberStart, root.get("9")?.end)).toBe('"9": 2.50');
    expect(compactJson(root)).toBe('{"9":2.50,"1":[-0,1e400],"a\\n":"xA","__proto__":null}');
  });

  test("accepts exactly what JSON.parse accepts, and reads the same data", () => {
    const piece = fc.constantFrom(
      ...'[]{},:"\\ \n\t\u00a0\ufeff\0-+.0e1u',
      "true",
      "nul",
      '"a"',
      "",
    );
    const damaged = fc
      .tuple(fc.json({ maxDepth: 3 }), fc.nat(), fc.nat(1), piece)
      .map(([json, place, cut, insert]) => {
        const at = place % (json.length + 1);
        return json.slice(0, at) + insert + json.slice(at + cut);
      });
    const seen = { valid: 0, invalid: 0 };
    fc.assert(
      fc.property(damaged, (text) => {
        const { root } = readJson(text, { duplicateKeys: "keep" });
        expect(root && JSON.parse(compactJson(root))).toEqual(parseJson(text));
        seen[root ? "valid" : "invalid"]++;
      }),
      { seed: 1, numRuns: 4000 },
    );
    expect(Math.min(seen.valid, seen.invalid)).toBeGreaterThan(500);
  });

  test.each([
    ["", 0, "a value"],
    ["[1,]", 3, "a value"],
    ["[[] []]", 4, "a comma or ]"],
    ['{"a":1,}', 7, "a key in double quotes"],
    ['{"a" 1}', 5, "a colon"],
    ['{"a":1]', 6, "a comma or }"],
    ['["a\\x"]', 3, "the end of a string"],
    ['{"a', 3, "the end of a string"],
    ["01", 1, "the end of the text"],
  ])("says where %j goes wrong", (text, offset, what) => {
    expect(readJson(text).fault).toEqual({
      kind: "syntax",
      offset,
      message: `${what} is expected`,
    });
  });

  test("refuses a duplicate key, however it is spelled, unless asked to keep it", () => {
    const text = '[{"a":1,"b":2,"\\u0061":3}]';
    expect(readJson(text).fault).toMatchObject({ kind: "duplicate-key", offset: 14 });
    expect(read(text, { duplicateKeys: "keep" }).at([0, "a"])?.source).toBe("3");
  });

  test("stops where the nesting limit is passed", () => {
    expect(readJson("[1,".repeat(1e6), { maxDepth: 200 }).fault).toMatchObject({
      kind: "depth",
      offset: 600,
    });
    expect(read("[[]]", { maxDepth: 2 }).source).toBe("[[]]");
    const deep = "[".repeat(50_000) + "]".repeat(50_000);
    expect(read(deep, { maxDepth: Infinity }).end).toBe(deep.length);
  });

  test("reads a string of millions of escapes", () => {
    expect(read(`"${'\\"'.repeat(4e6)}"`).end).toBe(8e6 + 2);
  });

  test("readJsonAt reads one value out of other text", () => {
    const text = 'INFO {"a":1}[2] done';
    const first = readJsonAt(text, 4).root!;
    expect([first.source, readJsonAt(text, first.end).root?.source]).toEqual(['{"a":1}', "[2]"]);
  });
});

describe("editing", () => {
  test.each([
    ['{ "a": 1 , "b": 2.0 }', "a", '{ "b": 2.0 }'],
    ['{ "a": 1.0, "b": 2 }', "b", '{ "a": 1.0 }'],
    ['{ "a": 1 }', "a", "{ }"],
  ])("removes a member from %s", (text, key, left) => {
    expect(spliceText(text, [removeMember(read(text).get(key)!)])).toBe(left);
  });

  test("makes several edits, given in any order", () => {
    const text = '{"a": {}, "b": 1.0 }';
    const root = read(text);
    const edits = [appendMember(root, "c", "2.0"), appendMember(root.get("a")!, "d", "[]")];
    expect(spliceText(text, edits)).toBe('{"a": {"d":[]}, "b": 1.0,"c":2.0 }');
  });
});

test("valueAt follows own keys only", () => {
  expect(valueAt({ a: { b: 1 } }, "a", "b")).toBe(1);
  expect(valueAt({}, "constructor")).toBeUndefined();
});
