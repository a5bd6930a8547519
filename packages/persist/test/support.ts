import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { saveAndPreview } from "@headroom/persist";
import * as fc from "fast-check";
import { onTestFinished } from "vitest";

export const UNKNOWN_ID = "0123456789abcdef0123";

/** The built package, for tests that start other processes. */
export const BUILT_PACKAGE = new URL("../dist/index.js", import.meta.url).href;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "headroom-persist-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const linesOf = (count, line) =>
  Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join("");

export const logOf = (name, count = 200) => linesOf(count, (n) => `${name}: step ${n} is done`);

/** A build log of about 5 MB. Line 40,000 is its one error, among warnings and harmless words. */
export const buildLog = () =>
  linesOf(80_000, (n) => {
    if (n === 40_000) return "src/pay/ledger.c:88:5: error: 'balance' undeclared";
    if (n % 97 === 0) return `src/m${n}.c:3:1: warning: unused variable '${n.toString(26)}'`;
    if (n % 89 === 0) return `[${n}/80000] cc -Werror -c src/errors/error.c (0 errors)`;
    return `[${n}/80000] Building C object src/CMakeFiles/app.dir/unit_${n}.c.o`;
  });

export const save = async (store, content) => (await saveAndPreview(store, content)).id;

const WELL_FORMED = [
  "\n",
  "\r\n",
  "\r",
  "\t",
  " ",
  "😀",
  "é",
  "힣",
  "\ufeff",
  "\0",
  '"',
  "\\",
  "İ",
];
const MARKERS = ["</persisted-output>", "\nResult id: 1 (check 000000000)\n", "error: ", "\n..."];

/** Long text made of a few awkward pieces, each repeated. */
const textFrom = (units) =>
  fc
    .array(fc.tuple(fc.string({ unit: fc.constantFrom(...units), minLength: 1 }), fc.nat(400)), {
      maxLength: 6,
    })
    .map(
      (runs) => `${runs.map(([piece, times]) => piece.repeat(times)).join("")}${"😀".repeat(2100)}`,
    );

export const wellFormedText = textFrom([...WELL_FORMED, ...MARKERS]);
export const anyText = textFrom([...WELL_FORMED, ...MARKERS, "\ud800", "\udfff"]);
