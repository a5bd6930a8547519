/** The first row is the header. */
export interface Table {
  readonly title: string;
  readonly rows: string[][];
}

/** As Markdown, so that a run can be pasted into the docs. */
export function formatTable({ title, rows: [header = [], ...rows] }: Table): string {
  const widths = header.map((name, column) =>
    Math.max(3, name.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, column) => (column === 0 ? cells[0]!.padEnd(width) : (cells[column] ?? "").padStart(width))).join(" | ")} |`;
  const rule = widths.map((width, column) =>
    column === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`,
  );
  return [`### ${title}`, "", line(header), line(rule), ...rows.map(line), ""].join("\n");
}

export function count(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}
