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

const MARK_STATES: readonly State[] = ["mark", "spacedMark", "marks", "quote", "escape", "joiner"];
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
