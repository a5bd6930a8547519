import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileStore, loadResult } from "@headroom/persist";
import { expect, onTestFinished, test } from "vitest";
import { BUILT_PACKAGE, logOf, save, scratchFolder } from "./support.ts";

const NOBODY = 65534;
const nodeArgs = (script, ...args) => [
  "--input-type=module",
  "-e",
  `import * as persist from ${JSON.stringify(BUILT_PACKAGE)}; ${script}`,
  ...args,
];

const contentOf = (name) => `${name} `.repeat(200_000);

// Every other result is the same in all writers, so they also race for one file.
const WRITER = `
  import { writeSync } from "node:fs";
  const [dir, writer] = process.argv.slice(1);
  const store = persist.fileStore({ dir, maxBytes: 4_000_000 });
  for (let round = 0; round < 10; round++) {
    const name = round % 2 ? writer + "-" + round : "shared-" + round;
    const { id } = await persist.saveAndPreview(store, (name + " ").repeat(200_000));
    writeSync(1, name + " " + id + "\\n");
  }`;

test("eight processes share a folder while four are killed, and every id reads back whole", async () => {
  const dir = scratchFolder();
  const returned = [];
  const exits = await Promise.all(
    Array.from({ length: 8 }, (_, writer) => {
      const child = spawn(process.execPath, nodeArgs(WRITER, dir, `w${writer}`), {
        stdio: ["ignore", "pipe", "inherit"],
      });
      onTestFinished(() => child.kill("SIGKILL"));
      createInterface(child.stdout).on("line", (line) => {
        returned.push(line.split(" "));
        if (writer < 4) setTimeout(() => child.kill("SIGKILL"), writer * 7);
      });
      return once(child, "close").then(([code, signal]) => signal ?? code);
    }),
  );
  expect(exits.slice(0, 4)).toContain("SIGKILL");
  expect(exits.slice(4)).toEqual([0, 0, 0, 0]);
  expect(returned.length).toBeGreaterThanOrEqual(44);

  const store = fileStore({ dir });
  for (const [name, id] of returned) expect(await loadResult(store, id)).toBe(contentOf(name));

  for (const file of readdirSync(dir)) utimesSync(join(dir, file), 0, 0);
  await save(store, logOf("later"));
  expect(readdirSync(dir).filter((file) => !file.endsWith(".txt"))).toEqual([]);
});

test("a process that dies in mid-write leaves no torn result, and its file is cleared", async () => {
  const dir = scratchFolder();
  const script = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const write = fs.writeFileSync;
    fs.writeFileSync = (path, bytes, options) => {
      write(path, bytes.subarray(0, 10), options);
      process.kill(process.pid, "SIGKILL");
    };
    syncBuiltinESMExports();
    await persist.saveAndPreview(persist.fileStore({ dir: process.argv[1] }), "x ".repeat(9000));`;
  await once(spawn(process.execPath, nodeArgs(script, dir)), "close");

  const [stray, ...others] = readdirSync(dir);
  expect(others).toEqual([]);
  expect(readFileSync(join(dir, stray), "utf8")).toBe("x x x x x ");
  const store = fileStore({ dir });
  expect(await store.load(/[0-9a-f]{20}/.exec(stray)[0])).toBeUndefined();

  utimesSync(join(dir, stray), 0, 0);
  await save(store, logOf("later"));
  expect(readdirSync(dir)).not.toContain(stray);
});

const FAILING_SAVE = `
  const content = "x ".repeat(100_000);
  const reason = await persist.saveAndPreview(persist.fileStore(), content).catch((e) => e.message);
  console.log(JSON.stringify({ reason, whole: persist.processToolResult(content) === content }));`;

function runIn(dir, command, args) {
  const env = { ...process.env, HEADROOM_RESULTS_DIR: dir };
  return JSON.parse(execFileSync(command, args, { env, encoding: "utf8" }));
}

test("a write that runs out of space gives the reason and leaves no file", () => {
  const dir = scratchFolder();
  const limited = ["-c", 'ulimit -f 8 && exec "$0" "$@"', process.execPath];
  expect(runIn(dir, "sh", [...limited, ...nodeArgs(FAILING_SAVE)])).toEqual({
    reason: expect.stringContaining("EFBIG"),
    whole: true,
  });
  expect(readdirSync(dir)).toEqual([]);
});

test("a read-only folder gives the reason", () => {
  const dir = scratchFolder();
  chmodSync(dir, 0o500);
  // Modes do not bind root, so there the child runs as a user who owns only this folder.
  const isRoot = process.getuid() === 0;
  if (isRoot) chownSync(dir, NOBODY, NOBODY);
  const script = `${isRoot ? `process.setuid(${NOBODY});` : ""}${FAILING_SAVE}`;
  expect(runIn(dir, process.execPath, nodeArgs(script))).toEqual({
    reason: expect.stringContaining("EACCES"),
    whole: true,
  });
});
