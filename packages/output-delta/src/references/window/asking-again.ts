// A model that gets a reference and soon asks for the same again wants to see the lines. But a loop
// that polls asks again and again, and must not get the whole text each time.
import { MAX_TURN_CALLS } from "@headroom/core";
import { textInside } from "../additions.ts";
import {
  type CallInput,
  isSubject,
  PATH_KEY,
  spaced,
  withoutWaits,
  wordsOf,
} from "../calls/call-input.ts";
import type { LedgerEntry } from "../calls/ledger.ts";
import { isNumbered, type SeenLine, SeenText } from "../seen-text.ts";
import { MAX_HISTORY_CHARS } from "./window-memory.ts";

/**
 * A repeat within this many calls counts as asking again. Calls that are repeats themselves do not
 * count.
 */
const SOON = 16;
/**
 * After a model that asked again got the whole text, this many repeats get a reference before it
 * gets the whole text once more.
 */
const REPEATS_BETWEEN_WHOLES = 19;
/** Hosts put lines that change, such as a duration, around a file. */
const [HOST_LINES_BEFORE, HOST_LINES_AFTER] = [4, 3];

/** Lines such as `Wall time: 0.2 seconds`, up to one that says that the output starts. */
const HOST_STATUS = /^(?:.{0,200}\n){1,6}?Output:\n/;

/** A result in both of its forms. Either may show that two are the same. */
export interface Result {
  readonly entry: LedgerEntry;
  /** As the tool printed it. */
  readonly original: string;
  /** As the earlier stages wrote it. */
  readonly draft: SeenText;
}

/**
 * How a call was answered. `growth` is an addition that brought new lines, as when a log is polled.
 */
export type AnswerKind = "whole" | "reference" | "growth";

interface Answer extends Result {
  readonly kind: AnswerKind;
  readonly question: Question;
  /** How many calls came before it that repeated no recent one. */
  readonly time: number;
  /** How many answers to this question so far were `growth`. */
  readonly growths: number;
  /** The last whole answer that was given for asking again, and how often it was asked since. */
  readonly granted: { readonly result: Result; readonly repeats: number } | undefined;
}

/** The answers to the last few calls. */
export class RecentAnswers {
  readonly #answers: Answer[] = [];
  #heldChars = 0;
  #repeatedCalls = 0;

  /** Whether the model asks for what it was just given a reference for. */
  isAskedAgain(now: Result, isRead: boolean): boolean {
    const last = this.#lastAnswerTo(now.entry);
    if (!last || last.kind === "whole") return false;
    // A log that has grown more than once is being polled, and may well stand still for a moment.
    const isPoll = last.kind === "growth" && last.growths > 1 && !isRead;
    if (isPoll || !hasNoNews(last, now, isRead)) return false;
    const { granted, growths } = last;
    if (!granted || granted.repeats >= REPEATS_BETWEEN_WHOLES) return true;
    return growths === 0 && !hasNoNews(granted.result, now, isRead);
  }

  add(result: Result, kind: AnswerKind): void {
    const { entry, original, draft } = result;
    const last = this.#lastAnswerTo(entry);
    const granted =
      kind === "whole" && last && last.kind !== "whole"
        ? { result, repeats: 0 }
        : last?.granted && { ...last.granted, repeats: last.granted.repeats + 1 };
    const growths = (last?.growths ?? 0) + (kind === "growth" ? 1 : 0);
    const answers = this.#answers;
    const isRepeat = (answer?: Answer): boolean => answer?.original === original;
    if (kind === "reference" ? answers.some(isRepeat) : isRepeat(last)) this.#repeatedCalls++;
    const time = entry.serial - this.#repeatedCalls;
    const question = questionOf(entry.call.input);
    answers.push({ entry, original, draft, kind, question, time, growths, granted });
    this.#heldChars += original.length;
    const isFull = (): boolean =>
      answers.length > MAX_TURN_CALLS || this.#heldChars > MAX_HISTORY_CHARS;
    while (isFull()) this.#heldChars -= answers.shift()!.original.length;
  }

  #lastAnswerTo(entry: LedgerEntry): Answer | undefined {
    const question = questionOf(entry.call.input);
    const earliest = entry.serial - this.#repeatedCalls - SOON;
    return this.#answers.findLast(
      (answer) => answer.time >= earliest && asksTheSame(answer, entry, question),
    );
  }
}

/** The same command or file, whatever else differs, also if another tool is asked for the file. */
function asksTheSame(
  { entry: earlier, question: first }: Answer,
  later: LedgerEntry,
  second: Question,
): boolean {
  if (earlier.given.part !== later.given.part || earlier.call === later.call) return false;
  if (earlier.call.tool === later.call.tool) return first.subject === second.subject;
  return namesFileOf(first, second) || namesFileOf(second, first);
}

/** What a call asks for. Each is compared with many others, so it is worked out once. */
interface Question {
  /** Its command, query and path; or all that it did, if it has none of those. */
  readonly subject: string;
  /** The `spaced` name of a file that is its only subject. */
  readonly file: string | undefined;
  /** Its command, if it runs one. */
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
    subject: subjects.length > 0 ? withoutWaits(subjects) : input.requestKey,
    file: path && spaced(wordsOf(path.text).at(-1) ?? path.text),
    command: command?.text,
  };
  questions.set(input, question);
  return question;
}

function namesFileOf({ command }: Question, { file }: Question): boolean {
  if (file === undefined || !command?.includes(file.trim())) return false;
  return spaced(command).includes(file);
}

/** Whether two results differ at most in the status that a host puts before or around the text. */
export function isSameButForStatus(earlier: string, later: string): boolean {
  if (earlier === later) return true;
  const [before, now] = [textInside(earlier), textInside(later)];
  return before.replace(HOST_STATUS, "") === now.replace(HOST_STATUS, "");
}

function hasNoNews(before: Result, now: Result, isRead: boolean): boolean {
  if (before.draft.isSameResult(now.draft)) return true;
  if (isSameButForStatus(before.original, now.original)) return true;
  const isSameRange = before.entry.call.input.essentialsKey === now.entry.call.input.essentialsKey;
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
  return new SeenText(textInside(original)).lines;
}
