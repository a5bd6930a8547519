import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readSessions } from "../src/index.ts";
import { MAX_BYTES, readAll, splitLines } from "../src/read/bytes.ts";
import { cutWindows, MAX_HELD_CHARS } from "../src/read/cut-windows.ts";
import { folderWith } from "./support.ts";

async function* tooMuch() {
  const chunk = Buffer.alloc(MAX_BYTES / 16);
  for (let count = 0; count < 17; count++) yield chunk;
}

it("refuses a line, a stream or a file past the limit", async () => {
  await expect(splitLines(tooMuch()).next()).rejects.toThrow("a line is over the limit of 256 MB");
  await expect(readAll(tooMuch())).rejects.toThrow("the file is over the limit");
  const cwd = folderWith({ big: "a line\n".repeat(50_000) });
  truncateSync(join(cwd, "big"), MAX_BYTES + 1);
  await expect(readSessions(["big"], { cwd })).rejects.toThrow("big: the file is over the limit");
});

it("lets go of the session that was used longest ago, when too much is held", async () => {
  const call = { tool: "Read", output: "x".repeat(0.4 * MAX_HELD_CHARS) };
  const entries = ["old", "new", "new", "old"].map((subagent) => ({ subagent, call }));
  const windows = [];
  for await (const { session, after, items } of cutWindows(
    { name: "a", format: "messages", entries },
    () => true,
  )) {
    windows.push(`${session.name}: ${items.length} after ${after}`);
  }
  expect(windows).toEqual([
    "a (subagent old): 1 after nothing",
    "a (subagent new): 2 after nothing",
    "a (subagent old): 1 after full",
    "a (subagent new): 0 after full",
  ]);
});
