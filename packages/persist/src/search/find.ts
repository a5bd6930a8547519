import { linesOf } from "../json-lines.ts";
import type { Lines, Span } from "../lines.ts";
import { counted } from "../text.ts";
import { fold, forEachMatch, phrasePattern } from "./matches.ts";

/** More matches than any page can show. The rest are only counted. */
export const MAX_KEPT_MATCHES = 5000;
/** The words that a line holds are kept as the bits of one integer. */
const MAX_WORDS = 30;
const MAX_WORD_SETS = 20_000;
const MAX_RANKED_HITS = 50;
/** A longer line is ranked in stretches, or it would win by holding every word somewhere. */
const STRETCH_CHARS = 2000;
/** A shorter word must stand alone. A longer one may be part of a name, as in `retryCount`. */
const MIN_PART_CHARS = 4;
/** Scripts that are written without spaces are taken two characters at a time. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORDS = new RegExp(`[${UNSPACED}]{1,2}|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, "gu");

/** One text of a search. Its lines are worked out only if it has a match. */
export class Haystack {
  readonly text: string;
  /** Hits before this position are counted, but not kept. */
  readonly from: number;
  #lines: Lines | undefined;

  constructor(source: string | Lines, from = 0) {
    this.text = typeof source === "string" ? source : source.text;
    this.#lines = typeof source === "string" ? undefined : source;
    this.from = from;
  }

  get lines(): Lines {
    this.#lines ??= linesOf(this.text);
    return this.#lines;
  }
}

export interface Hits {
  readonly haystack: Haystack;
  /** How many the text has in all. */
  readonly total: number;
  /** The first ones in the text's order or, if they are ranked, the best ones first. */
  readonly spans: Span[];
}

export interface Findings {
  /** Only the texts that have a hit: in the order given or, if ranked, the best first. */
  readonly texts: readonly Hits[];
  readonly isRanked: boolean;
  /** For the model: which way of searching this was, and how many hits there are in all. */
  readonly summary: string;
}

/** Tries the phrase, then each side of a `|`, then the words. Each is tried on every text. */
export function find(haystacks: readonly Haystack[], search: string): Findings {
  const folded = findPhrases(haystacks, [search]);
  const whole = folded.length > 0 ? folded : findAsStored(haystacks, search);
  if (whole.length > 0) return { texts: whole, isRanked: false, summary: `phrase ${times(whole)}` };

  // grep's `a\|b` means the same as `a|b`.
  const sides = search.includes("|") ? findPhrases(haystacks, search.split(/\\?\|/)) : [];
  if (sides.length > 0) {
    return { texts: sides, isRanked: false, summary: `each side of | tried, and ${times(sides)}` };
  }

  const texts = rankByWords(haystacks, search);
  const summary =
    texts.length > 0
      ? `the exact phrase is absent; ${counted(totalOf(texts), "line")} in all with some of its words, ranked best first`
      : "no matches. The search is for plain text, not a regular expression";
  return { texts, isRanked: true, summary };
}

const totalOf = (texts: readonly Hits[]): number => texts.reduce((sum, t) => sum + t.total, 0);
const times = (texts: readonly Hits[]): string => `found ${counted(totalOf(texts), "time")} in all`;

function findPhrases(haystacks: readonly Haystack[], phrases: readonly string[]): Hits[] {
  const pattern = phrasePattern(phrases);
  return pattern ? collect(haystacks, (text, found) => forEachMatch(text, pattern, found)) : [];
}

/**
 * Searches the raw text, for a phrase that starts or ends inside an escape or a colour code. The
 * usual search removes those, and so cannot find it.
 */
function findAsStored(haystacks: readonly Haystack[], phrase: string): Hits[] {
  if (phrase.trim() === "") return [];
  return collect(haystacks, (text, found) => {
    for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + phrase.length)) {
      found({ start: at, end: at + phrase.length });
    }
  });
}

function collect(
  haystacks: readonly Haystack[],
  scan: (text: string, found: (span: Span) => void) => void,
): Hits[] {
  return haystacks.flatMap((haystack) => {
    const spans: Span[] = [];
    let total = 0;
    scan(haystack.text, (span) => {
      total++;
      if (span.end > haystack.from && spans.length < MAX_KEPT_MATCHES) spans.push(span);
    });
    return total > 0 ? [{ haystack, total, spans }] : [];
  });
}

/** The lines that hold exactly the same words of the search, and so rank alike. */
interface WordSet {
  count: number;
  readonly first: { readonly hits: Hits; readonly span: Span }[];
}

/** A line scores for each word that it holds, and more for a word that few lines hold. */
function rankByWords(haystacks: readonly Haystack[], search: string): Hits[] {
  const words = [...new Set(fold(search).match(WORDS)?.map(stemOf))].slice(0, MAX_WORDS);
  if (words.length === 0) return [];
  const sets = new Map<number, WordSet>();
  const texts: Hits[] = [];
  for (const haystack of haystacks) {
    const hits = { haystack, total: 0, spans: [] };
    forEachLineWith(words, haystack, (bits, span) => {
      hits.total++;
      if (!sets.has(bits) && sets.size < MAX_WORD_SETS) sets.set(bits, { count: 0, first: [] });
      const set = sets.get(bits);
      if (!set) return;
      set.count++;
      const isKept = span.end > haystack.from && set.first.length < MAX_RANKED_HITS;
      if (isKept) set.first.push({ hits, span });
    });
    if (hits.total > 0) texts.push(hits);
  }

  const lineCount = texts.reduce((sum, { haystack }) => sum + haystack.lines.count, totalOf(texts));
  const weights = words.map((_, word) => {
    let holders = 1;
    for (const [bits, { count }] of sets) if (bits & (1 << word)) holders += count;
    return Math.log(1 + lineCount / holders);
  });
  const scoreOf = (bits: number): number =>
    weights.reduce((sum, weight, word) => (bits & (1 << word) ? sum + weight : sum), 0);
  const best = [...sets]
    .map(([bits, { first }]) => ({ score: scoreOf(bits), first }))
    .sort((a, b) => b.score - a.score)
    .flatMap(({ first }) => first)
    .slice(0, MAX_RANKED_HITS);
  for (const { hits, span } of best) hits.spans.push(span);
  return [...new Set([...best.map(({ hits }) => hits), ...texts])];
}

/** Drops a word's ending, so that `timeouts` finds `timeout` and `failing` finds `failed`. */
function stemOf(word: string): string {
  const stem = word.replace(/(?:ing|ies|ed|es|s)$/, "");
  return stem.length >= MIN_PART_CHARS ? stem : word;
}

/**
 * Calls `found` for each line with some of the words: `bits` says which, and `span` is the longest.
 */
function forEachLineWith(
  words: readonly string[],
  haystack: Haystack,
  found: (bits: number, span: Span) => void,
): void {
  const sources = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => {
      const mustStandAlone = word.length < MIN_PART_CHARS && /^[a-z\d]+$/.test(word);
      return mustStandAlone ? `(?<![a-z\\d])${word}(?![a-z\\d])` : word;
    });
  let open: { bits: number; span: Span; readonly until: number } | undefined;
  forEachMatch(haystack.text, new RegExp(sources.join("|"), "g"), (span, word) => {
    if (!open || span.start >= open.until) {
      if (open) found(open.bits, open.span);
      const { lines } = haystack;
      const nextLine = lines.startOf(lines.lineAt(span.start) + 1);
      open = { bits: 0, span, until: Math.min(nextLine, span.start + STRETCH_CHARS) };
    }
    open.bits |= 1 << words.indexOf(word);
    if (span.end - span.start > open.span.end - open.span.start) open.span = span;
  });
  if (open) found(open.bits, open.span);
}
