import { printable } from "@headroom/core";
import {
  byGain,
  gainOf,
  type Report,
  type Tokens,
  type Totals,
  withheldOf,
} from "./figures/report.ts";
import { shortNames } from "./short-names.ts";
import { table } from "./text-table.ts";
import {
  alreadyOn,
  budgetSentence,
  CHECK_COMMAND,
  count,
  hasOwnAgent,
  NO_RESULTS,
  nextStepsFor,
  percent,
  scopeOf,
  stagesShown,
  wordsForStage,
} from "./wording.ts";

const NAME_WIDTH = 48;

export interface FormatOptions {
  /** How many sessions and tools are listed. Default 20. */
  readonly maxRows?: number;
}

/**
 * The report as text for a terminal. It ends with what to do next.
 *
 * @example
 * console.log(formatReport(await createReport(["chat.json"])));
 */
export function formatReport(report: Report, { maxRows = 20 }: FormatOptions = {}): string {
  if (report.results === 0) return `${NO_RESULTS}\n${printable(scopeOf(report))}\n`;
  const { tools, costliest } = report;
  const sessions = report.sessions.filter((session) => session.results > 0).sort(byGain);
  const names = shortNames(sessions.map(({ name }) => name));
  const columns = report.persisted > 0 ? 4 : 3;
  const tokenHeadings = ["Before", "Lossless", "Saved", "Withheld"].slice(0, columns);
  const namedTotals = (heading: string, rows: readonly Totals[], rowNames: string[]): string => {
    const shown = rows.slice(0, maxRows);
    const hidden = rows.length - shown.length;
    return (
      table([
        [heading, "Results", ...tokenHeadings],
        ...shown.map((row, index) => [
          rowNames[index] ?? "",
          count(row.results),
          ...tokenCells(row).slice(0, columns),
        ]),
      ]) + (hidden > 0 ? `\nand ${count(hidden)} more, which --json lists` : "")
    );
  };
  const sections = [
    namedTotals("Session, by gain", sessions, names),
    namedTotals(
      "Tool, by cost",
      tools,
      tools.map(({ name }) => tail(name)),
    ),
    table([
      ["Costliest results", "Call", ...tokenHeadings],
      ...costliest.map((result) => [
        result.label ? head(`${result.tool} ${result.label}`) : tail(result.session),
        count(result.call),
        ...tokenCells(result).slice(0, columns),
      ]),
    ]),
    table([
      ["Stage", "Saved", "Share"],
      ...stagesShown(report).map(({ name, tokensSaved }) => [
        `${name.padEnd(13)} ${wordsForStage(name)}`,
        count(tokensSaved),
        percent(tokensSaved, report.tokensBefore),
      ]),
    ]),
    budgetSentence(report).replaceAll(". ", ".\n"),
    alreadyOn(report),
    summary(report),
    // The end is what stays on the screen.
    ...nextStepsFor(report).map(({ name, command, sentences }) =>
      [`${name}:  ${command}`, ...sentences].join("\n  "),
    ),
    `To see first whether your model reads the result:  ${CHECK_COMMAND}`,
  ].filter(Boolean);
  return `${sections.join("\n\n")}\n`;
}

function summary(report: Report): string {
  const { results, tokensBefore, tokensAfter, conversationTokens } = report;
  const saved = gainOf(report);
  const withheld = withheldOf(report);
  const shares = (tokens: number): string =>
    `${percent(tokens, tokensBefore)} of results, ` +
    `${percent(tokens, conversationTokens)} of all the text in the files`;
  const rows = [
    [
      "Tokens before",
      count(tokensBefore),
      `in ${count(results, "result")}, by ${report.tokenizer}`,
    ],
    ["Removed without loss", count(saved), shares(saved)],
    ...(hasOwnAgent(report)
      ? [[`Withheld from ${count(report.persisted, "result")}`, count(withheld), shares(withheld)]]
      : []),
    ["Tokens after", count(tokensAfter), ""],
  ];
  const figures = table(rows.map((row) => row.slice(0, 2))).split("\n");
  return [
    printable(scopeOf(report)),
    ...rows.map(([, , note], index) => `${figures[index]}  ${note}`.trimEnd()),
    "",
    `Restored ${count(report.restored)} of ${count(results, "result")}. ` +
      `Larger than before: ${count(report.larger)}. ` +
      `Fell back after a failed check: ${count(report.fellBack)}.`,
  ].join("\n");
}

function tokenCells({ tokensBefore, tokensLossless, tokensAfter }: Tokens): string[] {
  return [
    count(tokensBefore),
    count(tokensLossless),
    percent(tokensBefore - tokensLossless, tokensBefore),
    tokensLossless === tokensAfter ? "-" : count(tokensLossless - tokensAfter),
  ];
}

function head(text: string): string {
  const characters = [...text];
  return characters.length > NAME_WIDTH ? `${characters.slice(0, NAME_WIDTH - 1).join("")}…` : text;
}

function tail(text: string): string {
  const characters = [...text];
  return characters.length > NAME_WIDTH ? `…${characters.slice(1 - NAME_WIDTH).join("")}` : text;
}
