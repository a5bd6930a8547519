import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { applyDiff, computeDiff, renderDiff, shouldEmitDelta } from "@headroom/output-delta";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hostileString, runs } from "../../../test/support/generators.ts";

const numbered = (count, word = "line") =>
  Array.from({ length: count }, (_, at) => `${word} ${at}\n`);

function textPairs(content) {
  const line = fc
    .tuple(
      fc.oneof(content, fc.constantFrom("a", "b", "", "\\ x", "@@ -1 +1 @@", "--- a")),
      fc.constantFrom("\n", "\n", "\r\n"),
    )
    .map((parts) => parts.join(""));
  const edit = fc.tuple(fc.nat(40), fc.nat(3), fc.array(line, { maxLength: 3 }));
  return fc
    .tuple(
      fc.array(line, { maxLength: 40, size: "max" }),
      fc.array(edit, { maxLength: 4 }),
      fc.boolean(),
      fc.boolean(),
    )
    .map(([lines, edits, cutOld, cutNew]) => {
      const edited = edits.reduce(
        (all, [at, count, added]) => all.toSpliced(at, count, ...added),
        lines,
      );
      return [
        lines.join("").slice(0, cutOld ? -1 : undefined),
        edited.join("").slice(0, cutNew ? -1 : undefined),
      ];
    });
}

it("applies an insertion at the top, as diff -U0 writes it", () => {
  expect(applyDiff("a\nb\n", "@@ -0,0 +1 @@\n+hi\n")).toBe("hi\na\nb\n");
});

describe("computeDiff", () => {
  it("gives 1-based hunks with three lines of context", () => {
    const before = numbered(20);
    expect(computeDiff(before.join(""), before.with(9, "new\n").join(""))).toEqual({
      identical: false,
      added: 1,
      removed: 1,
      hunks: [
        {
          oldStart: 7,
          oldLines: 7,
          newStart: 7,
          newLines: 7,
          lines: [
            " line 6",
            " line 7",
            " line 8",
            "-line 9",
            "+new",
            " line 10",
            " line 11",
            " line 12",
          ],
        },
      ],
    });
  });

  it("calls only the same bytes identical", () => {
    expect(computeDiff("a\n", "a\n").identical).toBe(true);
    expect(computeDiff("a\n", "a\r\n")).toMatchObject({ identical: false, added: 1, removed: 1 });
    expect(computeDiff("a\n", "a")).toMatchObject({ identical: false, added: 1, removed: 1 });
  });

  it("gives up on a large region with nothing to anchor on", () => {
    const noise = (step) =>
      Array.from({ length: 20_000 }, (_, at) => `${((at * at + step * at) % 1009) % 7}\n`).join("");
    expect(computeDiff(noise(1), noise(2))).toBeNull();
    expect(shouldEmitDelta(noise(1), noise(2))).toMatchObject({
      emit: false,
      reason: expect.stringContaining("work"),
    });
  });
});

describe("renderDiff and applyDiff", () => {
  it("are inverses", () => {
    fc.assert(
      fc.property(textPairs(hostileString), ([previous, next]) => {
        const diff = computeDiff(previous, next);
        expect(
          diff.hunks.flatMap(({ lines }) => lines).filter((line) => !/^[ +-]/.test(line)),
        ).toEqual([]);
        expect(applyDiff(previous, renderDiff(diff))).toBe(next);
      }),
      runs(300),
    );
  });

  const hasPatch = spawnSync("patch", ["--version"], { encoding: "utf8" }).stdout?.includes("GNU");
  it.skipIf(!hasPatch && !process.env.HEADROOM_NO_SKIP)(
    "agree with GNU patch (skipped without it)",
    () => {
      const folder = mkdtempSync(join(tmpdir(), "headroom-patch-"));
      const file = join(folder, "file");
      const property = fc.property(
        textPairs(fc.string({ unit: "grapheme", maxLength: 5 })),
        ([previous, next]) => {
          fc.pre(previous !== next);
          writeFileSync(file, previous);
          const input = `--- file\n+++ file\n${renderDiff(computeDiff(previous, next))}`;
          execFileSync("patch", ["--binary", "--fuzz=0", "--force", "--silent", file], { input });
          expect(readFileSync(file, "utf8")).toBe(next);
        },
      );
      const examples = [[["", "a"]], [["a\n", ""]], [["a\r\nb", "a\r\nb\r\n"]]];
      try {
        fc.assert(property, { numRuns: 150, examples });
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  );

  it("refuse another base, and a damaged diff", () => {
    const body = renderDiff(computeDiff("a\nb\n", "a\nc\n"));
    const code = (expected) => expect.objectContaining({ code: expected });
    expect(() => applyDiff("a\nx\n", body)).toThrow(code("BASE_MISMATCH"));
    expect(() => applyDiff("a\nb", body)).toThrow(code("BASE_MISMATCH"));
    expect(() => applyDiff("a\nb\n", body.replace("+c\n", ""))).toThrow(code("CORRUPT_TEXT"));
    expect(() => applyDiff("a\nb\n", "hello")).toThrow(code("CORRUPT_TEXT"));
  });
});

describe("shouldEmitDelta", () => {
  it("finds a three-line change in 100,000 distinct lines", () => {
    const before = numbered(100_000);
    const after = before.with(5, "x\n").with(60_000, "y\n").with(99_990, "z\n").join("");
    const decision = shouldEmitDelta(before.join(""), after);
    expect(decision).toMatchObject({ emit: true, added: 3, removed: 3, hunkCount: 3 });
    expect(applyDiff(before.join(""), decision.body)).toBe(after);
  });

  it("finds two distant changes among lines that all repeat", () => {
    const before = Array.from({ length: 9000 }, (_, at) => `row ${at % 7}\n`);
    const after = before.with(10, "x\n").with(8000, "y\n");
    expect(shouldEmitDelta(before.join(""), after.join(""))).toMatchObject({
      emit: true,
      added: 2,
      removed: 2,
    });
  });

  it.each([
    ["unrelated texts", numbered(20_000).join(""), numbered(20_000, "row").join("")],
    ["reversed lines", numbered(20_000).join(""), numbered(20_000).reverse().join("")],
    ["identical texts", numbered(500).join(""), numbered(500).join("")],
    ["a base cut inside an emoji", `${numbered(500).join("")}\ud83d`, numbered(500).join("")],
    ["short texts", "a\n", "b\n"],
  ])("says no, and why, for %s", (_, previous, next) => {
    const decision = shouldEmitDelta(previous, next);
    expect(decision).toMatchObject({ emit: false, reason: expect.any(String) });
    expect(decision).not.toHaveProperty("body");
  });
});
