import { HeadroomError } from "@headroom/core";
import { type DiffResult, splitLines } from "./compute-diff.ts";

const NO_NEWLINE = "\\ No newline at end of file\n";
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/;

/**
 * A unified diff without its `---` and `+++` header.
 *
 * @example
 * renderDiff(computeDiff("a\n", "b\n")!); // "@@ -1,1 +1,1 @@\n-a\n+b\n"
 */
export function renderDiff({ hunks }: DiffResult): string {
  // An empty range is named by the line before it.
  const range = (start: number, count: number): string =>
    `${count === 0 ? start - 1 : start},${count}`;
  return hunks
    .map(({ oldStart, oldLines, newStart, newLines, lines, unterminated }) => {
      const body = lines.map(
        (text, at) => `${text}\n${unterminated?.includes(at) ? NO_NEWLINE : ""}`,
      );
      return `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@\n${body.join("")}`;
    })
    .join("");
}

/**
 * The inverse of `renderDiff`. Throws if `previous` is not the text that the diff was made from.
 *
 * @example
 * applyDiff("a\n", "@@ -1 +1 @@\n-a\n+b\n"); // "b\n"
 */
export function applyDiff(previous: string, body: string): string {
  const base = splitLines(previous);
  const diff = splitLines(body === "" || body.endsWith("\n") ? body : `${body}\n`);
  let result = "";
  let baseAt = 0;
  for (let at = 0; at < diff.length; ) {
    const header = HUNK_HEADER.exec(diff[at++]!);
    if (!header) throw malformed(at, "is not a hunk header");
    let oldLeft = Number(header[2] ?? 1);
    let newLeft = Number(header[3] ?? 1);
    const start = Number(header[1]) - (oldLeft === 0 ? 0 : 1);
    if (start < baseAt) throw malformed(at, "starts a hunk out of order");
    if (start > base.length) throw mismatch(start);
    result += base.slice(baseAt, start).join("");
    baseAt = start;

    while (oldLeft > 0 || newLeft > 0) {
      const entry = diff[at++] ?? "";
      const sign = entry[0];
      if (sign !== "+") oldLeft--;
      if (sign !== "-") newLeft--;
      if (!sign || !" +-".includes(sign) || oldLeft < 0 || newLeft < 0) {
        throw malformed(at, "does not fit its hunk");
      }
      const isUnterminated = diff[at]?.[0] === "\\";
      if (isUnterminated) at++;
      const text = entry.slice(1, isUnterminated ? -1 : undefined);
      if (sign !== "+" && base[baseAt++] !== text) throw mismatch(baseAt);
      if (sign !== "-") result += text;
    }
  }
  return result + base.slice(baseAt).join("");
}

/** Like `applyDiff`, but gives nothing where the diff does not fit. */
export function patched(previous: string, body: string): string | undefined {
  try {
    return applyDiff(previous, body);
  } catch {
    return undefined;
  }
}

function malformed(line: number, cause: string): HeadroomError {
  return new HeadroomError("CORRUPT_TEXT", `Line ${line} of the diff ${cause}.`);
}

function mismatch(line: number): HeadroomError {
  return new HeadroomError("BASE_MISMATCH", `The diff does not match its base at line ${line}.`);
}
