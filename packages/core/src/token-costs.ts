// Tokenizers first cut text into words, groups of digits, runs of punctuation and runs of white
// space, and most such pieces are one token. This is that cut as a state machine: one table
// look-up for each character, and costs in sixteenths of a token.
const LOWER = 0;
const UPPER = 1;
const DIGIT = 2;
const SPACE = 3;
const BREAK = 4;
export const MARK = 5;
export const LETTER = 6;
export const WIDE = 7;
export const SAME_MARK = 8;
const QUOTE = 9;
const BACKSLASH = 10;
export const JOINER = 11;
const CLASSES = 12;
export const TOKEN = 16;

const STATES = [
  "break",
  "space",
  "spaces",
  "mark",
  "spacedMark",
  "marks",
  "quote",
  "escape",
  "escapeInMarks",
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

const MARK_STATES: readonly State[] = [
  "mark",
  "spacedMark",
  "marks",
  "quote",
  "escape",
  "escapeInMarks",
  "joiner",
];
/** A word takes in the space before it, and often a single mark. */
const WORD_START_COSTS: Partial<Record<State, number>> = {
  space: 0,
  joiner: 7,
  mark: 12,
  quote: 12,
  marks: 13,
};

function step(state: State, kind: number): [next: State, cost: number] {
  const inWord = state.startsWith("word") || state === "longWord";
  const inMarks = MARK_STATES.includes(state);
  const afterSpace = state === "space" || state === "spaces";
  const wordStart = WORD_START_COSTS[state] ?? TOKEN;
  const markStart = state === "space" ? 0 : TOKEN;
  switch (kind) {
    case LOWER:
      if (state === "escape") return ["break", 0];
      if (state === "escapeInMarks") return ["break", 14];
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
      // Tokenizers know runs such as \",\" as well as they know ",".
      return inMarks ? ["escapeInMarks", 1] : ["escape", markStart];
    default:
      if (inMarks)
        return ["marks", kind === SAME_MARK || state === "quote" ? 1 : state === "marks" ? 6 : 3];
      return [afterSpace ? "spacedMark" : kind === JOINER ? "joiner" : "mark", markStart];
  }
}

/** For a state plus a class: the cost times 256, plus the next state. */
export const TRANSITIONS: number[] = Array.from({ length: STATES.length * CLASSES }, (_, index) => {
  const [next, cost] = step(STATES[Math.floor(index / CLASSES)]!, index % CLASSES);
  return (cost << 8) | (STATES.indexOf(next) * CLASSES);
});

export const RUN_STATE: number = STATES.indexOf("marks") * CLASSES;

const ASCII_PATTERNS = [
  [LOWER, /[a-z]/],
  [UPPER, /[A-Z]/],
  [DIGIT, /\d/],
  [SPACE, /[ \t]/],
  [BREAK, /[\r\n]/],
  [QUOTE, /"/],
  [BACKSLASH, /\\/],
  [JOINER, /[._(/-]/],
] as const;

export const ASCII_CLASSES: number[] = Array.from(
  { length: 128 },
  (_, code) =>
    ASCII_PATTERNS.find(([, pattern]) => pattern.test(String.fromCharCode(code)))?.[0] ?? MARK,
);

const UNLIKE_ENGLISH =
  /[abd-mp-z]k|[a-z]j|z[a-df-z]|k[aoulrtvwy]|[a-z]z|[iu] |aa|ii|uu|[b-df-hj-np-z][w]|y[a-dfhj-lnruvw]/;

/**
 * Words of other languages fall into more pieces than English ones. They give themselves away by
 * letters that English seldom has, and by ending in a vowel. For two ASCII letters, or a letter and
 * a space, at `first * 128 + second`: what the pair costs on top, in sixteenths of a token.
 */
export const PAIR_SURCHARGES = Uint8Array.from({ length: 128 * 128 }, (_, index) =>
  UNLIKE_ENGLISH.test(String.fromCharCode(index >> 7, index & 127)) ? 8 : 0,
);

/** Tokenizers have long runs of these as one token. */
export const RULE_CHARACTERS: ReadonlySet<number> = new Set(
  [..."─━═█—…\u00a0\u3000\ufffd"].map((character) => character.charCodeAt(0)),
);

/**
 * From each code point on, the tokens that a character costs on top of its class, as measured with
 * o200k_base. A script that tokenizers hardly know costs up to a token for each of its bytes.
 */
const SURCHARGES: readonly (readonly [from: number, tokens: number, scripts: string])[] = [
  [0x80, 0.2, "Latin-1"],
  [0x100, 0.8, "Latin with other accents"],
  [0x180, 1.6, "phonetic letters, combining marks"],
  [0x370, 0.15, "Greek"],
  [0x400, 0, "Cyrillic"],
  [0x460, 0.4, "Cyrillic of other languages"],
  [0x530, 0.1, "Armenian, Hebrew"],
  [0x600, 0, "Arabic"],
  [0x670, 0.25, "Arabic of other languages"],
  [0x700, 1.75, "Syriac, Thaana, N'Ko"],
  [0x800, 2.75, "Samaritan, Mandaic"],
  [0x900, 0.06, "Devanagari, Bengali"],
  [0xa00, 0.3, "Gurmukhi"],
  [0xa80, 0.13, "Gujarati"],
  [0xb00, 0.75, "Odia"],
  [0xb80, 0.13, "Tamil, Telugu, Kannada, Malayalam"],
  [0xd80, 0.3, "Sinhala"],
  [0xe00, 0.19, "Thai"],
  [0xe80, 1.6, "Lao"],
  [0xf00, 1.4, "Tibetan"],
  [0x1000, 0.35, "Burmese"],
  [0x1050, 1.75, "Burmese of other languages"],
  [0x10a0, 0.06, "Georgian"],
  [0x1100, 2.75, "Hangul Jamo"],
  [0x1200, 1.85, "Ethiopic"],
  [0x1380, 2.75, "Cherokee, Canadian syllabics"],
  [0x1780, 0.3, "Khmer"],
  [0x1800, 2.75, "Mongolian and others"],
  [0x1e00, 1.6, "Latin with rare accents"],
  [0x1ea0, 0.2, "Vietnamese"],
  [0x1f00, 1.75, "Ancient Greek"],
  [0x2000, 0.1, "punctuation"],
  [0x2040, 1.2, "currencies, letter-like signs"],
  [0x2190, 0.2, "the plain arrows"],
  [0x21a0, 1.3, "arrows, mathematics"],
  [0x2500, 0.4, "box drawing"],
  [0x2520, 1, "other lines, shapes, dingbats"],
  [0x2800, 2.2, "Braille, rare signs and scripts"],
  [0x3000, 0, "kana"],
  [0x3100, 2, "Bopomofo, rare Han"],
  [0x4e00, 0.1, "Han"],
  [0xa000, 2.2, "Yi, Vai and others"],
  [0xac00, 0, "Hangul"],
  [0xd7b0, 1.8, "private use, presentation forms"],
  [0xfe00, 0.3, "variation selectors, full-width forms"],
  [0x10000, 3.2, "historic and rare scripts"],
  [0x1d400, 1.7, "mathematical letters"],
  [0x1d800, 3.2, "Adlam and others"],
  [0x1f000, 1.5, "emoji"],
  [0x1fb00, 3.2, "rare Han, tags"],
];

/** For each 16 code points, up to the last entry of `SURCHARGES`. */
const SURCHARGE_BY_ROW = new Uint8Array((SURCHARGES.at(-1)![0] >> 4) + 1);
for (const [from, tokens] of SURCHARGES)
  SURCHARGE_BY_ROW.fill(Math.round(tokens * TOKEN), from >> 4);

/** In sixteenths of a token. */
export function surchargeFor(codePoint: number): number {
  return SURCHARGE_BY_ROW[Math.min(codePoint >> 4, SURCHARGE_BY_ROW.length - 1)]!;
}
