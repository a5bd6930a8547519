import { nested } from "@headroom/nested";
import { expect, test } from "vitest";

const UNIT = "waiting for the database\n";
const compress = (text) => ({
  text: text.replace(new RegExp(`^(${UNIT})+$`), (all) => `${all.length / UNIT.length} waits`),
  lossless: true,
  elisions: [],
});
const expand = (text) => text.replace(/^(\d+) waits$/, (_, count) => UNIT.repeat(count));
const draftOf = (text) => ({ text, call: { tool: "get_job", output: text, staysJson: true } });
const REPLY = `{"id": 9007199254740993, "note": "3 waits", "log": ${JSON.stringify(UNIT.repeat(99))}}`;

test("the stage shrinks a string with the user's compressor, and leaves the rest of the JSON as it is", () => {
  const stage = nested({ compress, expand });
  const { text } = stage.apply(draftOf(REPLY));
  expect(text.startsWith('{"id": 9007199254740993, "note": "3 waits", "log": "')).toBe(true);
  expect(JSON.parse(text).log).toMatch(/\n99 waits$/);
  expect(stage.undo(draftOf(text))).toBe(REPLY);
});

test("the stage declines when the compressor's text does not expand to the string", () => {
  const stage = nested({ compress, expand: (text) => expand(text).trim() });
  expect(stage.apply(draftOf(REPLY))).toEqual({ declined: "no long string shrinks" });
});

test("a string that the stage wrote is only data once it is copied into other JSON", () => {
  const stage = nested({ compress, expand });
  const copy = JSON.stringify({ quoted: JSON.parse(stage.apply(draftOf(REPLY)).text).log });
  expect(stage.undo(draftOf(copy))).toBe(copy);
});

test("the stage refuses to be set up without an expand", () => {
  expect(() => nested({ compress })).toThrow('nested: Option "expand" is missing.');
});
