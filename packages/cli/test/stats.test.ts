import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseSince } from "../src/flags.ts";
import { formatStats } from "../src/stats/format-stats.ts";
import { summarize } from "../src/stats/summary.ts";
import { environmentAt, folderWith, headroom, PRODUCTS, SERVER_LOG } from "./support.ts";

const at = (time) => new Date(time).getTime();
const entry = (time, fields) => ({
  at: at(time),
  agent: "claude",
  via: "plugin",
  tool: "Read",
  tokensBefore: 1000,
  tokensAfter: 600,
  tokensWithheld: 0,
  ...fields,
});
const RECORD = [
  entry("2026-12-01T23:59"),
  entry("2026-12-01T23:59", { part: 1 }),
  entry("2026-12-02T00:01", { agent: undefined, via: "run", tool: "np\x1bm", tokensWithheld: 300 }),
];

describe("the figures", () => {
  it("count a result in parts once, and keep what was withheld apart", () => {
    expect(summarize(RECORD)).toMatchObject({
      results: 2,
      tokensBefore: 3000,
      tokensAfter: 1800,
      tokensSaved: 900,
      tokensWithheld: 300,
    });
    expect(summarize(RECORD, new Date("2026-12-02T00:00")).byDay).toMatchObject([
      { day: "2026-12-02", results: 1 },
    ]);
  });

  it("count compactions apart from results, beside the lines that the first release wrote", () => {
    const compaction = {
      at: at("2026-12-02T09:00"),
      agent: "claude",
      via: "plugin",
      setAside: 30,
      tokensSetAside: 90_000,
    };
    const summary = summarize([...RECORD, compaction]);
    expect(summary).toMatchObject({
      results: 2,
      tokensSaved: 900,
      compactions: 1,
      tokensSetAside: 90_000,
    });
    expect(summary.byTool).toEqual(summarize(RECORD).byTool);
    expect(formatStats(summary)).toContain("In 1 compaction it set aside 90,000 tokens");
  });

  it("are shown by day, agent and tool", () => {
    expect(formatStats(summarize(RECORD))).toMatchInlineSnapshot(`
      "Headroom saved 900 of 3,000 estimated tokens (30%) in 2 tool results; 300 more were withheld.

      Day         Results  Tokens  Saved       Withheld
      2026-12-01        1   2,000    800  40%         0  ████████████████
      2026-12-02        1   1,000    100  10%       300  ██

      Agent       Results  Tokens  Saved       Withheld
      claude            1   2,000    800  40%         0  ████████████████
      run               1   1,000    100  10%       300  ██

      Tool        Results  Tokens  Saved       Withheld
      Read              1   2,000    800  40%         0  ████████████████
      np m              1   1,000    100  10%       300  ██

      Tokens are estimates, and each result counts once, however often it was sent.
      Saved is removed without loss. Withheld is previewed or left out by a budget. The bars show what was saved.
      "
    `);
  });
});

describe("--since", () => {
  it.each([
    ["90m", "2026-12-26T10:30"],
    ["12h", "2026-12-26T00:00"],
    ["7d", "2026-12-19T12:00"],
    ["2w", "2026-12-12T12:00"],
    ["2026-12-01", "2026-12-01T00:00"],
    ["2026-12-01T23:30Z", "2026-12-01T23:30Z"],
  ])("reads %s", (text, expected) => {
    expect(parseSince(text, at("2026-12-26T12:00"))).toEqual(new Date(expected));
  });

  it.each(["7", "7y", "-1d", "01/02/2026", "2026-02-30", "2026-12-01Tnoon"])(
    "refuses %s",
    (text) => {
      expect(() => parseSince(text, 0)).toThrow("must be like");
    },
  );
});

describe("the command", () => {
  it("shows what runs at the same time saved and withheld, and holds no content", async () => {
    const cwd = folderWith({ products: PRODUCTS, log: SERVER_LOG });
    const run = (...args) => headroom(args, { cwd, env: environmentAt(cwd) });
    await run("run", "--no-stats", "--", "echo", "unseen");
    expect((await run("stats")).stdout).toContain("No savings are recorded yet");
    expect(existsSync(join(cwd, ".local"))).toBe(false);

    await Promise.all([
      run(
        "run",
        "--",
        process.execPath,
        "-e",
        'console.log(fs.readFileSync("products", "utf8")); console.error("secret")',
      ),
      run("run", "--max-chars", "5000", "--", "cat", "log"),
    ]);
    const { results, byTool } = JSON.parse((await run("stats", "--json", "--since", "1d")).stdout);
    expect(results).toBe(2);
    expect(byTool).toMatchObject([
      { tool: "node", tokensWithheld: 0 },
      { tool: "cat", tokensSaved: 0 },
    ]);
    expect(Math.min(byTool[0].tokensSaved, byTool[1].tokensWithheld)).toBeGreaterThan(1000);
    const record = readFileSync(join(cwd, ".local/state/headroom/savings-current.jsonl"), "utf8");
    expect(record).not.toMatch(/secret|products/);
  });
});
