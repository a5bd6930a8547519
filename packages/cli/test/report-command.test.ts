import { spawn } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "@headroom/report";
import { describe, expect, it } from "vitest";
import { claudeCall, jsonLines, openDatabase, RECORDED } from "../../report/test/support.ts";
import { progressLine } from "../src/report/progress-line.ts";
import { BIN, finish, folderWith, headroom, SOURCE } from "./support.ts";

it("shows progress at once on a terminal, and wipes it", () => {
  const written = (isTTY) => {
    const texts = [];
    const line = progressLine({ isTTY, write: (text) => texts.push(text) });
    line.update("Read 1.0 of 4.0 MB, results: 1,200");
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

  it("says in words and on the page that a file has no results, and fails for an empty folder", async () => {
    const cwd = folderWith({ "a.json": { calls: [] } });
    const run = await headroom(["report", "a.json", "--html", "out.html"], { cwd });
    expect(run).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("No file that was read"),
    });
    expect(readFileSync(join(cwd, "out.html"), "utf8")).toContain("no tool results");
    expect((await headroom(["report", "."], { cwd: folderWith() })).status).toBe(1);
  });

  it("will not write the page over a transcript", async () => {
    const cwd = folderWith({ "b.jsonl": transcript });
    expect((await headroom(["report", "--html", "a.jsonl", "b.jsonl"], { cwd })).status).toBe(2);
    expect(readdirSync(cwd)).toEqual(["b.jsonl"]);
  });
});

describe("headroom report, without files", () => {
  const bare = (home, ...args) =>
    finish(spawn(process.execPath, [BIN, "report", ...args], { cwd: home, env: { HOME: home } }));

  it("reads all five agents' own transcripts, and says where it looked", async () => {
    const home = folderWith({
      ".local/share/opencode/auth.json": {},
      ".claude/projects/p/odd.jsonl": "{}\n",
    });
    const folders = {
      claude: ".claude/projects/p",
      codex: ".codex/sessions",
      gemini: ".gemini/tmp/p/chats",
      pi: ".pi/agent/sessions",
    };
    for (const [host, folder] of Object.entries(folders))
      cpSync(join(RECORDED, host), join(home, folder), { recursive: true });
    openDatabase(join(home, ".local/share/opencode/opencode.db")).close();
    const sent = Object.values(
      JSON.parse(readFileSync(join(RECORDED, "sent.json"), "utf8")),
    ).flat();

    const run = await bare(home, "--json", "--budget", "5000");
    expect(JSON.parse(run.stdout)).toMatchObject({
      results: sent.length,
      tokensBefore: sent.reduce((sum, text) => sum + countTokens(text), 0),
      budget: { tokens: 5000 },
    });
    expect(run.status).toBe(0);
    expect(run.stderr).toContain(`looked for pi in ${join(home, folders.pi)}: 1 file\n`);
    expect(run.stderr).toContain("odd.jsonl");
    expect(JSON.parse((await bare(home, "--json", "--since", "2999-01-01")).stdout).results).toBe(
      0,
    );
  });

  it("says so when there are none", async () => {
    const run = await bare(folderWith());
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/looked for Codex .*no files[\s\S]*found no transcripts/),
    });
  });
});
