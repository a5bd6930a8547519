import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll } from "vitest";

fc.configureGlobal({ seed: 20261225 });

// Keeps saved results, the savings record and settings out of the developer's own folders.
const scratch = mkdtempSync(join(tmpdir(), "headroom-test-"));
process.env.HEADROOM_RESULTS_DIR = join(scratch, "results");
process.env.HEADROOM_STATE_DIR = join(scratch, "state");
process.env.HOME = process.env.USERPROFILE = join(scratch, "home");
mkdirSync(process.env.HOME);
for (const name of Object.keys(process.env)) {
  if (/^(XDG_\w+_HOME|HEADROOM_(STATS|WRAP)|CLAUDE_CONFIG_DIR|CODEX_HOME)$/.test(name)) {
    delete process.env[name];
  }
}
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
