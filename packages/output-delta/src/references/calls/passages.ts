// The words of an input by which a pointer can name its call.
import {
  ACTION_KEYS,
  type CallInput,
  type InputValue,
  PATH_KEY,
  spaced,
  wordsIn,
} from "./call-input.ts";

const MAX_WORDS = 160;
const LENGTH_KEY = /^(?:limit|count|length)$/;
const MAX_KEYED_WORDS = 3;
const LONG_WORD_CHARS = 10;
const MAX_WORD_CHARS = 48;
/** What may stand between two words of a passage as it does in the input. */
const PLAIN_GAP = /^[ /\\:=@*|&;<>+~#$%,]{1,4}$/;

const FILE_NAME = /[A-Za-z_][\d-]{0,20}\.[a-z][a-z\d]{0,4}$/;
// Bounded: it reads at most 300 characters after the `cd`.
const CHANGE_OF_FOLDER = /^cd [^\n;&]{1,300}(?:&&|;|\n)\s{0,9}/;
/** A script that runs a command through a tool, as Codex writes them. */
const COMMAND_IN_SCRIPT = /\btools\.\w{1,40}\(\{\s{0,9}"?(?:cmd|command)"?: ?"([^"\\\n]{1,300})"/;
/**
 * A name keeps this much of a path or command, so that it is unlikely to fit another call of the
 * same turn, which may not have reached us yet.
 */
const MAX_PATH_CHARS = 44;
const MAX_WHOLE_CHARS = 60;
const MAX_PIECE_CHARS = 24;
const MAX_PASSAGE_CHARS = 120;
const MAX_OTHER_VALUES = 2;

/** What a reader would know the call by: its command or query, and its path. */
export function subjectsOf(input: CallInput): string[] {
  const { essentials } = input;
  const contentOf = ({ key, text }: InputValue): string => text.slice(key.length).trim();
  const path = essentials.find(({ key }) => PATH_KEY.test(key));
  const [action] = ACTION_KEYS.flatMap((wanted) => essentials.filter(({ key }) => key === wanted));
  // An editor's one-word command, such as "view", says less than its path.
  const isVerb = path && action?.key === "command" && /^\w+$/.test(contentOf(action));
  const passages: string[] = [];
  if (action?.key === "url") passages.push(pathEnd(contentOf(action)));
  else if (action && !isVerb) passages.push(...shortened(contentOf(action)));
  if (path) passages.push(pathEnd(contentOf(path)));
  if (!path && !action) {
    const brief = essentials.filter(({ text }) => text.length <= MAX_WHOLE_CHARS);
    const others = brief.length > 0 ? brief.slice(0, MAX_OTHER_VALUES) : essentials.slice(0, 1);
    for (const { text } of others) passages.push(...shortened(text.trim()));
  }
  const isUsable = (passage: string): boolean =>
    passage.length <= MAX_PASSAGE_CHARS &&
    passage.isWellFormed() &&
    spaced(passage) !== " " &&
    input.has(spaced(passage));
  return passages.map(quotable).filter(isUsable);
}

/** The file's name and its folder, with as many more folders as fit. */
function pathEnd(path: string): string {
  const tail = path.slice(-MAX_PASSAGE_CHARS).replace(/^\w{1,9}:\/\//, "");
  const starts = [0, ...[...tail.matchAll(/[/\\](?=.)/g)].map(({ index }) => index + 1)];
  if (path.length > MAX_PASSAGE_CHARS) starts.shift();
  const fitting = starts.find((start) => tail.length - start <= MAX_PATH_CHARS) ?? tail.length;
  return tail.slice(Math.min(fitting, starts.at(-2) ?? starts[0] ?? tail.length));
}

/** Keeps a short command whole. Cuts a long one to its start, and its last file name or its end. */
function shortened(whole: string): string[] {
  if (whole.length <= MAX_WHOLE_CHARS) return [whole];
  const inScript = COMMAND_IN_SCRIPT.exec(whole.slice(0, 1000))?.[1];
  const command = (inScript ?? whole).replace(CHANGE_OF_FOLDER, "");
  if (command.length <= MAX_WHOLE_CHARS) return [command];
  const firstLine = command.slice(0, 1000).split("\n", 1)[0]!;
  const pieces = firstLine.split(/\s+/);
  const start = fitting(pieces);
  const rest = pieces.slice(start.length);
  const file = rest.map((piece) => piece.replace(/^\W*["'`]|["'`;]\W*$/g, "")).findLast(isFileName);
  const isCut = firstLine.length < command.length;
  const end = file ? pathEnd(file) : isCut ? "" : fitting(rest.toReversed()).reverse().join(" ");
  return [start.join(" "), end];
}

/**
 * Whether a word looks like a file name. Code such as `text(r.output)` is ruled out by its bracket.
 */
function isFileName(piece: string): boolean {
  return FILE_NAME.test(piece.slice(-40)) && !piece.includes("(");
}

/** The first piece, and as many more as fit. */
function fitting(pieces: readonly string[]): string[] {
  let length = 0;
  const end = pieces.findIndex((piece) => {
    length += piece.length + 1;
    return length > MAX_PIECE_CHARS;
  });
  return pieces.slice(0, end < 0 ? undefined : Math.max(end, 1));
}

/**
 * Removes the quotes and brackets that are a pointer's own syntax. Names match by their words
 * alone.
 */
function quotable(passage: string): string {
  return passage
    .replaceAll('"', "'")
    .replace(/[\s\p{Cc}[\]…]+/gu, " ")
    .trim();
}

/**
 * What may set an input apart: a long word alone, and any word with the one before it, as in
 * `offset 100`, `--context prod` or `src/app.ts`.
 */
export function* passagesOf(input: CallInput): Generator<string> {
  let budget = MAX_WORDS;
  for (const { key, text } of byRank(input)) {
    const all = wordsIn(text, budget);
    // A short value is named with its key, as in `offset 100`. A command or a sentence needs no
    // key.
    const needsKey = all.length <= MAX_KEYED_WORDS && !ACTION_KEYS.includes(key);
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

/**
 * Sorts values by how well they identify a call: paths, other one-line values, limits, and last
 * values of several lines.
 */
function byRank({ essentials }: CallInput): InputValue[] {
  const rankOf = ({ key, text }: InputValue): number => {
    if (PATH_KEY.test(key)) return 0;
    if (text.includes("\n")) return 3;
    return LENGTH_KEY.test(key) ? 2 : 1;
  };
  return essentials.toSorted((left, right) => rankOf(left) - rankOf(right));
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
