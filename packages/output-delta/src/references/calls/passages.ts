import { type CallInput, type InputValue, wordMatches, wordsOf } from "./call-input.ts";

const SUBJECT_KEYS = ["command", "cmd", "pattern", "query", "url"];
const PATH_KEY = /(?:path|file|filename)$/i;
const FILE_NAME = /^[\w.-]*[A-Za-z_][\w-]*\.[a-z][a-z\d]{0,4}$/;
const CHANGE_OF_FOLDER = /\bcd [^\n;&]{1,300}(?:&&|;|\n)/;
const MAX_PASSAGES = 120;
const MAX_KEYED_WORDS = 3;
const LONG_WORD_CHARS = 10;
const MAX_WORD_CHARS = 48;
const MAX_VALUE_CHARS = 4000;
/** What may stand between two words of a passage as it does in the input. */
const PLAIN_GAP = /^[ /\\:=@*]{1,3}$/;

/**
 * What may set an input apart: a long word alone, and any word with the one before it, as in
 * `offset 100`, `--context prod` or `src/app.ts`.
 */
export function passagesOf(input: CallInput): string[] {
  // Short values come first, as a reader takes those in at a glance.
  const values = input.values.toSorted((left, right) => rankOf(left) - rankOf(right));
  const passages: string[] = [];
  for (const { key, text } of values) {
    if (passages.length >= MAX_PASSAGES) break;
    const all = wordsIn(text).slice(0, MAX_PASSAGES);
    // A key says much about a number or a word, and little about how a sentence starts.
    const needsKey = all.length <= MAX_KEYED_WORDS && !SUBJECT_KEYS.includes(key);
    const words = needsKey ? all : all.filter(({ index }) => index > key.length);
    words.forEach((word, at) => {
      const standsAlone =
        words.length === 1 || (at === 0 ? words !== all : word[0].length >= LONG_WORD_CHARS);
      if (standsAlone) passages.push(...passageOf(text, [word]));
      if (at > 0) passages.push(...passageOf(text, [words[at - 1]!, word]));
    });
  }
  return passages;
}

/** The passages in the input's order, with those that overlap there joined. */
export function inReadingOrder(passages: readonly string[], input: CallInput): string[] {
  const values = input.values.toSorted((left, right) => rankOf(left) - rankOf(right));
  const text = values.map((value) => value.text).join("\n");
  const placed = passages
    .map((passage) => ({ passage, at: text.indexOf(passage) >>> 0 }))
    .sort((left, right) => left.at - right.at || right.passage.length - left.passage.length);
  const joined: string[] = [];
  let end = 0;
  for (const { passage, at } of placed) {
    const overlaps = at < text.length && joined.length > 0 && at <= end + 1;
    const whole = overlaps && joined.at(-1) + text.slice(end, at + passage.length);
    const isSame = whole && input.has(wordsOf(whole)) && hasAll(wordsOf(whole), wordsOf(passage));
    if (isSame && !/["\n…]/.test(whole)) joined[joined.length - 1] = whole;
    else joined.push(passage);
    end = isSame ? Math.max(end, at + passage.length) : at + passage.length;
  }
  return joined;
}

function hasAll(words: readonly string[], wanted: readonly string[]): boolean {
  return ` ${words.join(" ")} `.includes(` ${wanted.join(" ")} `);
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

  const text = value.text.slice(value.key.length, MAX_VALUE_CHARS).replace(CHANGE_OF_FOLDER, "");
  const words = wordsIn(text);
  const file =
    value === path || value.key === "url" ? words.at(-1) : fileIn(text.trimStart().split("\n")[0]!);
  if (file) return passageOf(text, [file])[0];
  if (value !== subject && value.key)
    return passageOf(value.text, wordsIn(value.text).slice(0, 2))[0];
  return passageOf(text, words.slice(0, words[1]?.[0].startsWith("-") ? 1 : 2))[0];
}

/** In a script, a file's name stands in a string, where `r.output` does not. */
function fileIn(line: string): RegExpExecArray | undefined {
  return wordsIn(line).findLast(
    ({ 0: word, index }) =>
      FILE_NAME.test(word) && !"()".includes(line[index + word.length] ?? " "),
  );
}

function rankOf({ key, text }: InputValue): number {
  if (PATH_KEY.test(key)) return 0;
  if (text.includes("\n")) return 3;
  return key === "description" ? 2 : 1;
}

function wordsIn(text: string): RegExpExecArray[] {
  const words = wordMatches(text.slice(0, MAX_VALUE_CHARS));
  return text.length > MAX_VALUE_CHARS ? words.slice(0, -1) : words;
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
