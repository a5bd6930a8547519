import { gutterLength, hasHostTag, hostBlockLines, isFailureLine } from "@headroom/core";
import type { SentLine } from "@headroom/types";
import { type Line, line } from "./engine.ts";
import { margins } from "./json/documents.ts";
import { isQuoted, type Origin } from "./origin/origin.ts";
import { looksLikeCode } from "./source-code.ts";

const FAILURES_AT_EACH_END = 2;
const MAX_FAILURE_CHARS = 400;

/** Marks what the model must see every time, as it is: a host's blocks, and reports of failure. */
export function withNotices(text: string, lines: Line[], origin: Origin): Line[] {
  const ofHost = hasHostTag(text)
    ? hostBlockLines(lines.map((unit) => (unit.json === undefined ? unit.text : "")))
    : [];
  const failures = isQuoted(origin) && !origin.runsOthers ? [] : findFailures(lines);
  for (const index of ofHost.concat(failures)) {
    lines[index] = line(lines[index]!.text, "fixed", "notice");
  }
  return lines;
}

/** The first and last few lines that report a failure. */
function findFailures(lines: readonly Line[]): number[] {
  const found: number[] = [];
  let front = 0;
  for (; front < lines.length && found.length < FAILURES_AT_EACH_END; front++) {
    if (reportsFailure(lines[front]!)) found.push(front);
  }
  for (let back = lines.length - 1; back >= front; back--) {
    if (reportsFailure(lines[back]!) && found.push(back) === 2 * FAILURES_AT_EACH_END) break;
  }
  return found;
}

/** Code, and a line of a file or a diff, only speak of failure. */
function reportsFailure(unit: Line): boolean {
  // JSON says in its own fields how things went, and the odd row stands out in a table.
  const [text] = margins(unit);
  if (text.length > MAX_FAILURE_CHARS || !isFailureLine(text)) return false;
  if (unit.kind !== "quotable") return true;
  return (
    !/^[\s+-]|^\S{1,300}[:-]\d{1,9}[:-]/.test(text) && !gutterLength(text) && !looksLikeCode(text)
  );
}

/** A failed call whose output has no line that says so still shows its first and last lines. */
export function withFailureInView(lines: readonly SentLine[]): readonly SentLine[] {
  if (lines.some(({ role, text }) => role === "notice" && isFailureLine(text))) return lines;
  const isPlain = ({ role, text, hangsOn }: SentLine): boolean =>
    role === "content" && hangsOn === "" && text.trim() !== "";
  const ends = [lines.findIndex(isPlain), lines.findLastIndex(isPlain)];
  return lines.map((sent, index) => (ends.includes(index) ? { ...sent, role: "notice" } : sent));
}
