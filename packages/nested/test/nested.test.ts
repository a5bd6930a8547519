import {
  compressNestedStrings,
  expandNestedStrings,
  MAX_STRING_DEPTH,
  MIN_NESTED_CHARS,
} from "@headroom/nested";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";

const LONG = "ab".repeat(MIN_NESTED_CHARS);
const MARK = "twice:";
const ELISION = { description: "said once", lossless: true };

function halve(text) {
  const half = text.slice(0, text.length / 2);
  return { text: half + half === text ? MARK + half : text, lossless: true, elisions: [ELISION] };
}
const double = (text) => (text.startsWith(MARK) ? text.slice(MARK.length).repeat(2) : text);

test("replaces long strings in place, and copies only what changed", () => {
  const input = Object.freeze({ same: { n: 1 }, list: Object.freeze([0, LONG]), [LONG]: null });
  const result = compressNestedStrings(input, halve);
  expect(result).toEqual({
    value: { same: { n: 1 }, list: [0, halve(LONG).text], [LONG]: null },
    elisions: [ELISION],
    removed: MIN_NESTED_CHARS - MARK.length,
    lossless: true,
  });
  expect(result.value.same).toBe(input.same);
});

test("offers strings from exactly the minimum length, a bare one included", () => {
  const compress = vi.fn(halve);
  compressNestedStrings("a".repeat(MIN_NESTED_CHARS - 1), compress);
  expect(compress).not.toHaveBeenCalled();
  expect(compressNestedStrings("a".repeat(MIN_NESTED_CHARS), compress).removed).toBe(494);
});

test.each([LONG.toUpperCase(), `${LONG}!`])("ignores a rewrite that is no shorter (%#)", (text) => {
  const input = { a: [LONG] };
  const result = compressNestedStrings(input, () => ({
    text,
    lossless: false,
    elisions: [ELISION],
  }));
  expect(result).toEqual({ value: input, elisions: [], removed: 0, lossless: true });
  expect(result.value).toBe(input);
});

test("one lossy replacement makes the whole lossy", () => {
  const compress = vi.fn(halve).mockReturnValueOnce({ text: "", lossless: false, elisions: [] });
  const result = compressNestedStrings([LONG, LONG], compress);
  expect(result.value).toEqual(["", halve(LONG).text]);
  expect(result.lossless).toBe(false);
});

test("tells the compressor the next depth, and stops at the last", () => {
  const contextsFor = (...rest) => {
    const compress = vi.fn(halve);
    compressNestedStrings([[{ a: LONG }]], compress, ...rest);
    return compress.mock.calls.map(([, ctx]) => ctx);
  };
  expect(contextsFor()).toEqual([{ depth: 1 }]);
  expect(contextsFor({ depth: 1, verbatim: true })).toEqual([{ depth: 2, verbatim: true }]);
  expect(contextsFor({ depth: MAX_STRING_DEPTH })).toEqual([]);
  expect(contextsFor({ depth: MAX_STRING_DEPTH }, 0)).toEqual([{ depth: 1 }]);
});

test("walks 100,000 levels of arrays and objects", () => {
  let deep = LONG;
  for (let level = 0; level < 50_000; level++) deep = [{ in: deep }];
  const bottom = (value) => {
    let at = value;
    while (Array.isArray(at)) at = at[0].in;
    return at;
  };
  const { value } = compressNestedStrings(deep, halve);
  expect(bottom(value)).toBe(halve(LONG).text);
  expect(bottom(expandNestedStrings(value, double))).toBe(LONG);
});

test("keeps class instances, and objects without a prototype", () => {
  const date = new Date(0);
  const bare = Object.assign(Object.create(null), { text: LONG });
  const { value } = compressNestedStrings({ date, bare }, halve);
  expect(value.date).toBe(date);
  expect(value.bare.text).toBe(halve(LONG).text);
  expect(Object.getPrototypeOf(value.bare)).toBeNull();
});

test("accepts a shared object and refuses a cycle", () => {
  const shared = { text: LONG };
  expect(compressNestedStrings([shared, shared], halve).elisions).toHaveLength(2);
  shared.self = [shared];
  expect(() => compressNestedStrings(shared, halve)).toThrow(/contains itself/);
});

test("any data comes back, and the input is left as it was", () => {
  const unit = fc.constantFrom("\n", "\r\n", "\r", '"', "\\", "😀", "\ud800", "\ufeff", "\0", ".");
  const short = fc.string({ unit, maxLength: 6 });
  const key = fc.oneof(short, fc.constantFrom("__proto__", "constructor", "length", "0"));
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, -0, 2 ** 53, Number.POSITIVE_INFINITY, "007"),
      short.map((piece) => piece.repeat(400)),
      fc.array(tie("data"), { maxLength: 4 }),
      fc.array(fc.tuple(key, tie("data")), { maxLength: 4 }).map(Object.fromEntries),
    ),
  }));
  let replaced = 0;
  fc.assert(
    fc.property(data, (input) => {
      const before = fc.stringify(input);
      const { value, removed, elisions } = compressNestedStrings(input, halve);
      expect(fc.stringify(expandNestedStrings(value, double))).toBe(before);
      expect(fc.stringify(input)).toBe(before);
      expect(Object.is(value, input)).toBe(removed === 0);
      replaced += elisions.length;
    }),
    { numRuns: 500 },
  );
  expect(replaced).toBeGreaterThan(100);
});
