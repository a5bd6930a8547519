import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { causeOf, parseJsonFile, printable, textOf } from "../src/index.ts";

it("takes only UTF-8 for text, and keeps its byte-order mark", () => {
  expect(textOf(Buffer.from("\uFEFFé"))).toBe("\uFEFFé");
  expect(textOf(Buffer.from("é", "latin1"))).toBeUndefined();
  expect(textOf(Buffer.from("a", "utf16le"))).toBeUndefined();
});

it("names the line on which JSON goes wrong", () => {
  expect(parseJsonFile('{"a":1,"a":2}')).toEqual({ a: 2 });
  expect(() => parseJsonFile('{\n"a": 1,\n"b"\n\n', 10)).toThrow(/^line 12: not valid JSON/);
});

it("gives a system error's cause without its code", async () => {
  const causeFrom = (run) => Promise.resolve().then(run).catch(causeOf);
  expect(await causeFrom(() => readFileSync("no-such-file"))).toBe("no such file or directory");
  expect(causeOf(new Error("plain"))).toBe("plain");
});

it("takes control characters out of a name", () => {
  expect(printable("a\x1b[2J\n")).toBe("a [2J ");
});
