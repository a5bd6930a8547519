import { codeAt, lengthOf, toUtf8 } from "@headroom/types";
import { expect, it } from "vitest";

it("keeps the string helpers that it released", () => {
  expect(["", "a→", "😀"].map(lengthOf)).toEqual([0, 2, 2]);
  expect([-1, 0, 1, 2].map((at) => codeAt("a→", at))).toEqual([-1, 97, 0x2192, -1]);
  const { bytes, words, length } = toUtf8("a", "é");
  expect([...bytes.subarray(0, length)]).toEqual([97, 0xc3, 0xa9]);
  expect(words.getInt32(length)).toBe(0);
});
