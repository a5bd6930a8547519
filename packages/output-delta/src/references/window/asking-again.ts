// A model that gets a reference and soon asks for the same again wants to see the lines. But a loop
// that polls asks again and again, and must not get the whole text each time.
import { type CallInput, isSubject, PATH_KEY, spaced, wordsOf } from "../calls/call-input.ts";
import type { Turn } from "../calls/ledger.ts";
import { isNumbered, type SeenLine, SeenText } from "../seen-text.ts";
import { MAX_HISTORY_CHARS } from "./context-window.ts";

/** How many calls later is still soon. Two turns of eight calls fit. */
const SOON = 16;
/** How often the same may be asked after a whole answer before it is sent whole once more. */
const REPEATS_BETWEEN_WHOLES = 19;
/** Hosts put lines that change, such as a duration, around a file. */
const [HOST_LINES_BEFORE, HOST_LINES_AFTER] = [4, 3];

/** A result in both of its forms. Either may show that two are the same. */
export interface Result {
  readonly turn: Turn;
  /** As the tool printed it. */
  readonly original: string;
  /** As the earlier stages wrote it. */
  readonly draft: SeenText;
}

/** `growth` is an addition with new lines, which answers a poll and hides nothing that is news. */
export type AnswerKind = "whole" | "reference" | "growth";

interface Answer extends Result {
  readonly kind: AnswerKind;
  /** Some earlier answer to the same question was `growth`. */
  readonly isPolled: boolean;
  /** The last whole answer that was given for asking again, and how often it was asked since. */
  readonly granted: { readonly result: Result; readonly repeats: number } | undefined;
}

/** The answers to the last few calls. */
export class RecentAnswers {
  readonly #answers: Answer[] = [];

  /** Whether the model asks for what it was just given a reference for. */
  isAskedAgain(now: Result, isRead: boolean): boolean {
    const last = this.#lastAnswerTo(now.turn);
    if (last?.kind !== "reference" || !hasNoNews(last, now, isRead)) return false;
    const { granted, isPolled } = last;
    if (!granted || granted.repeats >= REPEATS_BETWEEN_WHOLES) return true;
    return !isPolled && !hasNoNews(granted.result, now, isRead);
  }

  add(result: Result, kind: AnswerKind): void {
    const last = this.#lastAnswerTo(result.turn);
    const granted =
      kind === "whole" && last?.kind === "reference"
        ? { result, repeats: 0 }
        : last?.granted && { ...last.granted, repeats: last.granted.repeats + 1 };
    const isPolled = kind === "growth" || last?.isPolled === true;
    const answers = this.#answers;
    answers.push({ ...result, kind, isPolled, granted });
    const heldChars = (): number => answers.reduce((sum, { original }) => sum + original.length, 0);
    while (answers.length > SOON || heldChars() > MAX_HISTORY_CHARS) answers.shift();
  }

  #lastAnswerTo(turn: Turn): Answer | undefined {
    return this.#answers.findLast(
      (answer) => turn.serial - answer.turn.serial <= SOON && asksTheSame(answer.turn, turn),
    );
  }
}

/** The same command or file, whatever else differs, also if another tool is asked for the file. */
function asksTheSame(earlier: Turn, later: Turn): boolean {
  if (earlier.given.part !== later.given.part || earlier.call === later.call) return false;
  const [first, second] = [questionOf(earlier.call.input), questionOf(later.call.input)];
  if (earlier.call.tool === later.call.tool) return first.subject === second.subject;
  return namesFileOf(first, second) || namesFileOf(second, first);
}

/** What a call asks for. Each is compared with many others, so it is worked out once. */
interface Question {
  /** Its command, query and path; or all that it did, if it has none of those. */
  readonly subject: string;
  /** The `spaced` name of a file that is its only subject. */
  readonly file: string | undefined;
  /** Its `spaced` command, if it runs one. */
  readonly command: string | undefined;
}

const questions = new WeakMap<CallInput, Question>();

function questionOf(input: CallInput): Question {
  const known = questions.get(input);
  if (known) return known;
  const subjects = input.essentials.filter(isSubject);
  const path = subjects.length === 1 && PATH_KEY.test(subjects[0]!.key) ? subjects[0] : undefined;
  const command = subjects.find(({ key }) => key === "command" || key === "cmd");
  const question = {
    subject: subjects.length > 0 ? subjects.map(({ text }) => text).join("\0") : input.deed,
    file: path && spaced(wordsOf(path.text).at(-1) ?? path.text),
    command: command && spaced(command.text),
  };
  questions.set(input, question);
  return question;
}

function namesFileOf({ command }: Question, { file }: Question): boolean {
  return file !== undefined && command?.includes(file) === true;
}

function hasNoNews(before: Result, now: Result, isRead: boolean): boolean {
  if (before.original === now.original || before.draft.isSameResult(now.draft)) return true;
  const isSameRange = before.turn.call.input.deed === now.turn.call.input.deed;
  if (!isRead || (isSameRange && now.original.startsWith(before.original))) return false;
  const [had, lines] = [linesOf(before), linesOf(now)];
  if (isSameRange) return had.length === lines.length && liesWithin(lines, had);
  return liesWithin(lines, had) || liesWithin(had, lines);
}

/** Whether `all` has each line of `some`, but for those that a host may have put around a file. */
function liesWithin(some: readonly SeenLine[], all: readonly SeenLine[]): boolean {
  const known = new Set(all.map(({ content }) => content));
  const numbered = some.filter(isNumbered);
  const own = numbered.length > 0 ? numbered : some.slice(HOST_LINES_BEFORE, -HOST_LINES_AFTER);
  return (own.length > 0 ? own : some).every(({ content }) => known.has(content));
}

function linesOf({ original }: Result): readonly SeenLine[] {
  return new SeenText(original).lines;
}
