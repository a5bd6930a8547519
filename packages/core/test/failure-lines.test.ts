import { isFailureLine } from "@headroom/core";
import { expect, it } from "vitest";

it.each([
  "make: *** [all] Error 2",
  "make[2]: *** No rule to make target 'x'.  Stop.",
  "npm error code ENOENT",
  "thread 'main' panicked at src/main.rs:2:5:",
  "   × adds two numbers 3ms",
  "\u001b[31m   \u001b[31m×\u001b[31m adds",
  "  ● Ledger › adds",
  "    ✕ adds (2 ms)",
  "bash: line 1: psql: command not found",
  "cp: cannot create regular file: Permission denied",
  "E       assert 3 == 4",
  "/bin/sh: 1: psql: not found",
  "Killed",
  "  Failed Cart.AddsItems [3 ms]",
  "run.sh: line 4:  7212 Killed     node build.js",
  "✓ 9 passed, 1 failed",
])("takes this for a failure: %s", (line) => expect(isFailureLine(line)).toBe(true));

it.each([
  "  ✓ throws TypeError: no id",
  "\u001b[32m✓\u001b[39m logs ERROR twice",
  "ok 12 - prints error: no main",
  "--- PASS: TestRetry/FAILED (0.00s)",
  "=== RUN   TestRetry/FAILED",
  "tests/test_a.py::test_raises[ValueError: x] PASSED   [ 10%]",
  "test parse::reports_error::case ... ok",
  "    except ValueError:",
  "PASSED: 9, FAILED: 0",
  "a grid of 3 × 4",
  "● nginx.service - A web server",
  "  ● Console",
  "Killed Bill was a film",
])("takes this for a mention: %s", (line) => expect(isFailureLine(line)).toBe(false));
