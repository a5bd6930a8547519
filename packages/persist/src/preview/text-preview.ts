import { type Excerpt, Lines } from "../lines.ts";
import { counted, lineRange } from "../text.ts";
import { findProblems } from "./problems.ts";

const LINE_WIDTH = 200;
const MIN_LINE_WIDTH = 20;
const HEAD_SHARE = 0.2;
const TAIL_SHARE = 0.25;

/** The head, the tail and the problems between them, numbered, in at most `budget` characters. */
export function previewText(text: string, budget: number, title = "Preview"): string {
  const lines = new Lines(text);
  const heading = `${title} (${counted(lines.count, "line")}; each one shown follows its number):`;
  const gapCost = gap(lines.count, lines.count + 1).length + 1;
  let room = budget - heading.length - gapCost;

  // A text of very few lines has only their ends to show, so those may be longer.
  const width = Math.floor(Math.min(room / 4, Math.max(LINE_WIDTH, room / 4 / lines.count)));
  if (width < MIN_LINE_WIDTH) return "";

  const chosen: Excerpt[] = [];
  const shows = (start: number, end: number): boolean =>
    chosen.some((excerpt) => excerpt.start <= start && end <= excerpt.end);
  const take = (excerpt: Excerpt, extraCost = 0): boolean => {
    if (shows(excerpt.start, excerpt.end)) return true;
    const cost = lines.render(excerpt).length + 1 + extraCost;
    if (cost > room) return false;
    chosen.push(excerpt);
    room -= cost;
    return true;
  };

  let head = 1;
  let tail = lines.count;
  const growHead = (allowance: number): void => {
    const floor = room - allowance;
    while (head <= lines.count && room > floor && take(lines.excerpt(head, width))) head++;
  };
  const growTail = (allowance: number): void => {
    const floor = room - allowance;
    const around = (): number => (tail === lines.count ? text.length : 0);
    while (tail > 0 && room > floor && take(lines.excerpt(tail, width, around()))) tail--;
  };

  const problems = findProblems(lines, Math.min(width, LINE_WIDTH));
  const total = problems.reduce((sum, { count }) => sum + count, 0);
  const tally =
    total > 1 ? `[${counted(total, "place")} in all mention an error or a warning]` : "";
  const whole = room;
  room -= tally.length + 1;

  growHead(whole * HEAD_SHARE);
  growTail(whole * TAIL_SHARE);
  for (const { excerpt, position } of problems) {
    if (!shows(position, Math.min(position + MIN_LINE_WIDTH, excerpt.end))) {
      if (!take(excerpt, gapCost)) break;
    }
  }
  growTail(room / 2);
  growHead(room);

  return [heading, ...rowsWithGaps(lines, chosen), ...(tally ? [tally] : [])].join("\n");
}

function rowsWithGaps(lines: Lines, excerpts: readonly Excerpt[]): string[] {
  const rows: string[] = [];
  let next = 1;
  for (const excerpt of excerpts.toSorted((a, b) => a.start - b.start)) {
    if (excerpt.line > next) rows.push(gap(next, excerpt.line - 1));
    rows.push(lines.render(excerpt));
    next = excerpt.line + 1;
  }
  return next > lines.count ? rows : [...rows, gap(next, lines.count)];
}

function gap(first: number, last: number): string {
  return `[${lineRange(first, last)} left out]`;
}
