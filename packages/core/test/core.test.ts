import {
  checkValue,
  estimateTokens,
  findGutters,
  guttersIfAny,
  HeadroomError,
  isClearSaving,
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
    { id: "two", setting: "6→", words: "c; d" },
    { id: "three", setting: "a: b", words: "" },
    { id: "four", words: "" },
  ];
  const text = writeFrame(notes, "body]\nmore", "here");
  expect(readFrame(text, "here")).toEqual({ version: 3, notes, body: "body]\nmore" });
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

it("estimates by tokens, not characters", () => {
  expect(estimateTokens(" ".repeat(60))).toBe(1);
  expect(estimateTokens("123456789")).toBe(3);
  expect(estimateTokens("─".repeat(40))).toBeLessThan(5);
});

it("sees a clear saving only past what the estimate could get wrong", () => {
  const words = (count) => "word ".repeat(count);
  expect(isClearSaving(words(1000), words(900))).toBe(true);
  expect(isClearSaving(words(1000), words(970))).toBe(false);
  expect(isClearSaving(words(10), words(4))).toBe(false);
  expect(isClearSaving(" ".repeat(500), "1 2 3")).toBe(false);
});
