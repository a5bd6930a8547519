import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(
  new URL("../bin/headroom.js", import.meta.resolve("@headroom/cli")),
);

/**
 * Runs Node, and gives what it printed. Its home and folder are thrown away, so that the user's
 * settings, saved results and record of savings play no part.
 */
export function runNodeApart(args: readonly string[]): string {
  const home = mkdtempSync(join(tmpdir(), "headroom-bench-"));
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, TMPDIR: home };
  try {
    return execFileSync(process.execPath, args, {
      cwd: home,
      env,
      encoding: "utf8",
      maxBuffer: Infinity,
      stdio: "pipe",
    });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
