import { printable } from "@headroom/core";
import type { Summary, Totals } from "./summary.ts";

const MAX_DAYS = 14;
const MAX_NAMES = 10;
const NAME_CHARS = 24;
const BAR_CHARS = 16;

type Row = readonly [name: string, totals: Totals];

interface Section {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly leftOut: number;
}

const count = (value: number): string => value.toLocaleString("en-US");

const share = ({ tokensSaved, tokensBefore }: Totals): string =>
  `${Math.round((100 * tokensSaved) / (tokensBefore || 1)) || 0}%`;

/**
 * The totals as one line, such as `saved 900 of 3,000 estimated tokens (30%) in 4 tool results`.
 */
export function describeTotals(totals: Totals): string {
  const { results, tokensBefore, tokensSaved, tokensWithheld } = totals;
  const saved = `saved ${count(tokensSaved)} of ${count(tokensBefore)} estimated tokens (${share(totals)})`;
  const withheld = tokensWithheld > 0 ? `; ${count(tokensWithheld)} more were withheld` : "";
  return `${saved} in ${count(results)} tool ${results === 1 ? "result" : "results"}${withheld}`;
}

/** A sentence about the compactions, or an empty string if there were none. */
export function describeCompactions({ compactions, tokensSetAside }: Totals): string {
  if (compactions === 0) return "";
  const times = `${count(compactions)} ${compactions === 1 ? "compaction" : "compactions"}`;
  return `In ${times} it set aside ${count(tokensSetAside)} tokens, which the model can recall.`;
}

export function formatStats(summary: Summary): string {
  const { byDay, byAgent, byTool, tokensWithheld } = summary;
  const section = (
    title: string,
    all: readonly Row[],
    rows = all.slice(0, MAX_NAMES),
  ): Section => ({
    title,
    rows,
    leftOut: all.length - rows.length,
  });
  const days = byDay.map((totals): Row => [totals.day, totals]);
  const sections = [
    section("Day", days, days.slice(-MAX_DAYS)),
    section(
      "Agent",
      byAgent.map((totals) => [totals.agent, totals]),
    ),
    section(
      "Tool",
      byTool.map((totals) => [totals.tool, totals]),
    ),
  ];
  return [
    `Headroom ${describeTotals(summary)}.\n${describeCompactions(summary)}`.trim(),
    ...formatSections(sections, tokensWithheld > 0),
    "Tokens are estimates, and each result counts once, however often it was sent.\n" +
      "Saved is removed without loss." +
      (tokensWithheld > 0 ? " Withheld is previewed or left out by a budget." : "") +
      " The bars show what was saved.\n",
  ].join("\n\n");
}

/** Tables with their columns in line with each other, and a bar for each row. */
function formatSections(sections: readonly Section[], showWithheld: boolean): string[] {
  const last = (cell: string): string[] => (showWithheld ? [cell] : []);
  const tables = sections.map(({ title, rows }) => [
    [title, "Results", "Tokens", "Saved", "", ...last("Withheld")],
    ...rows.map(([name, totals]) => [
      shorten(printable(name)),
      ...[totals.results, totals.tokensBefore, totals.tokensSaved].map(count),
      share(totals),
      ...last(count(totals.tokensWithheld)),
    ]),
  ]);
  const align = (cell: string, column: number): string => {
    const width = Math.max(...tables.flat().map((cells) => cells[column]?.length ?? 0));
    return column === 0 ? cell.padEnd(width) : cell.padStart(width);
  };
  return sections.map(({ rows, leftOut }, index) => {
    const saved = rows.map(([, totals]) => Math.max(0, totals.tokensSaved));
    const bars = saved.map((tokens) =>
      "█".repeat(Math.ceil((BAR_CHARS * tokens) / Math.max(1, ...saved))),
    );
    const lines = (tables[index] ?? []).map((cells, row) =>
      [...cells.map(align), bars[row - 1] ?? ""].join("  ").trimEnd(),
    );
    return [...lines, ...(leftOut > 0 ? [`and ${count(leftOut)} more, in --json`] : [])].join("\n");
  });
}

/** The end is kept, since MCP tools' names start alike. */
function shorten(name: string): string {
  const letters = [...name];
  return letters.length <= NAME_CHARS ? name : `…${letters.slice(1 - NAME_CHARS).join("")}`;
}
