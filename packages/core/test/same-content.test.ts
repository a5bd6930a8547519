import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isSameContent } from "../src/json/same-content.ts";

describe("isSameContent", () => {
  it.each([
    ["white space", '{"a":[1,{}]}', '{ "a" : [ 1 ,\n{ } ] }'],
    ["the escapes of a key and a string", '{"a":"<"}', '{"\\u0061":"\\u003c"}'],
    [
      "the order of a table's fields",
      '[{"a":1,"b":""},{"a":2,"b":""}]',
      '[{"b":"","a":1},{"b":"","a":2}]',
    ],
  ])("accepts a change in %s", (_, original, restored) => {
    expect(isSameContent(original, restored)).toBe(true);
  });

  it.each([
    ["a number that goes on", "[1]", "[12]"],
    ["a number's spelling", "[2.5]", "[2.50]"],
    ["a number that became a string", "[1]", '["1"]'],
    ["an added item", "[]", "[1]"],
    ["an added member", '{"a":1}', '{"a":1,"b":2}'],
    ["a missing member", '{"a":1,"b":2}', '{"a":1}'],
    ["a trailing comma", "[1]", "[1,]"],
    ["a missing comma", "[1,2]", "[1 2]"],
    ["an object that became a list", "[{}]", "[[]]"],
    ["text after the document", "[1]", "[1] "],
    ["a reordered map", '[{"a":1,"b":2},{"a":3,"b":4}]', '[{"b":2,"a":1},{"a":3,"b":4}]'],
    ["a reordered record outside a table", '{"a":1,"b":""}', '{"b":"","a":1}'],
    ["a key given twice", '[{"a":1,"b":""},{"a":2,"b":""}]', '[{"b":"","b":""},{"a":2,"b":""}]'],
  ])("refuses %s", (_, original, restored) => {
    expect(isSameContent(original, restored)).toBe(false);
  });

  it("refuses a document that has lost any one character", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.nat(), (value, seed) => {
        const original = JSON.stringify([value], null, 2);
        const compact = JSON.stringify([value]);
        const at = seed % compact.length;
        expect(isSameContent(original, compact)).toBe(true);
        expect(isSameContent(original, compact.slice(0, at) + compact.slice(at + 1))).toBe(false);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
