import type { MeasuredResult } from "@headroom/report";

const LINES = 12;
const COLUMNS = 140;

/** Shows the result that saved most without help from an earlier one, so that it reads alone. */
export class Excerpt {
  #best: MeasuredResult | undefined;

  consider(result: MeasuredResult): void {
    if (scoreOf(result) > (this.#best ? scoreOf(this.#best) : 0)) this.#best = result;
  }

  format(): string {
    if (!this.#best) return "No result shrank by itself, so there is no excerpt to show.\n\n";
    const { figures, original, sent } = this.#best;
    const tokens = (count: number): string => `${count.toLocaleString("en-US")} tokens`;
    return [
      clip(`Call ${figures.call} of ${figures.session}: ${figures.tool} ${figures.label}`),
      `Before, ${tokens(figures.tokensBefore)}:\n${firstLines(original.output)}`,
      `After, ${tokens(figures.tokensAfter)}:\n${firstLines(sent)}`,
      "",
    ].join("\n\n");
  }
}

function scoreOf({ figures, persisted, references }: MeasuredResult): number {
  if (persisted || references.some(({ callsBack }) => callsBack > 0)) return 0;
  const saved = figures.tokensBefore - figures.tokensAfter;
  return saved > 0 ? (saved * saved) / figures.tokensBefore : 0;
}

function firstLines(text: string): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const rest = lines.length > LINES ? [`… and ${lines.length - LINES} more`] : [];
  return [...lines.slice(0, LINES).map(clip), ...rest].map((line) => `  │ ${line}`).join("\n");
}

/** A tool's control characters would otherwise act on the terminal. */
function clip(line: string): string {
  const characters = [...line.slice(0, 2 * COLUMNS + 2).replace(/[^\P{Cc}\t]/gu, " ")];
  return characters.slice(0, COLUMNS).join("") + (characters.length > COLUMNS ? "…" : "");
}
