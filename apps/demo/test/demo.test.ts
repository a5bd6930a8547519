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

it("runs the chain on every fixture, and restores everything", () => {
  const { status, stdout, stderr } = demo();
  expect([status, stderr]).toEqual([0, ""]);
  for (const kind of ["sessions", "outputs"]) {
    for (const name of readdirSync(join(ROOT, "fixtures", kind))) expect(stdout).toContain(name);
  }
  for (const stage of ["text-part", "nested", "engines", "output-delta", "persist"]) {
    expect(stdout).toMatch(new RegExp(`^${stage} .* [1-9][\\d,]* +[\\d.]+%$`, "m"));
  }
  expect(stdout).toMatch(/^Before, [\d,]+ tokens:\n {2}│ .*^After, [\d,]+ tokens:\n {2}│ /ms);
  expect(stdout).toMatch(/^One session, call by call\..* characters {2}.*output-delta/s);
  expect(stdout).toMatch(/Restored (\d+) of \1 results\. Larger than before: 0\./);
});

it("reads paths from where the user ran npm", () => {
  writeFileSync(join(folder, "short.txt"), "All good.\n");
  const { status, stdout } = demo("short.txt");
  expect(status).toBe(0);
  expect(stdout).toContain("no excerpt");
  expect(stdout).toContain("Restored 1 of 1 result.");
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
