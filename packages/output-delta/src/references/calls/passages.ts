import { type CallInput, type InputValue, spaced, wordsIn } from "./call-input.ts";

const SUBJECT_KEYS = ["command", "cmd", "pattern", "query", "url"];
const PATH_KEY = /(?:path|file|filename)$/i;
const FILE_NAME = /[A-Za-z_][\d-]{0,20}\.[a-z][a-z\d]{0,4}$/;
// Bounded: it reads at most 300 characters after each `cd`.
const CHANGE_OF_FOLDER = /\bcd [^\n;&]{1,300}(?:&&|;|\n)/;
const MAX_WORDS = 160;
const MAX_SUBJECT_WORDS = 60;
const LENGTH_KEY = /^(?:limit|count|length)$/;
const MAX_KEYED_WORDS = 3;
const LONG_WORD_CHARS = 10;
const MAX_WORD_CHARS = 48;
/** What may stand between two words of a passage as it does in the input. */
const PLAIN_GAP = /^[ /\\:=@*]{1,3}$/;

/**
 * What may set an input apart: a long word alone, and any word with the one before it, as in
 * `offset 100`, `--context prod` or `src/app.ts`.
 */
export function* passagesOf(input: CallInput): Generator<string> {
  let budget = MAX_WORDS;
  for (const { key, text } of byRank(input)) {
    const all = wordsIn(text, budget);
    // A key says much about a number or a word, and little about how a sentence starts.
    const needsKey = all.length <= MAX_KEYED_WORDS && !SUBJECT_KEYS.includes(key);
    const words = needsKey ? all : all.filter(({ index }) => index > key.length);
    for (const [at, word] of words.entries()) {
      const standsAlone =
        at === 0 ? !needsKey || words.length === 1 : word[0].length >= LONG_WORD_CHARS;
      if (standsAlone) yield* passageOf(text, [word]);
      if (at > 0) yield* passageOf(text, [words[at - 1]!, word]);
    }
    budget -= Math.min(all.length, budget >> 1);
    if (budget <= MAX_KEYED_WORDS) return;
  }
}

/** The passages in the input's order, with those that overlap there joined. */
export function inReadingOrder(passages: readonly string[], input: CallInput): string[] {
  if (passages.length < 2) return [...passages];
  const text = byRank(input)
    .map((value) => value.text)
    .join("\n");
  const placed = passages
    .map((passage) => ({ passage, at: text.indexOf(passage) >>> 0 }))
    .sort((left, right) => left.at - right.at || right.passage.length - left.passage.length);
  const joined: string[] = [];
  let end = 0;
  for (const { passage, at } of placed) {
    const overlaps = at < text.length && joined.length > 0 && at <= end + 1;
    const whole = overlaps && joined.at(-1) + text.slice(end, at + passage.length);
    const isSame = whole && input.has(spaced(whole)) && spaced(whole).includes(spaced(passage));
    if (isSame && !/["\n…]/.test(whole)) joined[joined.length - 1] = whole;
    else joined.push(passage);
    end = isSame ? Math.max(end, at + passage.length) : at + passage.length;
  }
  return joined;
}

/** What a reader would know the call by: a file's name, or how a command or a value starts. */
export function subjectOf(input: CallInput): string | undefined {
  const { values } = input;
  const path = values.find(({ key }) => PATH_KEY.test(key));
  const subject = SUBJECT_KEYS.map((wanted) => values.find(({ key }) => key === wanted)).find(
    Boolean,
  );
  // An editor's one-word command, such as "view", says less than its path.
  const isOneWord = subject?.key === "command" && /^\w+ \w+$/.test(subject.text);
  const value = (isOneWord ? path : subject) ?? path ?? subject ?? values[0];
  if (!value) return undefined;

  const text = value.text.slice(value.key.length).replace(CHANGE_OF_FOLDER, "");
  const words = wordsIn(text, MAX_SUBJECT_WORDS);
  const file =
    value === path || value.key === "url" ? words.at(-1) : fileIn(text.trimStart().split("\n")[0]!);
  if (file) return passageOf(text, [file])[0];
  if (value !== subject && value.key) return passageOf(value.text, wordsIn(value.text, 2))[0];
  return passageOf(text, words.slice(0, words[1]?.[0].startsWith("-") ? 1 : 2))[0];
}

/** In a script, a file's name stands in a string, where `r.output` does not. */
function fileIn(line: string): RegExpExecArray | undefined {
  return wordsIn(line, MAX_SUBJECT_WORDS).findLast(
    ({ 0: word, index }) =>
      FILE_NAME.test(word) && !"()".includes(line[index + word.length] ?? " "),
  );
}

/** What says most at a glance comes first: a path, then short values, and a place before a length. */
function byRank({ values }: CallInput): InputValue[] {
  const rankOf = ({ key, text }: InputValue): number => {
    if (PATH_KEY.test(key)) return 0;
    if (text.includes("\n")) return 3;
    return key === "description" || LENGTH_KEY.test(key) ? 2 : 1;
  };
  return values.toSorted((left, right) => rankOf(left) - rankOf(right));
}

/** One passage, or none where the words would not read well. */
function passageOf(text: string, words: readonly RegExpExecArray[]): string[] {
  const [first, second] = words;
  if (!first || words.some(([word]) => word.length > MAX_WORD_CHARS || !word.isWellFormed()))
    return [];
  if (!second) return [first[0]];
  const gap = text.slice(first.index + first[0].length, second.index);
  return [first[0] + (PLAIN_GAP.test(gap) ? gap : " ") + second[0]];
}
