import { countTokens as countO200k } from "gpt-tokenizer/encoding/o200k_base";

export const TOKENIZER = "o200k_base";

// A tool may well print "<|endoftext|>", and then it is only text.
const AS_TEXT = { disallowedSpecial: new Set<string>() };

// The tokenizer takes hundreds of megabytes for a word of a few million characters.
const PIECE_CHARS = 100_000;
/** A higher code point takes two UTF-16 units, which a cut must not part. */
const LAST_SINGLE_UNIT = 0xffff;
// No token joins an ASCII letter or digit to the space or mark after it, an apostrophe aside.
const TOKEN_END = /[A-Za-z0-9][\s,.:;"/=]/;

/**
 * Tokens in o200k_base. A long text is counted in pieces that are cut between tokens, so the count is
 * exact unless 100,000 characters pass without the end of a word.
 *
 * @example
 * countTokens("Hello, world"); // 3
 */
export function countTokens(text: string): number {
  let tokens = 0;
  for (let start = 0; start < text.length; ) {
    const end = cutAfter(text, start + PIECE_CHARS);
    tokens += countO200k(text.slice(start, end), AS_TEXT);
    start = end;
  }
  return tokens;
}

function cutAfter(text: string, from: number): number {
  const limit = from + PIECE_CHARS;
  if (limit >= text.length) return text.length;
  const found = text.slice(from, limit).search(TOKEN_END);
  if (found >= 0) return from + found + 1;
  return (text.codePointAt(limit - 1) ?? 0) > LAST_SINGLE_UNIT ? limit + 1 : limit;
}
