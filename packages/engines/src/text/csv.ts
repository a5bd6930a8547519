import { estimateTokens } from "@headroom/core";
import { commonAffixes, withoutAffixes } from "../affixes.ts";
import { corrupt, type Engine, isFreeProse, type Line, line } from "../engine.ts";
import { headingsIn } from "../shorthand.ts";
import { decodeSections } from "./sections.ts";

const HEADING = /^\[(\d+) rows split by ([,;]); (\d+) rules:\]$/;
const RULE = /^column (\d+) \(([^)]*)\) is (?:always "([^"]*)", left out|"([^"…]*)…([^"…]*)")$/;
const SEPARATORS = [",", ";"];
const MIN_ROWS = 8;
const MIN_COLUMNS = 3;
const RULE_TOKENS = 14;
const MIN_SAVING = 50;

/** What all the cells of a column share. A column that shares everything is left out. */
interface Rule {
  readonly prefix: string;
  readonly suffix: string;
  readonly isLeftOut: boolean;
}

/** States once what the cells of a CSV column share. */
export const csv: Engine = {
  id: "csv",
  reads: ["prose"],
  isIntricate: true,

  encode(lines) {
    const encoded: Line[] = [];
    let copied = 0;
    for (let start = 0; start + MIN_ROWS < lines.length; ) {
      const separator = separatorAt(lines, start);
      const table = separator ? readTable(lines, start, separator) : [];
      const packed = table.length > MIN_ROWS ? pack(table, separator!) : undefined;
      if (packed) {
        while (copied < start) encoded.push(lines[copied++]!);
        for (const row of packed) encoded.push(row);
        copied += table.length;
      }
      start += Math.max(1, table.length);
    }
    if (copied === 0 || lines.some(({ text }) => HEADING.test(text))) return undefined;
    return {
      lines: encoded.concat(lines.slice(copied)),
      words: "a rule states what a column's cells share; the cell fills its …",
    };
  },

  decode(body) {
    return decodeSections(
      body.lines(),
      HEADING,
      ([, rowCount, separator = "", ruleCount], section) => {
        const rules = section.take(Number(ruleCount)).map(readRule);
        return section.take(1 + Number(rowCount)).map((text, row) => {
          const cells = splitCells(text, separator);
          for (const { column, name, prefix, suffix, isLeftOut } of rules) {
            if (isLeftOut) cells.splice(column, 0, row === 0 ? name : prefix);
            else if (row > 0) cells[column] = prefix + cells[column] + suffix;
          }
          return cells.join(separator);
        });
      },
    );
  },

  shorthandIn: (lines) =>
    headingsIn(lines, HEADING, "heads a table whose rules say what its cells lack"),
};

/** What parts the cells, if a table may start at this line. */
function separatorAt(lines: readonly Line[], start: number): string | undefined {
  const [header, last] = [lines[start]!, lines[start + MIN_ROWS]!];
  if (!isFreeProse(header) || !isFreeProse(last)) return undefined;
  const mayBeTable = SEPARATORS.some(
    (mark) => header.text.includes(mark) && last.text.includes(mark),
  );
  return mayBeTable ? /^\uFEFF?[\w .%/-]{1,60}([,;])\w/.exec(header.text)?.[1] : undefined;
}

function readRule(text: string): Rule & { column: number; name: string } {
  const [, column, name = "", always, prefix = "", suffix = ""] = RULE.exec(text) ?? [];
  if (!column) throw corrupt("a column's rule is missing");
  const isLeftOut = always !== undefined;
  return { column: Number(column) - 1, name, prefix: always ?? prefix, suffix, isLeftOut };
}

/** The cells as they are written, quotes and all. */
function splitCells(text: string, separator: string): string[] {
  const parts = text.split(separator);
  if (!text.includes('"')) return parts;
  const cells: string[] = [];
  let isQuoted = false;
  for (const part of parts) {
    cells.push(isQuoted ? cells.pop() + separator + part : part);
    if (part.split('"').length % 2 === 0) isQuoted = !isQuoted;
  }
  return cells;
}

function readTable(lines: readonly Line[], start: number, separator: string): string[][] {
  const table: string[][] = [];
  for (let index = start; isFreeProse(lines[index]); index++) {
    const cells = splitCells(lines[index]!.text, separator);
    if (cells.length < MIN_COLUMNS || cells.length !== (table[0] ?? cells).length) break;
    table.push(cells);
  }
  return table;
}

function pack([header = [], ...rows]: readonly string[][], separator: string): Line[] | undefined {
  // Without a row of names above them, the rules would give the reader nothing to go by.
  if (!header.every((name) => /^\uFEFF?[A-Za-z_%][\w .%/-]*$/.test(name))) return undefined;
  let saving = 0;
  const rules = header.map((_, column): Rule | undefined => {
    const cells = rows.map((row) => row[column]!);
    const isLeftOut = column > 0 && cells.every((cell) => cell === cells[0]);
    const { prefix, suffix } = isLeftOut ? { prefix: cells[0]!, suffix: "" } : commonAffixes(cells);
    const tokens = estimateTokens(prefix + suffix);
    const gain = (tokens - (isLeftOut ? -1 : 1)) * (rows.length - 1) - RULE_TOKENS;
    if (gain <= 0 || (!isLeftOut && tokens < 3) || /["…]/.test(prefix + suffix)) return undefined;
    saving += gain;
    return { prefix, suffix, isLeftOut };
  });
  if (saving < MIN_SAVING) return undefined;

  const stated = rules.flatMap((rule, column) => {
    if (!rule) return [];
    const shared = rule.isLeftOut
      ? `always "${rule.prefix}", left out`
      : `"${rule.prefix}…${rule.suffix}"`;
    return `column ${column + 1} (${header[column]}) is ${shared}`;
  });
  const shorten = (cells: readonly string[], isHeader: boolean): string =>
    cells
      .flatMap((cell, column) => {
        const rule = rules[column];
        if (rule?.isLeftOut) return [];
        return !rule || isHeader ? cell : withoutAffixes(cell, rule);
      })
      .join(separator);
  const top = [
    `[${rows.length} rows split by ${separator}; ${stated.length} rules:]`,
    ...stated,
    shorten(header, true),
  ];
  const hangsOn = top.slice(1).join();
  return [
    ...top.map((text) => line(text, "fixed", "definition")),
    ...rows.map((row) => line(shorten(row, false), "data", "content", hangsOn)),
  ];
}
