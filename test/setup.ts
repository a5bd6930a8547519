import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll } from "vitest";

fc.configureGlobal({ seed: 20261225 });

// Keeps saved results out of the developer's own results folder.
const scratch = mkdtempSync(join(tmpdir(), "headroom-test-"));
process.env.HEADROOM_RESULTS_DIR = join(scratch, "results");
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
