import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  buildPersistedOutputMessage,
  DEFAULT_MAX_RESULT_SIZE_CHARS,
  generatePreview,
  getToolResultsDir,
  persistToolResult,
  processToolResult,
} from "@headroom/persist";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder, wellFormedText } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

test("the folder is the user's own under the temporary folder, unless it is moved", () => {
  const temporary = scratchFolder();
  vi.stubEnv("TMPDIR", temporary);
  vi.stubEnv("HEADROOM_RESULTS_DIR", "");
  expect(getToolResultsDir()).toBe(join(temporary, `headroom-results-${process.getuid()}`));
  expect(statSync(getToolResultsDir()).mode & 0o777).toBe(0o700);

  vi.stubEnv("HEADROOM_RESULTS_DIR", join(temporary, "a", "b"));
  expect(getToolResultsDir()).toBe(join(temporary, "a", "b"));
  expect(readdirSync(join(temporary, "a"))).toEqual(["b"]);
});

test("a file is named by its prefix and its content", () => {
  const path = persistToolResult("one", "grep");
  expect(basename(path)).toBe("grep-7692c3ad3540bb803c02.txt");
  expect(readFileSync(path, "utf8")).toBe("one");
  expect(persistToolResult("\ud800")).not.toBe(persistToolResult("\ud801"));
});

test.each(["../../x", "/x", "..\\x", "", ".", "a\0b\n", "-rf", "😀".repeat(300)])(
  "a prefix cannot lead out of the folder (%#)",
  (prefix) => {
    const path = persistToolResult("content", prefix);
    expect(dirname(path)).toBe(getToolResultsDir());
    expect(basename(path)).toMatch(/^\w[\w-]*\.txt$/);
  },
);

test("a preview is the start of the content, and never half a character", () => {
  expect(generatePreview("x".repeat(2048))).toBe("x".repeat(2048));
  expect(generatePreview("x".repeat(2049))).toBe(`${"x".repeat(2048)}\n...`);
  expect(generatePreview("a😀b", 2)).toBe("a\n...");
  expect(generatePreview("a😀b", 3)).toBe("a😀\n...");
});

test("content up to the limit is unchanged, and longer content becomes a frame", () => {
  const fits = "x".repeat(DEFAULT_MAX_RESULT_SIZE_CHARS);
  expect(processToolResult(fits)).toBe(fits);
  expect(processToolResult(`${fits}x`).split("\n")).toEqual([
    "<persisted-output>",
    `Output too large (50,001 characters). Full output saved to: ${persistToolResult(`${fits}x`)}`,
    "Preview (first 2,048 characters):",
    "x".repeat(2048),
    "...",
    "</persisted-output>",
  ]);
});

test("the frame has one ellipsis line, whether or not the preview brings its own", () => {
  const message = buildPersistedOutputMessage(9, "out.txt", "abc");
  expect(message).toContain("Preview (first 3 characters):\nabc\n...\n</persisted-output>");
  expect(buildPersistedOutputMessage(9, "out.txt", generatePreview("abcdefghi", 3))).toBe(message);
});

test("content is returned whole when it cannot be saved", () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  vi.stubEnv("HEADROOM_RESULTS_DIR", file);
  expect(() => getToolResultsDir()).toThrow("is not a folder");
  expect(persistToolResult("content")).toBeUndefined();
  expect(processToolResult("content", 3)).toBe("content");
});

test("any text can be read back from the path in its frame", () => {
  fc.assert(
    fc.property(wellFormedText, fc.string(), (text, prefix) => {
      const message = processToolResult(text, 100, prefix);
      expect(message.isWellFormed()).toBe(true);
      expect(readFileSync(/saved to: (.+)/.exec(message)[1], "utf8")).toBe(text);
    }),
  );
});
