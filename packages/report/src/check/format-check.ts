import { printable } from "@headroom/core";
import { table } from "../text-table.ts";
import { count } from "../wording.ts";
import type { CheckResult, Mark, Marked, Score } from "./verdict.ts";

const MAX_LINE_CHARS = 300;

/**
 * A check's result as text for a terminal: the misses, the marks by notation, and the verdict.
 *
 * @example
 * console.log(formatCheck(await checkReading(["chat.json"], ask)));
 */
export function formatCheck(result: CheckResult): string {
  const { misses, failures, notations, copied, uncovered, questions, verdict } = result;
  const row = (name: string, { questions, raw, sent }: Score): string[] => [
    name,
    ...[questions, raw.right, sent.right].map((value) => count(value)),
  ];
  const sections = [
    ...misses.map(describeMiss),
    failures
      .map(({ source, version, cause }) =>
        clip(`Failed on the ${version} text of ${source}: ${cause}`),
      )
      .join("\n"),
    questions > 0 &&
      table([
        ["Notation", "Questions", "Right, raw", "Right, sent"],
        ...notations.map((each) => row(each.name, each)),
        row("Values the agent copied", copied),
        row("All", result),
      ]),
    uncovered.length > 0 && `In use, but not asked about: ${uncovered.join(", ")}.`,
    printable(verdict),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

function describeMiss({ source, notations, text, answer, raw, sent, sentLines }: Marked): string {
  const shown = ({ given, isRight }: Mark): string =>
    isRight ? "right" : (given ?? "(no answer)");
  return [
    `Miss in ${source} (${notations.join(", ") || "sent unchanged"})`,
    `  Question   ${text}`,
    `  Expected   ${answer}`,
    `  On raw     ${shown(raw)}`,
    `  On sent    ${shown(sent)}`,
    ...sentLines.split("\n").map((line) => `  │ ${line}`),
  ]
    .map(clip)
    .join("\n");
}

function clip(line: string): string {
  const start = printable(line.slice(0, MAX_LINE_CHARS).toWellFormed());
  return line.length > MAX_LINE_CHARS ? `${start}…` : start;
}
