import {
  failuresInView,
  gutterLength,
  hasHostTag,
  hostBlockLines,
  isFailureLine,
  isQuoted,
  margins,
  type Origin,
} from "@headroom/core";
import type { SentLine } from "@headroom/types";
import { type Line, line } from "./engine.ts";
import { looksLikeCode } from "./source-code.ts";

/** Indented, in a diff, or behind its path and number. */
const FROM_A_FILE = /^[\s+-]|^\S{1,300}[:-]\d{1,9}[:-]/;

/** Test runners indent these, and print them among lines of code. */
const FAILED_TEST = /^\s{0,40}[●×✗✘✖✕] /;

/** Marks what the model must see every time, as it is: a host's blocks, and reports of failure. */
export function withNotices(text: string, lines: Line[], origin: Origin): Line[] {
  const ofHost = hasHostTag(text)
    ? hostBlockLines(lines.map((unit) => (unit.json === undefined ? unit.text : "")))
    : [];
  const failures =
    isQuoted(origin) && !origin.runsOthers ? [] : failuresInView(lines.map(reportIn));
  for (const index of ofHost.concat(failures)) {
    lines[index] = line(lines[index]!.text, "fixed", "notice");
  }
  return lines;
}

/** The part of a line that may report a failure. JSON has its own fields, and code only speaks of it. */
function reportIn(unit: Line): string {
  const text = unit.json ? margins(unit)[0] : unit.text;
  if (unit.kind !== "quotable" || FAILED_TEST.test(text)) return text;
  return FROM_A_FILE.test(text) || gutterLength(text) > 0 || looksLikeCode(text) ? "" : text;
}

/** A failed call whose output has no line that says so still shows its first and last lines. */
export function withFailureInView(lines: readonly SentLine[]): readonly SentLine[] {
  if (lines.some(({ role, text }) => role === "notice" && isFailureLine(text))) return lines;
  const isPlain = ({ role, text, hangsOn }: SentLine): boolean =>
    role === "content" && hangsOn === "" && text.trim() !== "";
  const ends = [lines.findIndex(isPlain), lines.findLastIndex(isPlain)];
  return lines.map((sent, index) => (ends.includes(index) ? { ...sent, role: "notice" } : sent));
}
