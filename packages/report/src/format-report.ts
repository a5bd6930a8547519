import type { Report, Tokens, Totals } from "./figures/report.ts";
import { byCost } from "./figures/tally.ts";
import { count, percent, printable, STAGE_WORDS } from "./wording.ts";

const NAME_WIDTH = 48;
const TOKEN_HEADINGS = ["Before", "Lossless", "Saved", "Withheld"];

export interface FormatOptions {
  /** How many sessions and tools are listed, costliest first. Default 20. */
  readonly maxRows?: number;
}

/** The report as text for a terminal. */
export function formatReport(report: Report, { maxRows = 20 }: FormatOptions = {}): string {
  const { sessions, tools, costliest } = report;
  const namedTotals = (heading: string, rows: ReadonlyArray<Totals & { name: string }>): string => {
    const shown = rows.length > maxRows ? rows.toSorted(byCost).slice(0, maxRows) : rows;
    const hidden = rows.length - shown.length;
    return (
      table([
        [heading, "Results", ...TOKEN_HEADINGS],
        ...shown.map((row) => [tail(row.name), count(row.results), ...tokenCells(row)]),
      ]) + (hidden > 0 ? `\nand ${count(hidden)} more, which --json lists` : "")
    );
  };
  const sections = [
    namedTotals("Session", sessions),
    namedTotals("Tool", tools),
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
    summary(report),
  ];
  return `${sections.join("\n\n")}\n`;
}

function summary(report: Report): string {
  const { results, tokensBefore, tokensLossless, tokensAfter, conversationTokens } = report;
  const saved = tokensBefore - tokensLossless;
  const withheld = tokensLossless - tokensAfter;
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

/** The first column is aligned left and the others right. */
function table(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    column === 0 ? printable(cell).padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ")).join("\n");
}

function head(text: string): string {
  const characters = [...text];
  return characters.length > NAME_WIDTH ? `${characters.slice(0, NAME_WIDTH - 1).join("")}…` : text;
}

function tail(text: string): string {
  const characters = [...text];
  return characters.length > NAME_WIDTH ? `…${characters.slice(1 - NAME_WIDTH).join("")}` : text;
}
