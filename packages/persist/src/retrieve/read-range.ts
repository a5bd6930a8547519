import type { Lines } from "../lines.ts";
import { lineRange } from "../text.ts";
import { type RetrieveArgs, startingPoint } from "./arguments.ts";

/** One bounded piece of an answer. */
export interface Piece {
  readonly summary: string;
  readonly body: string;
  /** Where to go on, if there is more. */
  readonly next?: Pick<RetrieveArgs, "offset" | "column"> | undefined;
  /** There is more, but no page to go on to. */
  readonly isPartial?: boolean;
}

/**
 * An exact slice of the text: whole lines where they fit, or else part of one. Lines that are asked
 * for inside a JSON string come without their escapes, as a preview showed them. `column` turns
 * that off, so pages that are followed from the start still join to the whole text.
 */
export function readRange(lines: Lines, args: RetrieveArgs, maxChars: number): Piece {
  const { text, count } = lines;
  const start = startingPoint(lines, args);
  const first = lines.lineAt(start);
  const isUnescaped = lines.isInString(first) && args.column === undefined;
  let end = lines.startOf(first + (args.limit ?? count));
  if (end - start > maxChars) {
    const lastBreak = lines.startOf(lines.lineAt(start + maxChars));
    end = lastBreak > start ? lastBreak : lines.cutAt(start + maxChars);
  }
  if (isUnescaped) {
    let after = first + 1;
    while (lines.isInString(after) && lines.startOf(after) < end) after++;
    end = Math.min(end, lines.startOf(after));
  }

  const last = lines.lineAt(end - 1);
  const from = lines.columnAt(start);
  let summary = `${lineRange(first, last)} of ${count}`;
  if (end < lines.endOf(last)) {
    summary += `, columns ${from}-${lines.columnAt(end - 1)} of ${lines.lengthOf(last)}`;
  } else if (from > 1) {
    summary += `, starting at column ${from}`;
  }
  if (isUnescaped) summary += ", inside a JSON string, without its escapes";

  const body = isUnescaped ? lines.shown({ line: first, start, end }) : text.slice(start, end);
  if (end === text.length) return { summary, body };
  const { offset, column } = placeOf(lines, end);
  const staysExact = !isUnescaped && lines.isInString(offset);
  return { summary, body, next: { offset, column: column ?? (staysExact ? 1 : undefined) } };
}

/** The arguments that name a position. */
export function placeOf(lines: Lines, at: number): { offset: number; column: number | undefined } {
  const column = lines.columnAt(at);
  return { offset: lines.lineAt(at), column: column > 1 ? column : undefined };
}
