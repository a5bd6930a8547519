import type { Excerpt, Lines } from "../lines.ts";
import { counted, lineRange } from "../text.ts";
import { notableLines } from "./notable-values.ts";
import { findProblems } from "./problems.ts";

const LINE_WIDTH = 200;
const MIN_LINE_WIDTH = 20;
const HEAD_SHARE = 0.2;
const TAIL_SHARE = 0.25;
/** With less room than this, a failure is not shown a second time at the top. */
const MIN_ROOM_TO_REPEAT = 500;

/** The lines to preview, where they are not the whole text. */
export interface Section {
  readonly title: string;
  readonly first: number;
  readonly last: number;
}

/**
 * The most telling failure, then the head, the tail and the problems between them, each after its
 * line number, in at most `maxChars` characters.
 */
export function previewText(lines: Lines, maxChars: number, section?: Section): string {
  const { title, first, last } = section ?? { title: "Preview", first: 1, last: lines.count };
  const count = last - first + 1;
  const heading = `${title} (${counted(count, "line")}; each one shown follows its number):`;
  const gapCost = gap(last, last + 1).length + 1;
  let room = maxChars - heading.length - gapCost;

  // A text of very few lines has only their ends to show, so those may be longer.
  const width = Math.floor(Math.min(room / 4, Math.max(LINE_WIDTH, room / 4 / count)));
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

  let head = first;
  let tail = last;
  const growHead = (allowance: number): void => {
    const floor = room - allowance;
    while (head <= last && room > floor && take(lines.excerpt(head, width))) head++;
  };
  const growTail = (allowance: number): void => {
    const floor = room - allowance;
    const around = (): number => (tail === last ? lines.text.length : 0);
    while (tail >= first && room > floor && take(lines.excerpt(tail, width, around()))) tail--;
  };

  const { problems, total } = findProblems(lines, numbersFrom(first, last));
  const excerpts = problems.map(({ line, position }) =>
    lines.excerpt(line, Math.min(width, LINE_WIDTH), position),
  );
  const failure = problems[0]?.rank === 0 ? excerpts[0] : undefined;
  // A section gets no leading failure: the JSON preview around it has shown that already.
  const leads = failure && !section && failure.start > 0 && room >= MIN_ROOM_TO_REPEAT;
  const lead = leads ? ["[looks like a failure]", lines.render(failure), "[from the start]"] : [];
  if (failure) take(failure, gapCost);
  room -= lead.join("\n").length + 1;

  const tally = `[${counted(total, "place")} in all mention an error or a warning]`;
  const ending = total > 1 && tally.length < room ? [tally] : [];
  room -= ending.join().length + 1;

  if (!section) {
    for (const { line, position } of notableLines(lines)) {
      take(lines.excerpt(line, Math.min(width, LINE_WIDTH), position), gapCost);
    }
  }
  const whole = room;
  growHead(whole * HEAD_SHARE);
  growTail(whole * TAIL_SHARE);
  for (const [index, { position }] of problems.entries()) {
    const excerpt = excerpts[index]!;
    const isShown = shows(position, Math.min(position + MIN_LINE_WIDTH, excerpt.end));
    if (!isShown && !take(excerpt, gapCost)) break;
  }
  growTail(room / 2);
  growHead(room);

  const rows: string[] = [];
  let next = first;
  for (const excerpt of chosen.sort((a, b) => a.start - b.start)) {
    if (excerpt.line > next) rows.push(gap(next, excerpt.line - 1));
    rows.push(lines.render(excerpt));
    next = excerpt.line + 1;
  }
  if (next <= last) rows.push(gap(next, last));
  return [heading, ...lead, ...rows, ...ending].join("\n");
}

function gap(first: number, last: number): string {
  return `[${lineRange(first, last)} left out]`;
}

function* numbersFrom(first: number, last: number): Iterable<number> {
  for (let number = first; number <= last; number++) yield number;
}
