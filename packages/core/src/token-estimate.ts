import { codeUnitAt } from "./code-unit-at.ts";
import {
  ASCII_CLASSES,
  JOINER,
  LETTER,
  MARK,
  PAIR_SURCHARGES,
  RULE_CHARACTERS,
  RUN_STATE,
  SAME_MARK,
  surchargeFor,
  TOKEN,
  TRANSITIONS,
  WIDE,
} from "./token-costs.ts";

const ASCII_SIZE = 128;
/** From `À` up to the General Punctuation block, nearly every character belongs to an alphabet. */
const FIRST_ACCENTED_LETTER = 0xc0;
const FIRST_PUNCTUATION = 0x2000;
/** A higher code point takes two UTF-16 units. */
const LAST_SINGLE_UNIT = 0xffff;

/**
 * About how many tokens `text` is, in any script, without a tokenizer. Not a whole number.
 *
 * @example
 * estimateTokens("123456789"); // 3
 */
export function estimateTokens(text: string): number {
  let state = 0;
  let cost = 0;
  let previous = 0;
  for (let at = 0, { length } = text; at < length; at++) {
    let code = codeUnitAt(text, at);
    let kind: number;
    if (code < ASCII_SIZE) {
      kind = ASCII_CLASSES[code]!;
      if (previous < ASCII_SIZE) cost += PAIR_SURCHARGES[previous * ASCII_SIZE + code]!;
      if (code === previous && (kind === MARK || kind === JOINER)) kind = SAME_MARK;
    } else {
      code = text.codePointAt(at)!;
      if (code > LAST_SINGLE_UNIT) at++;
      const isRule = code === previous && RULE_CHARACTERS.has(code);
      kind = isRule ? SAME_MARK : classBeyondAscii(code);
      // A rule or a run of wide spaces is a token or two, however long.
      if (isRule) state = RUN_STATE;
      else cost += surchargeFor(code);
    }
    previous = code;
    const transition = TRANSITIONS[state + kind]!;
    // The low byte is the next state, and the rest is the cost.
    state = transition & 255;
    cost += transition >> 8;
  }
  return cost / TOKEN;
}

/** Alphabets form words. Signs, East Asian scripts and emoji count one by one. */
function classBeyondAscii(code: number): number {
  return code >= FIRST_ACCENTED_LETTER && code < FIRST_PUNCTUATION ? LETTER : WIDE;
}

const SLICE_CHARS = 4096;
/** The estimate for a text of long, common words can be too high by this factor. */
const WORST_OVERESTIMATE = 1.35;
/** Where tokenizers cut a text before they look anything up: no piece is less than a token. */
const PIECE =
  /[^\r\n\p{L}\p{N}]?(?:\p{Lu}{1,99}\p{Ll}{0,99}|\p{Ll}{1,99}|\p{L})|\p{N}{1,3}| ?[^\s\p{L}\p{N}]{1,99}[\r\n]{0,99}|\s{0,99}[\r\n]|\s{1,99}(?!\S)|\s/gu;

/**
 * Whether `after` is fewer tokens than `before` by more than the estimate could be wrong.
 *
 * @example
 * isClearSaving("word ".repeat(100), "word ".repeat(98)); // false
 */
export function isClearSaving(before: string, after: string): boolean {
  const afterTokens = estimateTokens(after);
  const beyondDoubt = 8 + afterTokens * WORST_OVERESTIMATE;
  let beforeTokens = 0;
  for (let at = 0; at < before.length && beforeTokens < beyondDoubt; at += SLICE_CHARS) {
    // A cut may split a token, which would then count twice.
    beforeTokens += estimateTokens(before.slice(at, at + SLICE_CHARS)) - (at > 0 ? 1 : 0);
  }
  if (beforeTokens >= beyondDoubt) return true;
  // A thin saving may be no more than the estimate's error on one phrase, many times over. So it
  // must also hold if every word is a single token.
  return beforeTokens >= 8 + afterTokens * 1.04 && countPieces(before) >= 8 + countPieces(after);
}

function countPieces(text: string): number {
  let pieces = 0;
  PIECE.lastIndex = 0;
  while (PIECE.test(text)) pieces++;
  return pieces;
}
