import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "headroom-demo-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** As `npm start` runs it when the user is in `folder`. */
function demo(...paths) {
  const options = { cwd: ROOT, env: { ...process.env, INIT_CWD: folder }, encoding: "utf8" };
  return spawnSync(process.execPath, ["apps/demo/dist/main.js", ...paths], options);
}

it("says what it is and shows each stage at work on its first screen, and fits two", () => {
  const { status, stdout, stderr } = demo();
  expect([status, stderr]).toEqual([0, ""]);
  const lines = stdout.split("\n");
  expect(lines[0]).toMatch(/^Headroom shrinks/);
  const firstScreen = lines.slice(0, 36).join("\n");
  for (const stage of ["text-part", "engines", "nested", "output-delta", "persist"]) {
    const example = new RegExp(`^${stage}: .*\\((.+) → (.+) tokens\\)\\n(  - .*\\n)+  \\+ `, "m");
    const [before, after] = example
      .exec(firstScreen)
      .slice(1, 3)
      .map((n) => +n.replace(",", ""));
    expect(after).toBeLessThan(before);
  }
  expect(stdout).toMatch(/^compaction: .*aside-.*Wanted 5000.*^Totals/ms);
  const recordings = ["sessions", "outputs"].flatMap((kind) =>
    readdirSync(join(ROOT, "fixtures", kind)),
  );
  expect(stdout).toContain(`of ${recordings.length} recordings`);
  expect(stdout).toMatch(/Restored (\d+) of \1 results\. Larger than before: 0\./);
  expect(lines.length).toBeLessThan(64);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(100);
});

it("explains itself for --help", () => {
  expect(demo("--help")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage/) });
});

it("reads paths from where the user ran npm", () => {
  writeFileSync(join(folder, "short.txt"), "All good.\n");
  const { status, stdout } = demo("short.txt");
  expect(status).toBe(0);
  expect(stdout).toContain("Restored 1 of 1 result.");
});

it("reads JSON Lines of calls as calls", () => {
  const line = (output) => JSON.stringify({ tool: "sh", input: { command: "ls" }, output });
  writeFileSync(join(folder, "calls.jsonl"), `${line("a.ts")}\n${line("b.ts")}\n`);
  expect(demo("calls.jsonl").stdout).toContain("Restored 2 of 2 results.");
});

it("gives each missing or malformed file one line", () => {
  writeFileSync(join(folder, "bad.json"), '{"calls": [{"tool": "Read"}]}');
  expect(demo("gone.json", "bad.json")).toMatchObject({
    status: 1,
    stdout: "",
    stderr:
      "headroom: gone.json: no such file or directory\n" +
      "headroom: bad.json: calls[0] must have required property 'output'\n",
  });
});
