import type { Lines } from "../lines.ts";
import { counted } from "../text.ts";
import { type Piece, type RetrieveArgs, startingPoint } from "./query.ts";

const DEFAULT_CONTEXT = 2;
const WINDOW_CHARS = 300;
const DEFAULT_HITS = 50;

/**
 * Hits with their line numbers and context, and a window around each hit in a long line. The
 * pattern is plain text, so no pattern can make it backtrack.
 */
export function search(lines: Lines, args: RetrieveArgs, pattern: string, budget: number): Piece {
  const haystack = foldCase(lines.text);
  const needle = foldCase(pattern);
  const width = Math.min(WINDOW_CHARS + needle.length, Math.floor(budget / 2));
  const find = (from: number): number => haystack.indexOf(needle, from);

  const rows: string[] = [];
  let room = budget;
  let context = args.context ?? DEFAULT_CONTEXT;
  let lastLine = 0;
  let hits = 0;
  let at = find(startingPoint(lines, args));
  while (at >= 0 && hits < (args.limit ?? DEFAULT_HITS)) {
    const line = lines.lineAt(at);
    const hit = lines.excerpt(line, width, at + Math.floor(needle.length / 2));
    // Hits that lie wholly inside this excerpt have been shown with it.
    const following = find(Math.max(at + 1, hit.end - needle.length + 1));
    const stop = following < 0 ? lines.count + 1 : lines.lineAt(following);
    const first = Math.min(line, Math.max(line - context, lastLine + 1));
    const last = Math.max(line, Math.min(line + context, stop - 1));

    const block = context > 0 && lastLine > 0 && first > lastLine + 1 ? ["--"] : [];
    for (let near = first; near <= last; near++) {
      block.push(near === line ? lines.render(hit) : lines.render(lines.excerpt(near, width), "-"));
    }
    const cost = block.join("\n").length + 1;
    if (cost > room && hits > 0) break;
    if (cost > room && context > 0) {
      context = Math.floor(context / 2);
      continue;
    }
    rows.push(...block);
    room -= cost;
    lastLine = last;
    hits++;
    at = following;
  }

  let total = 0;
  for (let found = find(0); found >= 0; found = find(found + needle.length)) total++;
  return { summary: summarise(total, hits), body: rows.join("\n"), next: at < 0 ? undefined : at };
}

/** Lower case with every position kept: `İ` would become two units, and `Σ` has two small forms. */
function foldCase(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");
}

function summarise(total: number, shown: number): string {
  if (total === 0) return "no matches. The search is for plain text, not a regular expression";
  const found = `found ${counted(total, "time")} in all`;
  return shown === 0 ? `${found}, none from this offset on` : `${found}; "N:" is a hit on line N`;
}
