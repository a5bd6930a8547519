import { toUtf8 } from "./utf8.ts";

// Tokenizers first cut text into words, groups of digits, runs of punctuation and runs of white
// space, and most such pieces are one token. This is that cut as a state machine: one table
// look-up for each character, and costs in sixteenths of a token.
const LOWER = 0;
const UPPER = 1;
const DIGIT = 2;
const SPACE = 3;
const BREAK = 4;
const MARK = 5;
const LETTER = 6;
const WIDE = 7;
const SAME_MARK = 8;
const QUOTE = 9;
const BACKSLASH = 10;
const JOINER = 11;
const CLASSES = 12;
const TOKEN = 16;

const STATES = [
  "break",
  "space",
  "spaces",
  "mark",
  "spacedMark",
  "marks",
  "quote",
  "escape",
  "joiner",
  "upper",
  "word1",
  "word2",
  "word3",
  "word4",
  "word5",
  "longWord",
  "digit1",
  "digit2",
  "digit3",
] as const;
type State = (typeof STATES)[number];

function step(state: State, kind: number): [next: State, cost: number] {
  const inWord = state.startsWith("word") || state === "longWord";
  const inMarks = ["mark", "spacedMark", "marks", "quote", "escape", "joiner"].includes(state);
  const afterSpace = state === "space" || state === "spaces";
  // A word takes in the space before it, and often a single mark.
  const wordStart =
    { space: 0, joiner: 7, mark: 12, quote: 12, marks: 13 }[state as string] ?? TOKEN;
  const markStart = state === "space" ? 0 : TOKEN;
  switch (kind) {
    case LOWER:
      if (state === "escape") return ["break", 0];
      if (state === "upper") return ["word2", 0];
      if (state === "longWord") return [state, 1];
      return inWord
        ? [STATES[STATES.indexOf(state) + 1]!, state === "word2" || state === "word5" ? 1 : 0]
        : ["word1", wordStart];
    case UPPER:
      return ["upper", state === "upper" ? 2 : wordStart];
    case LETTER:
      return ["longWord", inWord ? 4 : wordStart + 2];
    case DIGIT:
      if (state === "digit1") return ["digit2", 0];
      if (state === "digit2") return ["digit3", 0];
      return ["digit1", state === "spaces" ? 2 * TOKEN : TOKEN];
    case SPACE:
      return afterSpace ? ["spaces", 0] : ["space", TOKEN];
    case BREAK:
      return ["break", inMarks || afterSpace || state === "break" ? 1 : TOKEN];
    case WIDE:
      return ["break", 13];
    case QUOTE:
      return ["quote", state === "marks" ? 3 : inMarks ? 1 : markStart];
    case BACKSLASH:
      return ["escape", inMarks ? 10 : TOKEN];
    default:
      if (inMarks)
        return ["marks", kind === SAME_MARK || state === "quote" ? 1 : state === "marks" ? 6 : 3];
      return [afterSpace ? "spacedMark" : kind === JOINER ? "joiner" : "mark", markStart];
  }
}

const TRANSITIONS = Uint16Array.from({ length: STATES.length * CLASSES }, (_, index) => {
  const [next, cost] = step(STATES[Math.floor(index / CLASSES)]!, index % CLASSES);
  return (cost << 8) | (STATES.indexOf(next) * CLASSES);
});

/** Two steps in one, since each look-up has to wait for the one before. */
const PAIR_TRANSITIONS = Uint16Array.from({ length: TRANSITIONS.length * CLASSES }, (_, index) => {
  const first = TRANSITIONS[Math.floor(index / CLASSES)]!;
  return TRANSITIONS[(first & 255) + (index % CLASSES)]! + (first & ~255);
});

const RUN_STATE = STATES.indexOf("marks") * CLASSES;

const ASCII_CLASSES = Uint8Array.from({ length: 256 }, (_, index) => {
  const kinds = [
    [LOWER, /[a-z]/],
    [UPPER, /[A-Z]/],
    [DIGIT, /\d/],
    [SPACE, /[ \t]/],
    [BREAK, /[\r\n]/],
    [QUOTE, /"/],
    [BACKSLASH, /\\/],
    [JOINER, /[._(/-]/],
  ] as const;
  const kind =
    kinds.find(([, pattern]) => pattern.test(String.fromCharCode(index % 128)))?.[0] ?? MARK;
  return index >= 128 && (kind === MARK || kind === JOINER) ? SAME_MARK : kind;
});

/** About how many tokens `text` is, for choosing between renderings. Not a whole number. */
export function estimateTokens(text: string): number {
  const { bytes, words, length } = toUtf8(text);
  let state = 0;
  let cost = 0;
  let previous = -1;
  for (let at = 0; at < length; at++) {
    for (; at + 2 < length; at += 2) {
      const pair = words.getUint16(at, true);
      if (pair & 0x8080) break;
      const first = pair & 127;
      const second = pair >> 8;
      const kinds = asciiClass(first, previous) * CLASSES + asciiClass(second, first);
      const transition = PAIR_TRANSITIONS[state * CLASSES + kinds]!;
      previous = second;
      state = transition & 255;
      cost += transition >> 8;
    }
    let code = bytes[at]!;
    let kind: number;
    if (code < 128) kind = asciiClass(code, previous);
    else {
      const lead = code;
      const end = at + (lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3);
      while (at < end) code = (code << 8) | bytes[++at]!;
      kind = code === previous ? SAME_MARK : classBeyondAscii(lead);
      // A rule or a run of wide spaces is a token or two, however long.
      if (kind === SAME_MARK) state = RUN_STATE;
    }
    previous = code;
    const transition = TRANSITIONS[state + kind]!;
    state = transition & 255;
    cost += transition >> 8;
  }
  return cost / TOKEN;
}

function asciiClass(code: number, previous: number): number {
  // The second half of the table is for a character that repeats: a branch here is slow.
  return ASCII_CLASSES[code | (Number(code === previous) << 7)]!;
}

/** By the first byte: Latin-1 signs, then alphabets, then arrows and the like, then East Asian and emoji. */
function classBeyondAscii(lead: number): number {
  if (lead === 0xc2 || lead > 0xe2) return WIDE;
  return lead === 0xe2 ? MARK : LETTER;
}

const SLICE_CHARS = 4096;

/** Whether `after` is fewer tokens than `before` by more than the estimate could be wrong. */
export function isClearSaving(before: string, after: string): boolean {
  let toExceed = 8 + estimateTokens(after) * 1.04;
  for (let at = 0; at < before.length && toExceed > 0; at += SLICE_CHARS) {
    // A cut may split a token, which would then count twice.
    toExceed -= estimateTokens(before.slice(at, at + SLICE_CHARS)) - (at > 0 ? 1 : 0);
  }
  return toExceed <= 0;
}
