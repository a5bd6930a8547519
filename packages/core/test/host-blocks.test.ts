import { hostBlockLines, isFailureLine } from "@headroom/core";
import { expect, it } from "vitest";

it("finds a host's blocks whole, and of a fence only its tags", () => {
  const lines = [
    "<untrusted_context>",
    "output",
    "<system-reminder>",
    "Be careful.",
    "</system-reminder>",
    "</untrusted_context>",
    "<system-reminder>never closed",
    "more",
  ];
  expect(hostBlockLines(lines)).toEqual([0, 2, 3, 4, 5]);
});

it.each([
  "Segmentation fault (core dumped)",
  "not ok 7 - adds",
  'Exception in thread "main" java.lang.NullPointerException',
  "java.lang.NullPointerException\r",
  "Exit code 1",
  "Exit Code: 127",
  "Process exited with code 2",
  "error[E0308]: mismatched types",
  "src/a.ts(3,1): error TS2322: no",
  "npm ERR! missing script",
  "Traceback (most recent call last):",
  "3 failed, 9 passed",
])("knows a failure: %s", (line) => expect(isFailureLine(line)).toBe(true));

it.each(["Exit code 0", "0 failed", "no errors found", "ok 7 - adds", "src/errors.ts"])(
  "sees no failure in: %s",
  (line) => expect(isFailureLine(line)).toBe(false),
);
