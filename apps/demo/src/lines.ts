const COLUMNS = 96;

export const count = (value: number): string => value.toLocaleString("en-US");

/** Some lines of a text behind a mark, each cut to fit a terminal. */
export function excerpt(mark: string, text: string, lines: number, from = 0): string[] {
  return text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .slice(from, from + lines)
    .map((line) => line.replaceAll("\t", "  "))
    .map((line) => `  ${mark} ${line.length > COLUMNS ? `${line.slice(0, COLUMNS - 1)}…` : line}`);
}
