import {
  imitatesOurText,
  isClearSaving,
  MAX_TURN_CALLS,
  markedAsOwn,
  messageOf,
  OWN_NOTE,
  readFrame,
  sizeLimitPassed,
} from "@headroom/core";
import type { Delivery, Reference, SentLine, StageWindow, ToolCall } from "@headroom/types";
import type { LedgerEntry } from "./calls/ledger.ts";
import { PHRASES, phrasesFor, phrasesOfWhole, SEEN_NOTE_ID, standsAlone } from "./notation.ts";
import { referencesIn } from "./read/read-reference.ts";
import { hasReferenceHeader, isOwnReference, resolve } from "./read/resolve.ts";
import { checksIn, readReferenceFrame, shortCheck } from "./reference-frame.ts";
import { SeenText } from "./seen-text.ts";
import { type AnswerKind, isSameButForStatus, RecentAnswers } from "./window/asking-again.ts";
import { describeLines, describeReferences } from "./window/describe-lines.ts";
import type { LineFacts } from "./window/line-index.ts";
import { type Received, WindowMemory } from "./window/window-memory.ts";
import {
  type Declined,
  type Written,
  writeAddition,
  writeReferences,
} from "./write/write-references.ts";

const MIN_CHARS = 120;
/** A plain addition is the easiest to read, so other references must be this much shorter to win. */
const ADDITION_ALLOWANCE = 2;

export interface ReferOptions {
  /** What earlier stages made of the output; the output itself by default. */
  readonly text?: string | undefined;
  /** The lines of `text`, where some hang on definitions or must stay. */
  readonly lines?: readonly SentLine[] | undefined;
  /** The call read a file, so a read of another range of it may be asking for the same lines. */
  readonly isRead?: boolean | undefined;
  /** Make no reference, but remember the text for later ones. */
  readonly alone?: boolean | undefined;
}

export interface Referred {
  readonly text: string;
  readonly references: readonly Reference[];
  /** Why no reference was made. */
  readonly reason?: string;
  /** The references did not resolve to the text, which is therefore sent whole. */
  readonly failed?: true;
}

/** A text with references that is not checked yet. */
export interface Prepared extends Written {
  isSame(resolved: string): boolean;
  /** It resolves to the output as the tool printed it, and not to what earlier stages wrote. */
  readonly restoresOutput?: true;
}

/**
 * What one context window has been sent. Give it every call, in the order they were made.
 *
 * @example
 * const history = new History();
 * history.refer(call).text; // the output
 * history.refer(call).text; // a header, and [same as the whole result of last Bash "make", …]
 */
export class History implements StageWindow {
  readonly #window = new WindowMemory();
  readonly #recent = new RecentAnswers();
  /**
   * The check values of bases that have not come yet, each with the serial of the result that
   * points at it.
   */
  #awaited: { check: string; serial: number }[] = [];
  /** The text that was last prepared, so that `commit` need not split it into lines again. */
  #draft: SeenText | undefined;

  /** How much text the history holds in memory, in characters. */
  get heldChars(): number {
    return this.#window.chars;
  }

  /** Whether the model can see this phrase of a notation's explanation. */
  explains(id: string, phrase: string): boolean {
    return this.#window.explains(id, phrase);
  }

  /** The first line that declared this short name, among those that the model can see. */
  definitionOf(name: string): string | undefined {
    return this.#window.definitionOf(name);
  }

  /** Replaces what the model already has by references, checks them, and remembers what is sent. */
  refer(call: ToolCall, options: ReferOptions = {}): Referred {
    const { text = call.output, lines } = options;
    if (isOwnReference({ ...call, output: text })) {
      this.adopt({ ...call, output: text });
      return { text, references: [], reason: "already compressed" };
    }
    if (readReferenceFrame(text)) {
      const marked = this.pass({ ...call, output: text });
      return { text: marked, references: [], reason: "it imitates our own text" };
    }
    const referred = this.#checked(call, options);
    const sent = { ...call, output: referred.text };
    this.commit({ sent, original: () => call.output, draft: { text, lines } });
    return referred;
  }

  /** Counts a call whose output is sent as it is, and may not be pointed at. */
  count(call: ToolCall): void {
    this.commit({ sent: call, original: () => undefined });
  }

  /** Like `count`, but marks references that were written for another call. Returns what to send. */
  pass(call: ToolCall): string {
    const isOfAnotherCall = readReferenceFrame(call.output) && !isOwnReference(call);
    const output = isOfAnotherCall ? markedAsOwn(call.output) : call.output;
    this.count({ ...call, output });
    return output;
  }

  /** Remembers a call whose output the model has already, exactly as given. */
  adopt(call: ToolCall): void {
    const text = this.#resolved(call);
    if (text === undefined) this.count(call);
    else this.commit({ sent: call, original: () => text, draft: { text } });
  }

  /** The output with references, or why it has none. Nothing is remembered until `commit`. */
  prepare(call: ToolCall, options: ReferOptions = {}): Prepared | Declined {
    const { text = call.output, lines, isRead = false, alone = false } = options;
    if (alone) return { declined: "it has to stand alone" };
    if (text.length < MIN_CHARS) return { declined: "too short to pay for a reference" };
    const draft = new SeenText(text);
    this.#draft = draft;
    const refusal = whyNoBase(draft, call.output, lines);
    if (refusal) return { declined: refusal };
    const entry = this.#window.entryFor(call);
    if (this.#recent.isAskedAgain({ entry, original: call.output, draft }, isRead)) {
      return { declined: "the model asked again for what was answered with a reference" };
    }

    const facts = lines ?? describeLines(text, isRead);
    const written = writeReferences({ seen: draft, facts }, entry, this.#window);
    // A failed call shows its failure in full, wherever that stands.
    const addition = call.isError
      ? undefined
      : writeAddition(call.output, isRead, entry, this.#window);
    const allowance = addition?.isPlain ? ADDITION_ALLOWANCE : 1;
    const rivalLength = "text" in written ? written.text.length * allowance : Infinity;
    if (addition && addition.text.length <= rivalLength && isShorter(addition.text, text)) {
      const { text, references } = addition;
      const isSame = (resolved: string): boolean => resolved === call.output;
      return { text, references, isSame, restoresOutput: true };
    }
    if ("declined" in written) return written;
    return {
      ...written,
      isSame: (resolved) => resolved === text || draft.isSameResult(new SeenText(resolved)),
    };
  }

  /** Counts a call with what was really sent for it. */
  commit({ sent, original, draft }: Delivery): void {
    const entry = this.#window.entryFor(sent);
    const seen = this.#seen(sent.output);
    const printed = original();
    const received =
      draft && printed !== undefined ? this.#receive(entry, seen, printed, draft) : undefined;
    if (!draft && isOwnReference(sent)) this.#await(entry, seen);
    this.#window.add(seen, received);
    this.#draft = undefined;
  }

  /** The call's output without its references, were it to come next. Throws if they lead nowhere. */
  resolve(sent: ToolCall): string {
    if (!hasReferenceHeader(sent.output)) return sent.output;
    return resolve(sent.output, this.#window.entryFor(sent), this.#window.ledger, false);
  }

  /** Whether each name in the output leads to its lines, and the model was told how to read it. */
  canFollow(sent: ToolCall): boolean {
    const seen = new SeenText(sent.output);
    const note = seen.frame?.notes.at(-1);
    if (note?.id !== SEEN_NOTE_ID) return true;
    const isExplained = (phrase: string): boolean =>
      note.words.includes(phrase) || this.explains(SEEN_NOTE_ID, phrase);
    const isResolved = (this.#resolved(sent) ?? sent.output) !== sent.output;
    return isResolved && phrasesNeededBy(seen).every(isExplained);
  }

  /**
   * Whether a recent pointer that did not resolve has this output as its base. If so, the output
   * must be sent unchanged.
   */
  isAwaited({ output }: ToolCall): boolean {
    const serial = this.#window.ledger.entries.at(-1)?.serial ?? 0;
    this.#awaited = this.#awaited.filter((pointer) => serial - pointer.serial < MAX_TURN_CALLS);
    const own = this.#awaited.length > 0 && shortCheck(new SeenText(output));
    return this.#awaited.some(({ check }) => check === own);
  }

  #seen(text: string): SeenText {
    return this.#draft?.text === text ? this.#draft : new SeenText(text);
  }

  #await({ serial }: LedgerEntry, pointers: SeenText): void {
    for (const check of checksIn(pointers.frame!).bases) this.#awaited.push({ check, serial });
  }

  #receive(
    entry: LedgerEntry,
    sent: SeenText,
    original: string,
    { text, lines }: NonNullable<Delivery["draft"]>,
  ): Received | undefined {
    const draft = text === sent.text ? sent : this.#seen(text);
    if (whyNoBase(draft, original, lines)) return undefined;
    const factsOfDraft = (): readonly LineFacts[] => lines ?? describeLines(text, true);
    const answer = (
      kind: AnswerKind,
      facts: readonly LineFacts[],
      isAddition = false,
    ): Received => {
      this.#recent.add({ entry, original, draft }, kind);
      const definitions = (!isAddition && lines?.filter(({ declares }) => declares?.name)) || [];
      return {
        entry,
        original,
        facts,
        definitions,
        whole: kind === "whole" ? draft : undefined,
        isAddition,
      };
    };
    if (draft === sent) return answer("whole", factsOfDraft());
    if (sent.frame?.version === 1) return undefined;

    const facts = describeReferences(sent, factsOfDraft);
    if (standsAlone(phrasesNeededBy(sent))) return answer("whole", facts);
    const isAddition = [...referencesIn(sent).values()].at(-1)?.form === "addition";
    const last = this.#window.lastOfSameCall(entry);
    const hasGrown = isAddition && !(last && isSameButForStatus(last.original, original));
    return answer(hasGrown ? "growth" : "reference", facts, isAddition);
  }

  #checked(call: ToolCall, options: ReferOptions): Referred {
    const whole = { text: options.text ?? call.output, references: [] };
    try {
      const prepared = this.prepare(call, options);
      if ("declined" in prepared) return { ...whole, reason: prepared.declined };
      const { text, references, isSame } = prepared;
      if (isSame(this.resolve({ ...call, output: text }))) return { text, references };
      throw new Error("the references resolve to other text");
    } catch (error) {
      return { ...whole, reason: `verification failed: ${messageOf(error)}`, failed: true };
    }
  }

  #resolved(sent: ToolCall): string | undefined {
    try {
      return this.resolve(sent);
    } catch {
      return undefined;
    }
  }
}

/** Why a text can neither have references nor be pointed at, if so. */
function whyNoBase(draft: SeenText, original: string, lines: unknown): string | undefined {
  const { text, frame } = draft;
  const limit = sizeLimitPassed(original);
  if (limit) return limit;
  // With `lines`, the engines have just written this header, so its check value needs no test.
  const isImitation = frame
    ? frame.notes[0]?.id === OWN_NOTE.id || !(lines || readFrame(text))
    : imitatesOurText(original);
  return isImitation ? "it imitates our own text" : undefined;
}

function isShorter(text: string, than: string): boolean {
  return text.length < than.length && isClearSaving(than, text);
}

/** The explanations that the model needs to read the references in a text. */
function phrasesNeededBy(sent: SeenText): string[] {
  return [...referencesIn(sent)].flatMap(([at, reference]) => {
    if (reference.form === "lines") return phrasesFor(reference);
    if (reference.form === "string") return [PHRASES.pointer];
    return phrasesOfWhole(reference.form === "whole" ? sent.lines.length > 2 : at > 1);
  });
}
