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
import { unitAt } from "./unit-at.ts";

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
    let code = unitAt(text, at);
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

/**
 * Whether `after` is fewer tokens than `before` by more than the estimate could be wrong.
 *
 * @example
 * isClearSaving("word ".repeat(100), "word ".repeat(98)); // false
 */
export function isClearSaving(before: string, after: string): boolean {
  let toExceed = 8 + estimateTokens(after) * 1.04;
  for (let at = 0; at < before.length && toExceed > 0; at += SLICE_CHARS) {
    // A cut may split a token, which would then count twice.
    toExceed -= estimateTokens(before.slice(at, at + SLICE_CHARS)) - (at > 0 ? 1 : 0);
  }
  return toExceed <= 0;
}
