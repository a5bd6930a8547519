import { HeadroomError, writeFrame } from "@headroom/core";
import { compress, expand, isSameContent } from "@headroom/engines";
import { afterEach, describe, expect, it, vi } from "vitest";
import { jobs, linesOf, log } from "../../../test/support/samples.ts";
import { json } from "../src/json/engine.ts";
import { templates } from "../src/text/templates.ts";

const pretty = JSON.stringify(jobs(20), null, 2);

afterEach(() => vi.restoreAllMocks());

describe("every call is verified", () => {
  it.each([
    ["text", templates, log(40), (text) => text.replace("INFO", "WARN")],
    ["a JSON value", json, pretty, (text) => text.replace("failed", "passed")],
    ["a number's spelling", json, pretty, (text) => text.replace(":16", ":16.0")],
  ])("a decoder that changes %s makes the original go out", (_, engine, input, damage) => {
    const { decode } = engine;
    vi.spyOn(engine, "decode").mockImplementation((...args) =>
      [decode(...args)].flat().map(damage),
    );
    expect(compress(input)).toEqual({
      text: input,
      lossless: true,
      elisions: [],
      reason: expect.stringContaining("verification failed"),
    });
  });

  it("an engine that throws makes the original go out", () => {
    vi.spyOn(json, "encode").mockImplementation(() => {
      throw new Error("out of ideas");
    });
    expect(compress(pretty)).toMatchObject({
      text: pretty,
      reason: expect.stringContaining("out of ideas"),
    });
  });
});

it.each([
  ["a BOM", `\ufeff${pretty}`],
  ["CRLF", `${pretty.replaceAll("\n", "\r\n")}\r\n`],
  ["blank lines", `\n\n${pretty}\n\n`],
])("JSON with %s compresses like clean JSON", (_, text) => {
  const result = compress(text).text;
  expect(result).toContain(compress(pretty).text.split("[data]")[1].trim());
  expect(isSameContent(text, expand(result))).toBe(true);
});

it("keeps one name for a phrase throughout a large result", () => {
  const text = linesOf(
    12_000,
    (at) => `${at * 7919} 😀 see https://docs.example.com/guide/v2/errors now`,
  );
  const result = compress(text).text;
  expect(result.length).toBeLessThan(text.length / 3);
  expect(result.match(/^[§¶]\d+ = .*errors now$/gm)).toHaveLength(1);
  expect(expand(result) === text).toBe(true);
});

it("takes a string with a million escapes", () => {
  const text = JSON.stringify([`'${'a"'.repeat(1_000_000)}`, 2.5, "\0\\".repeat(9)]);
  const result = compress(text);
  expect(result.reason ?? "").not.toContain("failed");
  expect(expand(result.text) === text).toBe(true);
});

describe("expand says why it cannot decode", () => {
  const codeOf = (text) => {
    try {
      return expand(text);
    } catch (error) {
      return error instanceof HeadroomError && `${error.code}: ${error.message}`;
    }
  };

  it("a later format", () => {
    expect(codeOf(writeFrame([{ id: "json", words: "" }], "", "", 4))).toMatch(
      /^UNSUPPORTED_FORMAT.*format 4/,
    );
  });

  it("an unknown notation, by its name", () => {
    expect(codeOf(writeFrame([{ id: "future", words: "" }], ""))).toMatch(
      /^UNSUPPORTED_FORMAT.*"future"/,
    );
  });

  const doubling = linesOf(60, (at) => `@${at + 2} = [@${at + 1},@${at + 1}]`);
  it.each([
    ["json", "JSON:{a:"],
    ["json", 'JSON:json(1,"\\x")'],
    ["json", `JSON:${"[".repeat(100_000)}`],
    ["json", `@1 = ${"x".repeat(99_999)}\n${doubling}\n[data]\nJSON:@61`],
    ["json", "A(a,b) order(1)\n[data]\nJSON:A(1,2)"],
    ["names", "see §123"],
    ["template", "[3 lines like: a…]\nb"],
    ["repeats", "x\n[previous line 99999999999 more times]"],
    ["escapes", "[one line, split at CR:]\na"],
    ["log", "[lines 9-2:]"],
    ["gutter", "1→a"],
    ["part", '{"a":1}\ntext'],
  ])("a damaged body: %s %#", (id, body) => {
    expect(codeOf(writeFrame([{ id, words: "" }], body))).toMatch(/^CORRUPT_TEXT/);
  });

  it("expand takes a frame with a wrong check value for plain text", () => {
    const text = `${writeFrame([{ id: "future", words: "" }], "")}!`;
    expect(expand(text)).toBe(text);
  });
});

it("sends a rewrite only if it saves tokens as well as characters", () => {
  // Runs of spaces are long in characters and cheap in tokens.
  const text = `{\n${linesOf(3, (at) => `${" ".repeat(90)}"a${at}": 1`).replaceAll("\n", ",\n")}\n}`;
  expect(compress(text)).toMatchObject({ text, reason: "the saving would not pay for its header" });
});

it("refuses deep JSON by its limit, without reading on", () => {
  expect(compress("[1,".repeat(100_000)).reason).toMatch(/nested deeper than the limit of 200/);
});

it.each([
  ['{"a":1,"b":[2]}', '{ "a": 1, "b": [2] }', true],
  ['{"a":1,"b":[2]}', '{"b":[2],"a":1}', false],
  ['[{"a":1,"b":"x"},{"a":2,"b":"y"}]', '[{"b":"x","a":1},{"b":"y","a":2}]', true],
  ['[{"a":1,"b":2},{"a":2,"b":3}]', '[{"b":2,"a":1},{"b":3,"a":2}]', false],
  ['[{"9":1,"8":"x"},{"9":2,"8":"y"}]', '[{"8":"x","9":1},{"8":"y","9":2}]', false],
  ['[{"a":1,"b":"x"},{"a":2,"b":"y"}]', '[{"a":1,"a":1},{"a":2,"b":"y"}]', false],
  ['{"a":1}', '{"a":1} ', false],
  ['see\n{"a": 1}\n', 'see\n{"a":1}\n', true],
  ['{"s":"{\\"a\\": 1}"}', '{"s":"{\\"a\\":1}"}', false],
  ['{"a":2.50}', '{"a":2.5}', false],
  ['{"a":null}', "{}", false],
  ['{"a":"7"}', '{"a":7}', false],
  ['{"a":1,"a":2}', '{"a":2}', false],
  ['see \n{"a":1}', 'see\n{"a":1}', false],
  ['{"path":"f","s":"{\\n}"}', '{"path":"f","s":"{}"}', false],
])("isSameContent(%j, %j) is %s", (original, restored, expected) => {
  expect(isSameContent(original, restored)).toBe(expected);
});

it("names a phrase at the very end of a result too", () => {
  const path = "/srv/releases/2026/checkout-service/config/overrides/production.yaml";
  const steps = ["Reading", "Parsed", "Checking the keys of", "No faults in", "Done with"];
  const { text } = compress(steps.map((step) => `${step} ${path}`).join("\n"));
  expect(text).toMatch(/\nDone with §\d{3}$/);
});

it("takes JSON for text where the lines around it start like each of our markers", () => {
  const text = `JSON: a\nJSON= b\nJSON→ c\n${pretty}\n${log(40)}`;
  const result = compress(text);
  expect(result.reason).toBeUndefined();
  expect(expand(result.text)).toBe(text);
});
