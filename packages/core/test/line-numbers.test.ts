import { fillNumbers, numberedLine, thinNumbers } from "@headroom/core";
import { expect, it } from "vitest";

const run = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => numberedLine(from + at, `\tline${from + at}`));
const shown = (lines) => lines.flatMap((line) => /^[\d-]+(?=→)/.exec(line)?.[0] ?? []);

it("shows the ends of a run, every tenth number, and the one after a jump or a pointer", () => {
  const dense = ["a.ts:", ...run(7, 23), "24-31→[pointer]", ...run(32, 35), ...run(58, 62), "end"];
  const sparse = thinNumbers(dense);
  expect(shown(sparse)).toEqual(["7", "10", "20", "24-31", "32", "35", "58", "60", "62"]);
  expect(sparse[2]).toBe("\tline8");
  expect(fillNumbers(sparse)).toEqual(dense);
});

it("leaves the lines between two runs without numbers", () => {
  const dense = [...run(1, 3), "...", ...run(8, 9)];
  expect(fillNumbers(thinNumbers(dense))).toEqual(dense);
});
