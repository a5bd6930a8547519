import type { Lines } from "../lines.ts";
import { lineRange, safeCut } from "../text.ts";
import { type Piece, type RetrieveArgs, startingPoint } from "./query.ts";

/** An exact slice of the text: whole lines where they fit, or else part of one. */
export function readRange(lines: Lines, args: RetrieveArgs, budget: number): Piece {
  const { text, count } = lines;
  const start = startingPoint(lines, args);
  const first = lines.lineAt(start);
  let end = lines.startOf(first + (args.limit ?? count));
  if (end - start > budget) {
    const lastBreak = lines.startOf(lines.lineAt(start + budget));
    end = lastBreak > start ? lastBreak : safeCut(text, start + budget);
  }

  const last = lines.lineAt(end - 1);
  const from = lines.columnAt(start);
  let summary = `${lineRange(first, last)} of ${count}`;
  if (end < lines.endOf(last)) {
    summary += `, columns ${from}-${lines.columnAt(end - 1)} of ${lines.lengthOf(last)}`;
  } else if (from > 1) {
    summary += `, starting at column ${from}`;
  }
  return { summary, body: text.slice(start, end), next: end < text.length ? end : undefined };
}
