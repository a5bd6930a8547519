// One page of an answer. Its first line says what follows, and gives the arguments for the next page.

import { linesOf } from "../json-lines.ts";
import { Lines } from "../lines.ts";
import { ID_PATTERN } from "../result-id.ts";
import { find, Haystack } from "../search/find.ts";
import { showHits } from "../search/show-hits.ts";
import { counted, shortened } from "../text.ts";
import { mistake, type RetrieveArgs, startingPoint } from "./arguments.ts";
import { type Piece, placeOf, readRange } from "./read-range.ts";
import { selectJson } from "./select-json.ts";

export const MAX_ANSWER_CHARS = 20_000;
/** Room for the first line's own words, apart from the arguments that it repeats. */
const HEADER_CHARS = 250;
const MIN_BODY_CHARS = 200;
/** A longer search is not repeated in the arguments for the next page. */
const MAX_REPEATED_CHARS = 120;
const DEFAULT_HITS = 50;
const DEFAULT_RANKED_HITS = 10;
/** The least room that one of many texts gets, so that a hit still has its surroundings. */
const MIN_SHARE_CHARS = 1500;
const MAX_LABEL_CHARS = 300;
const HIT_LEGEND = '"N:" is a hit on line N';
const OTHER_WORDS = "For others, change the words.";
const ANSWER_START = new RegExp(`^\\[Saved result ${ID_PATTERN}[:,] `);

/** A range of lines, the hits of a search, or either within a part of JSON. */
export function readPage(content: string, args: RetrieveArgs, maxChars?: number): string {
  const part = args.jsonPath === undefined ? undefined : selectJson(content, args.jsonPath);
  const lines = part ? new Lines(part.text) : linesOf(content);
  const room = roomFor(args, maxChars);
  const { summary, body, next, isPartial } = args.search
    ? searchOne(lines, args, args.search, room)
    : readRange(lines, args, room);

  const subject = part ? `${args.id}, selected part (${part.note})` : args.id;
  const ending = isPartial ? OTHER_WORDS : onward(args, next);
  return `[Saved result ${subject}: ${summary}. ${ending}]\n${body}`;
}

function searchOne(lines: Lines, args: RetrieveArgs, search: string, maxChars: number): Piece {
  const haystack = new Haystack(lines, startingPoint(lines, args));
  const { texts, isRanked, summary } = find([haystack], search);
  if (!texts[0]) return { summary, body: "" };

  const limit = args.limit ?? (isRanked ? DEFAULT_RANKED_HITS : DEFAULT_HITS);
  const shown = showHits(lines, texts[0].spans, { context: args.context, limit, maxChars });
  if (shown.count === 0) return { summary: `${summary}, none from this offset on`, body: "" };
  // Ranked hits are in no order of position, so no offset could name the next page.
  if (isRanked) {
    const isPartial = shown.count < texts[0].total;
    return { summary: `${summary}; ${shown.count} shown as "N:"`, body: shown.text, isPartial };
  }
  const next = shown.next && placeOf(lines, shown.next.start);
  return { summary: `${summary}; ${HIT_LEGEND}`, body: shown.text, next };
}

export interface SearchedText {
  /** One line that tells the model which text this is, and by which id to read it. */
  readonly label: string;
  readonly text: string;
}

export interface SearchArgs extends Pick<RetrieveArgs, "limit" | "context"> {
  readonly search: string;
  /** Which of the texts that have hits to start at, counted from 1. */
  readonly offset?: number | undefined;
}

/**
 * Searches many texts at once, in at most `maxChars` characters. Each text that has hits gets a
 * share of the page under its label, so that one noisy log cannot hide the rest.
 *
 * @example
 * searchTexts([{ label: "Bash make, id a1", text: "cc a.c\nerror: no main" }], { search: "main" });
 * // [Search of 1 text: phrase found 1 time in all, in 1 text; "N:" is a hit on line N. No more.]
 * // == Bash make, id a1 (1 hit)
 * // 1- cc a.c
 * // 2: error: no main
 */
export function searchTexts(
  sources: readonly SearchedText[],
  args: SearchArgs,
  maxChars?: number,
): string {
  const labels = new Map(sources.map(({ label, text }) => [new Haystack(text), label]));
  const { texts, isRanked, summary } = find([...labels.keys()], args.search);
  const opening = `[Search of ${counted(sources.length, "text")}: ${summary}`;
  if (texts.length === 0) return `${opening}.]\n`;
  const { offset = 1, context } = args;
  const withHits = counted(texts.length, "text");
  if (offset > texts.length) {
    throw mistake(`"offset" ${offset} is past the end: there are hits in only ${withHits}.`);
  }

  const waiting = texts.slice(offset - 1).filter(({ spans }) => spans.length > 0);
  const sections: string[] = [];
  let room = roomFor(args, maxChars);
  let hitsLeft = args.limit ?? (isRanked ? DEFAULT_RANKED_HITS : DEFAULT_HITS);
  for (const { haystack, total, spans } of waiting) {
    const label = shortened(labels.get(haystack)!, Math.min(MAX_LABEL_CHARS, room / 2));
    const heading = (note: string): string => `== ${label} (${counted(total, "hit")}${note})`;
    const cutNote = "; search with its id for the rest";
    const sharers = waiting.length - sections.length;
    const share = Math.min(room, Math.max(MIN_SHARE_CHARS, room / sharers));
    if (sections.length > 0 && (share < MIN_SHARE_CHARS || hitsLeft === 0)) break;

    const shown = showHits(haystack.lines, spans, {
      context,
      limit: Math.ceil(hitsLeft / sharers),
      maxChars: share - heading(cutNote).length - 2,
    });
    const isCut = shown.next !== undefined || spans.length < total;
    const section = `${heading(isCut ? cutNote : "")}\n${shown.text}`;
    sections.push(section);
    room -= section.length + 1;
    hitsLeft -= shown.count;
  }

  const next = sections.length < waiting.length ? { offset: offset + sections.length } : undefined;
  const isPartial = !next && offset + sections.length <= texts.length;
  const ending = isPartial ? OTHER_WORDS : onward(args, next);
  return `${opening}, in ${withHits}; ${HIT_LEGEND}. ${ending}]\n${sections.join("\n")}`;
}

function roomFor(args: Partial<RetrieveArgs>, maxChars = MAX_ANSWER_CHARS): number {
  const header = HEADER_CHARS + onward(args, {}).length;
  return Math.max(MIN_BODY_CHARS, Math.min(maxChars, MAX_ANSWER_CHARS) - header);
}

function onward({ id, ...args }: Partial<RetrieveArgs>, next: Piece["next"]): string {
  if (!next) return "No more.";
  if ((args.search?.length ?? 0) <= MAX_REPEATED_CHARS) {
    return `Next: ${JSON.stringify({ id, ...args, ...next })}`;
  }
  return `Next, the same search with: ${JSON.stringify({ id, ...args, search: undefined, ...next })}`;
}

export function isAnswer(text: string): boolean {
  return hasAnswerSize(text) && ANSWER_START.test(text);
}

/** A host may append a little to an answer, but a long text that only begins like one is not one. */
export function hasAnswerSize(text: string): boolean {
  return text.length <= 2 * MAX_ANSWER_CHARS;
}
