import { liftTextPart, restoreTextPart, restoreTextPartJson } from "@headroom/text-part";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";

const FILE = 'say("hi");\r\n\tdone \n'.repeat(40);
const QUOTED = JSON.stringify(FILE);
const reply = (...texts) => texts.map((text) => ({ type: "text", text }));
const sizeOf = (parts) => parts.reduce((sum, part) => sum + part.text.length, 0);

describe("liftTextPart", () => {
  test("moves the largest string into the next part and leaves a note", () => {
    const parts = reply(`{"name":"a.js","file":{"content":${QUOTED},"lines":80}}`);
    expect(liftTextPart(parts)).toEqual({
      lifted: true,
      content: reply(
        '{"name":"a.js","file":{"lines":80},"_textPart":{"path":"file.content","index":1}}',
        FILE,
      ),
    });
    expect(parts).toHaveLength(1);
  });

  test.each([
    ["the only key", `{"a":${QUOTED}}`, "a"],
    ["a dotted key", `{"a":{"b":1},"a.b":${QUOTED}}`, "a\\.b"],
    ["a backslash", `{"a\\\\":{"b":${QUOTED}}}`, "a\\\\.b"],
    ["empty keys", `{"":{"":${QUOTED}}}`, "."],
    ["an array position", `{"a":[null,[1,${QUOTED},2]]}`, "a.1.1"],
    ["a numeric key", `{"a":{"0":${QUOTED}}}`, "a.0"],
    ["__proto__", `{"__proto__":{"__proto__":${QUOTED}}}`, "__proto__.__proto__"],
    ["an inner note key", `{"a":{"_textPart":${QUOTED}}}`, "a._textPart"],
  ])("restores %s", (_, json, path) => {
    const { content } = liftTextPart(reply(json));
    expect(JSON.parse(content[0].text)._textPart).toEqual({ path, index: 1 });
    expect(restoreTextPartJson(content)).toBe(json);
    expect(JSON.stringify(restoreTextPart(content))).toBe(json);
  });

  test("keeps the spelling of numbers", () => {
    const numbers = '"id":1234567890123456789,"price":2.50,"z":-0,"big":1e400';
    const { content } = liftTextPart(reply(`{${numbers},"text":${QUOTED}}`));
    expect(content[0].text).toContain(numbers);
    expect(restoreTextPartJson(content)).toBe(`{${numbers},"text":${QUOTED}}`);
  });

  test("gives both parts the annotations of the one", () => {
    const annotations = { audience: ["assistant"] };
    const { content } = liftTextPart([{ type: "text", text: `{"a":${QUOTED}}`, annotations }]);
    expect(content.map((part) => part.annotations)).toEqual([annotations, annotations]);
  });

  const IMAGE = { type: "image", data: "AAAA", mimeType: "image/png" };
  const LINK = { type: "resource_link", uri: "file:///a.js", name: "a.js" };

  test.each([0, 1, 2])(
    "lifts from part %d, and leaves an image and a link where they are",
    (at) => {
      const parts = [IMAGE, LINK].toSpliced(at, 0, ...reply(`{"a":${QUOTED}}`));
      const { content } = liftTextPart(parts);
      const [envelope, raw] = reply('{"_textPart":{"path":"a","index":3}}', FILE);
      expect(content).toEqual([...parts.with(at, envelope), raw]);
      expect(restoreTextPart(content)).toEqual({ a: FILE });
    },
  );

  test("lifts from a saving of exactly 32 characters", () => {
    const lift = (newlines) => liftTextPart(reply(JSON.stringify({ a: "\n".repeat(newlines) })));
    expect(lift(59).lifted).toBe(false);
    expect(JSON.stringify({ a: "\n".repeat(60) }).length - sizeOf(lift(60).content)).toBe(32);
  });

  const nestedIn = (levels) =>
    `${'{"a":'.repeat(levels)}${JSON.stringify(FILE.repeat(20))}${"}".repeat(levels)}`;

  test("reaches a string 1,000 levels down", () => {
    const { content, lifted } = liftTextPart(reply(nestedIn(1000)));
    expect(lifted).toBe(true);
    expect(restoreTextPartJson(content)).toBe(nestedIn(1000));
  });

  test.each([
    ["no parts", []],
    ["two parts", reply(`{"a":${QUOTED}}`, "more")],
    ["an image", [{ type: "image", data: "AAAA" }]],
    ["plain text", reply(FILE)],
    ["an array", reply(`[${QUOTED}]`)],
    ["a bare string", reply(QUOTED)],
    ["a trailing comma", reply(`{"a":${QUOTED},}`)],
    ["a note of its own", reply(`{"_textPart":null,"a":${QUOTED}}`)],
    ["no string", reply(`{${QUOTED}:1}`)],
    ["a string without escapes", reply(JSON.stringify({ a: "x".repeat(9000), b: FILE }, null, 8))],
    ["duplicate keys", reply(`{"a":${QUOTED},"b":[{"k":1,"\\u006b":2}]}`)],
    ["a lone surrogate", reply(JSON.stringify({ a: `${FILE}\ud800` }))],
    ["1,001 levels", reply(nestedIn(1001))],
    ["100,000 levels", reply(nestedIn(100_000))],
  ])("leaves alone a reply with %s", (_, parts) => {
    const { content, lifted } = liftTextPart(parts);
    expect(lifted).toBe(false);
    expect(content).toBe(parts);
  });
});

describe("restoreTextPart", () => {
  test.each([
    [undefined, undefined],
    [[], undefined],
    [[{ type: "image", data: "AAAA" }], undefined],
    [reply(""), ""],
    [reply("null"), null],
    [reply("[1]"), [1]],
    [reply("not JSON"), "not JSON"],
    [reply("one", "two"), "one\ntwo"],
    [reply('{"_textPart":{"path":"a","index":0}}'), { _textPart: { path: "a", index: 0 } }],
  ])("parses %j, which was never lifted", (parts, value) => {
    expect(restoreTextPart(parts)).toEqual(value);
  });

  test.each([
    ["__proto__.polluted", 1],
    ["constructor.prototype.polluted", 1],
    ["taken", 1],
    ["taken.x", 1],
    ["list.0", 1],
    ["list.7", 1],
    ["_textPart.x", 1],
    ["free", 0],
  ])("takes a note of path %s and index %d for plain text", (path, index) => {
    const envelope = JSON.stringify({ taken: 1, list: [1], _textPart: { path, index } });
    expect(restoreTextPart(reply(envelope, "text"))).toBe(`${envelope}\ntext`);
    expect({}.polluted).toBeUndefined();
  });

  describe.each([`{"n":1,"a":${QUOTED}}`, `{"a":[1,${QUOTED}]}`])(
    "of a lifted reply (%#)",
    (json) => {
      const [envelope, raw] = liftTextPart(reply(json)).content;
      const image = { type: "image", data: "AAAA" };

      test.each([
        ["was dropped", [envelope]],
        ["was replaced by an image", [envelope, image]],
        ["has moved", [image, envelope, raw]],
      ])("throws if the text part %s", (_, parts) => {
        const error = expect.objectContaining({ code: "CORRUPT_TEXT" });
        expect(() => restoreTextPart(parts)).toThrow(error);
        expect(() => restoreTextPartJson(parts)).toThrow(error);
      });
    },
  );

  test("refuses a whole result in place of its content", () => {
    expect(() => restoreTextPart({ content: reply("{}") })).toThrow("a list of parts");
  });

  test("parses a reply whose own _textPart names a field that is there", () => {
    const own = { a: "here", _textPart: { path: "a", index: 1 } };
    expect(restoreTextPart(reply(JSON.stringify(own)))).toEqual(own);
  });

  test("finds the note wherever a host has moved it in the object", () => {
    const parts = reply('{"_textPart":{"path":"a.b","index":1}, "a":{}}', "x");
    expect(restoreTextPart(parts)).toEqual({ a: { b: "x" } });
  });
});

test("any object comes back, numbers spelled as they were", () => {
  const pieces = [
    "\n",
    "\r\n",
    "\r",
    "\t",
    '"',
    "\\",
    ".",
    ",",
    "{",
    "}",
    "😀",
    "é",
    "\u2028",
    "\0",
  ];
  const text = fc.string({ unit: fc.constantFrom(...pieces, "\ufeff", "$&", "a"), maxLength: 8 });
  const key = fc.oneof(text, fc.constantFrom("__proto__", "_textPart", "0", "length", "\udc00"));
  const spellings = ["9007199254740993", "2.50", "-0", "1e400", "1E-7"];
  const gap = fc.constantFrom("", " ", "\r\n\t");
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...spellings, "null", "true", '"\\ud83d"', '"\\u00e9\\/"'),
      text.map((piece) => JSON.stringify(`${piece}\n`.repeat(90))),
      fc.array(tie("value"), { maxLength: 4 }).map((items) => `[${items}]`),
      tie("object"),
    ),
    object: fc
      .uniqueArray(fc.tuple(key, gap, tie("value")), { selector: ([name]) => name, maxLength: 4 })
      .map((members) => `{${members.map(([k, s, v]) => `${s}${JSON.stringify(k)}${s}:${v}${s}`)}}`),
  }));
  const counts = (json) => spellings.map((spelling) => json.split(spelling).length);

  let lifts = 0;
  fc.assert(
    fc.property(object, (json) => {
      const { content, lifted } = liftTextPart(reply(json));
      const restored = restoreTextPart(content);
      expect(sorted(restored)).toEqual(sorted(JSON.parse(json)));
      expect(counts(restoreTextPartJson(content))).toEqual(counts(json));
      expect(content.every((part) => part.text.isWellFormed())).toBe(true);
      expect(sizeOf(content)).toBeLessThanOrEqual(json.length - (lifted ? 32 : 0));
      lifts += Number(lifted);
    }),
    { numRuns: 1000 },
  );
  expect(lifts).toBeGreaterThan(300);
});

/** Objects as sorted entries, so that a key such as `__proto__` is compared like any other. */
function sorted(value) {
  if (typeof value !== "object" || value === null) return value;
  const keys = Object.keys(value).sort();
  return [Array.isArray(value), keys.map((key) => [key, sorted(value[key])])];
}

test("a note that names itself is no note", () => {
  const texts = ['{"_textPart":{"path":"_textPart","index":1}}', "text"];
  expect(restoreTextPartJson(texts.map((text) => ({ type: "text", text })))).toBe(texts.join("\n"));
});
