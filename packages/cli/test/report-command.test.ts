import { readdirSync } from "node:fs";
import { countTokens } from "@headroom/report";
import { describe, expect, it } from "vitest";
import { claudeCall, jsonLines } from "../../report/test/support.ts";
import { progressLine } from "../src/report/progress-line.ts";
import { folderWith, headroom, SOURCE } from "./support.ts";

it("shows progress at once on a terminal, and wipes it", () => {
  const written = (isTTY) => {
    const texts = [];
    const line = progressLine({ isTTY, write: (text) => texts.push(text) });
    line.update({ bytesRead: 1e6, bytesInAll: 4e6, results: 1200 });
    line.clear();
    return texts;
  };
  expect(written(true)).toEqual(["\rRead 1.0 of 4.0 MB, results: 1,200\x1b[K", "\r\x1b[K"]);
  expect(written(false)).toEqual([]);
});

describe("headroom report", () => {
  const transcript = jsonLines([...claudeCall("a", SOURCE), ...claudeCall("b", SOURCE)]);

  it("prints JSON alone on standard output, and takes options", async () => {
    const run = await headroom(["report", "-", "--json", "--exclude", "Read"], {
      input: `${transcript}{"ty`,
    });
    const tokens = 2 * countTokens(SOURCE);
    expect(JSON.parse(run.stdout)).toMatchObject({
      results: 2,
      restored: 2,
      tokensBefore: tokens,
      tokensAfter: tokens,
    });
    expect(run).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("standard input: line 5"),
    });
  });

  it("reports on the other files when one is missing, and fails", async () => {
    const run = await headroom(["report", "gone", "a\x1b[2J"], {
      cwd: folderWith({ "a\x1b[2J": transcript }),
    });
    expect(run).toMatchObject({ status: 1, stderr: "headroom: gone: no such file or directory\n" });
    expect(run.stdout).toContain("Restored 2 of 2 results");
    expect(run.stdout).not.toContain("\x1b");
  });

  it("will not write the page over a transcript", async () => {
    const cwd = folderWith({ "b.jsonl": transcript });
    expect((await headroom(["report", "--html", "a.jsonl", "b.jsonl"], { cwd })).status).toBe(2);
    expect(readdirSync(cwd)).toEqual(["b.jsonl"]);
  });
});
