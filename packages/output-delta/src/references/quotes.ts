// How a pointer quotes the lines at which it starts and ends.
import { BETWEEN_QUOTES, ELLIPSIS } from "./notation.ts";
import { type SeenText, UNNUMBERED } from "./seen-text.ts";

/** Beside a line number, a quote only confirms the place. Without one, it has to find it. */
const MIN_NUMBERED_CHARS = 12;
const MIN_CHARS = 16;
const MAX_CHARS = 400;
const MAX_LAST_CHARS = 32;
const MAX_WORD_CHARS = 24;
/** Beyond ASCII: the blocks of the alphabets and of East Asian scripts. */
const LETTER_OR_DIGIT = /[A-Za-z\d\u00c0-\u1fff\u3040-\ud7ff]/;
/** What follows a cut inside a value: more of a word, or the rest of `28,000`, `1.5`, `a-b` or `a@b`. */
const GOES_ON = /^(?:[\w%\udc00-\udfff]|[.@+-]\w|[,:]\d)/;

/**
 * Whether a line can be found by a quote. It needs two letters or digits, unlike `}` or `-----`.
 */
export function isFindable(content: string): boolean {
  const first = content.search(LETTER_OR_DIGIT);
  return first >= 0 && first < MAX_CHARS && LETTER_OR_DIGIT.test(content.slice(first + 1));
}

/** The start of a line, long enough to find that line and no other; none, if it cannot be short. */
export function firstQuote(
  base: SeenText,
  index: number,
  earlier: readonly SeenText[],
): string | undefined {
  const { content, number } = base.lines[index]!;
  const distinct = isFindable(content) ? base.distinctLength(index) : undefined;
  if (distinct === undefined || distinct > MAX_CHARS) return undefined;
  const least = number === UNNUMBERED ? MIN_CHARS : MIN_NUMBERED_CHARS;
  // Of a call's several texts, a reader and the decoder take the first that has the line.
  const leadsHere = (quote: string): boolean =>
    !`${quote}${BETWEEN_QUOTES}`.slice(0, -1).includes(BETWEEN_QUOTES) &&
    base.locate(number, quotedText(quote)) === index &&
    earlier.every((text) => text.locate(number, quotedText(quote)) < 0);
  const lengths = [Math.max(distinct, least), ...(earlier.length > 0 ? [MAX_CHARS] : [])];
  return lengths.map((length) => startOf(content.trim(), length)).find(leadsHere);
}

/** Quotes a run's last line: by its start, or by its end if other lines start the same way. */
export function lastQuote(base: SeenText, index: number): string {
  const text = base.lines[index]!.content.trim();
  const distinct = base.distinctLength(index) ?? 0;
  if (distinct <= MAX_LAST_CHARS) return startOf(text, Math.max(distinct, MIN_NUMBERED_CHARS));
  let start = text.length - MIN_CHARS;
  while (start > text.length - MAX_LAST_CHARS && /\S/.test(text[start - 1]!)) start--;
  return ELLIPSIS + text.slice(/[\udc00-\udfff]/.test(text[start]!) ? start - 1 : start);
}

/** The quote of a whole text: the start of its first line that says something. */
export function openingOf(base: SeenText, quoted = startOf): { index: number; quote: string } {
  const first = base.text.startsWith("[headroom ") ? 1 : 0;
  const found = base.lines.findIndex(({ content }, at) => at >= first && isFindable(content));
  const index = Math.max(found, 0);
  return { index, quote: quoted(base.lines[index]!.content.trim(), MIN_CHARS) };
}

export function quotedText(quote: string): string {
  return quote.endsWith(ELLIPSIS) ? quote.slice(0, -1) : quote;
}

/**
 * The start of `text`: at least `length` characters, and up to the end of a short word or number.
 * It never splits a surrogate pair.
 */
function startOf(text: string, length: number): string {
  const isCut = (at: number): boolean =>
    !GOES_ON.test(text.slice(at, at + 2)) && /\S/.test(text[at - 1] ?? "");
  let end = length;
  while (end < length + MAX_WORD_CHARS && end < text.length && !isCut(end)) end++;
  if (!isCut(end)) end = /[\udc00-\udfff]/.test(text[length] ?? "") ? length + 1 : length;
  if (end + 2 >= text.length || length >= text.length)
    return text.endsWith(ELLIPSIS) ? text + ELLIPSIS : text;
  return text.slice(0, end) + ELLIPSIS;
}
