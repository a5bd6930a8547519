import {
  checkValue,
  codeAt,
  estimateTokens,
  findGutters,
  guttersIfAny,
  HeadroomError,
  lengthOf,
  readFrame,
  writeFrame,
} from "@headroom/core";
import { expect, it, vi } from "vitest";

it("recognises an error from another copy of the package", async () => {
  vi.resetModules();
  const other = await import("../src/error.ts");
  const error = new other.HeadroomError("MISSING_BASE", "gone", { cause: 1 });
  expect(other.HeadroomError).not.toBe(HeadroomError);
  expect(error instanceof HeadroomError).toBe(true);
  expect(error).toMatchObject({ name: "HeadroomError", code: "MISSING_BASE", cause: 1 });
  expect(new Error("gone") instanceof HeadroomError).toBe(false);
});

it("keeps the check values that stored text carries", () => {
  expect(["", "a", "abcd", "é😀\n"].map(checkValue)).toMatchInlineSnapshot(`
    [
      "000000000",
      "422724091",
      "470977956",
      "210441005",
    ]
  `);
});

it("reads a frame back only as it was written, and where it was written", () => {
  const notes = [
    { id: "one", words: "a: b]" },
    { id: "two", words: "c" },
  ];
  const text = writeFrame(notes, "body]\nmore", "here");
  expect(readFrame(text, "here")).toEqual({ version: 1, notes, body: "body]\nmore" });
  for (const [other, salt] of [
    [text, "there"],
    [`${text}\n`, "here"],
    [text.replace("two", "too"), "here"],
  ]) {
    expect(readFrame(other, salt)).toBeUndefined();
  }
});

it("tells a gutter from a date or a lone number", () => {
  const lines = ["   9→a", "  10→b", "2026-01-01 x", "2026-01-02 y", "7 wonders"].map((text) => ({
    text,
  }));
  expect([...findGutters(lines).lengths]).toEqual([5, 5, 0, 0, 0]);
});

it("has no gutters to give where no line starts with a number", () => {
  const lines = [{ text: "a" }, { text: "b 1:" }];
  expect(guttersIfAny(lines)).toBeUndefined();
  expect([...findGutters(lines).lengths]).toEqual([0, 0]);
  expect([...guttersIfAny([...lines, { text: "4:c" }, { text: "5:d" }]).numbers]).toEqual([
    0, 0, 4, 5,
  ]);
});

it.each(["getUserName(12345)", '{"a":"b\\n"}', "größe → 大小 😀 ==== x", "a  1", "Z"])(
  "estimates %s alike at odd and even positions",
  (text) => {
    // A line break after another costs a sixteenth of a token.
    expect(estimateTokens(`\n\n${text}`) - estimateTokens(`\n${text}`)).toBe(1 / 16);
  },
);

it("gives a length in UTF-16 units", () => {
  expect(["", "a→", "😀"].map(lengthOf)).toEqual([0, 2, 2]);
});

it("estimates by tokens, not characters", () => {
  expect(estimateTokens(" ".repeat(60))).toBe(1);
  expect(estimateTokens("123456789")).toBe(3);
  expect(estimateTokens("─".repeat(40))).toBeLessThan(5);
});

it("reads a character's code, and -1 outside the text", () => {
  expect([-1, 0, 1, 2].map((at) => codeAt("a→", at))).toEqual([-1, 97, 0x2192, -1]);
});
