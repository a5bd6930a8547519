import { phrasesOf } from "@headroom/core";
import type { SentLine, ToolCall } from "@headroom/types";
import { Ledger, type LedgerEntry } from "../calls/ledger.ts";
import type { SeenText } from "../seen-text.ts";
import { CONTENT } from "./describe-lines.ts";
import { type Base, type LineFacts, LineIndex } from "./line-index.ts";

/** Past this many characters, a history forgets its older half. */
export const MAX_HISTORY_CHARS = 8_000_000;
const MIN_INPUT_BASE_CHARS = 80;
const MAX_INPUT_BASE_CHARS = 1_000_000;
/** The memory taken by the bookkeeping for one result and for one line, in characters. */
const ENTRY_CHARS = 200;
const LINE_CHARS = 16;
/** A whole result is looked up by its length and this much of each end. */
const KEY_CHARS = 200;

/** A result that the model received in full, in whatever notation. */
export interface Received {
  readonly entry: LedgerEntry;
  /** As the tool printed it. */
  readonly original: string;
  /** What is known of each line that was sent. */
  readonly facts: readonly LineFacts[];
  /** The lines that declare a name, also those that were sent as a pointer. */
  readonly definitions: readonly SentLine[];
  /** What it resolves to, if it needs no other result for that. */
  readonly whole: SeenText | undefined;
  /** It was sent as the last result of the same call, and the lines that were new. */
  readonly isAddition: boolean;
}

interface Remembered {
  readonly entry: LedgerEntry;
  readonly inputs: readonly Base[];
  readonly received: Received | undefined;
  readonly chars: number;
}

/** What the model has, within a bound on memory: its calls, their lines, and explanations. */
export class WindowMemory {
  ledger = new Ledger();
  index = new LineIndex();
  chars = 0;
  /** Of two whole results with one key, the later is kept. */
  readonly #wholes = new Map<string, { base: Base; whole: SeenText }>();
  readonly #lastByCall = new Map<string, Received | undefined>();
  readonly #phrases = new Set<string>();
  readonly #definitions = new Map<string, string>();
  #remembered: Remembered[] = [];
  #next: { entry: LedgerEntry; inputs: readonly Base[] } | undefined;

  /**
   * The ledger's next entry, for this call. The input's strings are indexed now, so that the call's
   * own result can point at them.
   */
  entryFor(call: ToolCall): LedgerEntry {
    const { tool, input, part = 0 } = call;
    const given = this.#next?.entry.given;
    if (given?.tool !== tool || given.input !== input || given.part !== part) {
      const entry = this.ledger.next(call);
      this.#next = { entry, inputs: inputBases(entry) };
      for (const base of this.#next.inputs) this.index.add(base);
    }
    return this.#next!.entry;
  }

  /** Adds the entry from `entryFor`. Without `received`, nothing may point at its result. */
  add(sent: SeenText, received: Received | undefined): void {
    const { entry, inputs } = this.#next!;
    this.#next = undefined;
    const lines = [...inputs, received].reduce((sum, text) => sum + (text?.facts.length ?? 0), 0);
    const texts = Math.max(sent.text.length, received?.original.length ?? 0);
    const chars = ENTRY_CHARS + texts + entry.call.input.chars + lines * LINE_CHARS;
    this.ledger.answer(entry, sent, () => received?.original);
    this.#remember({ entry, inputs, received, chars });
    if (this.chars > MAX_HISTORY_CHARS) this.#forgetOlderHalf();
  }

  /** Whether some header that the model can see has this phrase for the notation `id`. */
  explains(id: string, phrase: string): boolean {
    return this.#phrases.has(`${id}: ${phrase}`);
  }

  /** The first line that declared a name. */
  definitionOf(name: string): string | undefined {
    return this.#definitions.get(name);
  }

  /** A result that needs no other and is this text, explanations aside. */
  wholeLike(text: SeenText): Base | undefined {
    const found = this.#wholes.get(wholeKey(text));
    return found?.whole.isSameResult(text) ? found.base : undefined;
  }

  /** The last result of a call that did the same, if the model received it in full and in one text. */
  lastOfSameCall(entry: LedgerEntry): Received | undefined {
    return entry.given.part ? undefined : this.#lastByCall.get(callKey(entry));
  }

  #remember(remembered: Remembered): void {
    const { entry, received, chars } = remembered;
    const seen = entry.output!;
    if (received) {
      const { facts, whole } = received;
      const base = { entry, field: undefined, seen, facts };
      this.index.add(base);
      for (const { text, declares } of received.definitions) {
        if (!this.#definitions.has(declares!.name!)) this.#definitions.set(declares!.name!, text);
      }
      if (whole) this.#wholes.set(wholeKey(whole), { base, whole });
    }
    this.#lastByCall.set(callKey(entry), entry.given.part ? undefined : received);
    for (const note of seen.frame?.notes ?? []) {
      for (const phrase of phrasesOf(note)) this.#phrases.add(`${note.id}: ${phrase}`);
    }
    this.#remembered.push(remembered);
    this.chars += chars;
  }

  #forgetOlderHalf(): void {
    const all = this.#remembered;
    let dropped = 0;
    while (this.chars > MAX_HISTORY_CHARS / 2) this.chars -= all[dropped++]!.chars;
    this.ledger = new Ledger(all.at(-1)!.entry.serial + 1);
    this.index = new LineIndex();
    for (const known of [this.#wholes, this.#lastByCall, this.#phrases, this.#definitions])
      known.clear();
    this.#remembered = [];
    this.chars = 0;
    for (const kept of all.slice(dropped)) {
      for (const base of kept.inputs) this.index.add(base);
      this.ledger.add(kept.entry);
      this.#remember(kept);
    }
  }
}

function inputBases(entry: LedgerEntry): Base[] {
  const bases: Base[] = [];
  for (const [field, seen] of entry.call.serial === entry.serial ? entry.call.inputTexts : []) {
    const { length } = seen.text;
    if (length < MIN_INPUT_BASE_CHARS || length > MAX_INPUT_BASE_CHARS) continue;
    bases.push({ entry, field, seen, facts: seen.lines.map(() => CONTENT) });
  }
  return bases;
}

function wholeKey({ body }: SeenText): string {
  return `${body.length} ${body.slice(0, KEY_CHARS)}${body.slice(-KEY_CHARS)}`;
}

function callKey({ call }: LedgerEntry): string {
  return `${call.tool}\0${call.input.requestKey}`;
}
