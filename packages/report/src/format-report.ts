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
import { alreadyOn, count, NO_RESULTS, percent, STAGE_WORDS } from "./wording.ts";

const NAME_WIDTH = 48;
const TOKEN_HEADINGS = ["Before", "Lossless", "Saved", "Withheld"];

export interface FormatOptions {
  /** How many sessions and tools are listed. Default 20. */
  readonly maxRows?: number;
}

/** The report as text for a terminal. */
export function formatReport(report: Report, { maxRows = 20 }: FormatOptions = {}): string {
  if (report.results === 0) return `${NO_RESULTS}\n`;
  const { tools, costliest } = report;
  const sessions = report.sessions.filter((session) => session.results > 0).sort(byGain);
  const names = shortNames(sessions.map(({ name }) => name));
  const namedTotals = (heading: string, rows: readonly Totals[], rowNames: string[]): string => {
    const shown = rows.slice(0, maxRows);
    const hidden = rows.length - shown.length;
    return (
      table([
        [heading, "Results", ...TOKEN_HEADINGS],
        ...shown.map((row, index) => [
          rowNames[index] ?? "",
          count(row.results),
          ...tokenCells(row),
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
      ["Costliest results", "Call", ...TOKEN_HEADINGS],
      ...costliest.map((result) => [
        result.label ? head(`${result.tool} ${result.label}`) : tail(result.session),
        count(result.call),
        ...tokenCells(result),
      ]),
    ]),
    table([
      ["Stage", "Saved", "Share"],
      ...report.stages.map(({ name, tokensSaved }) => [
        `${name.padEnd(13)} ${STAGE_WORDS[name]}`,
        count(tokensSaved),
        percent(tokensSaved, report.tokensBefore),
      ]),
    ]),
    budgetLine(report),
    alreadyOn(report),
    summary(report),
  ].filter(Boolean);
  return `${sections.join("\n\n")}\n`;
}

function budgetLine({ budget }: Report): string {
  const share = (carried: number): string => percent(carried, budget.carriedBefore);
  return (
    `Every request repeats the earlier results. Over all requests, compression alone would carry ${share(budget.carriedLossless)}\n` +
    `of their tokens. A budget of ${count(budget.tokens)}, which sets old results aside, would carry ${share(budget.carriedWithBudget)}.`
  );
}

function summary(report: Report): string {
  const { results, tokensBefore, tokensAfter, conversationTokens } = report;
  const saved = gainOf(report);
  const withheld = withheldOf(report);
  const shares = (tokens: number): string =>
    `${percent(tokens, tokensBefore)} of results, ` +
    `${percent(tokens, conversationTokens)} of the whole conversation`;
  const rows = [
    [
      "Tokens before",
      count(tokensBefore),
      `in ${count(results, "result")}, by ${report.tokenizer}`,
    ],
    ["Removed without loss", count(saved), shares(saved)],
    [`Withheld from ${count(report.persisted, "result")}`, count(withheld), shares(withheld)],
    ["Tokens after", count(tokensAfter), ""],
  ] as const;
  const figures = table(rows.map(([name, tokens]) => [name, tokens])).split("\n");
  return [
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
