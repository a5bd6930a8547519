import { FORMAT_VERSION, messageOf, writeFrame } from "@headroom/core";
import type { SentLine, ToolCall } from "@headroom/types";
import { chooseRendering } from "./choose-rendering.ts";
import { type Entry, Ledger } from "./ledger.ts";
import { type Base, LineIndex } from "./line-index.ts";
import { Matchable } from "./matchable.ts";
import { GONE, holdsReference, SEEN, seenNote } from "./notation.ts";
import { Passage } from "./passage.ts";
import { marker, type Reference, type Rendering, textOf } from "./renderings.ts";
import { readReferenceFrame, relabel, resolve, resolveBody } from "./resolve.ts";

/** Past this many characters, a history forgets its older half. */
export const MAX_HISTORY_CHARS = 8_000_000;
const MAX_INPUT_BASE_CHARS = 1_000_000;
const ENTRY_CHARS = 200;
const LINE_CHARS = 16;
const MIN_CHARS = 200;

export interface ReferOptions {
  /** What earlier stages made of the output; the output itself by default. */
  readonly text?: string;
  /** The lines of `text`, where some hang on definitions or must stay. */
  readonly lines?: readonly SentLine[];
  /** The call read a file, so asking again at once means that the model wants the whole text. */
  readonly isRead?: boolean;
}

export interface Referred {
  readonly text: string;
  readonly references: readonly Reference[];
  /** Why no reference was made. */
  readonly reason?: string;
  /** The references did not resolve to the text, which is therefore sent whole. */
  readonly failed?: true;
}

interface Turn {
  readonly entry: Entry;
  readonly bases: Base[];
  chars: number;
  /** Without `matchable`, nothing may point at it. */
  sent: { text: string; matchable?: Matchable; isWhole?: true } | undefined;
}

/** What one context window has been sent. Give it every call, in order, through `refer` or `pass`. */
export class History {
  readonly #ledger = new Ledger();
  #index = new LineIndex();
  /** Results that hold no reference, by their hash. */
  #wholes = new Map<number, Base>();
  #turns: Turn[] = [];
  #latest: Turn | undefined;
  #chars = 0;
  #answeredByReference: { input: string; label: string; output: string } | undefined;

  /** Replaces what the model already has by references, and remembers what is left as sent. */
  refer(
    call: ToolCall,
    { text = call.output, lines, isRead = false }: ReferOptions = {},
  ): Referred {
    const last = this.#answeredByReference;
    const turn = this.#open(call);
    const { entry } = turn;
    const own = this.#ownOutput(text, entry);
    if (own !== undefined) {
      turn.sent = { text: own };
      return { text: own, references: [], reason: "already compressed" };
    }
    const target = new Matchable(text, lines ?? contentLines(text));
    const sendWhole = (reason: string): Referred => {
      turn.sent = { text, matchable: target, isWhole: true };
      return { text, references: [], reason };
    };
    if (text.length < MIN_CHARS) return sendWhole("too short to pay for a reference");
    const isRetry =
      last?.label === entry.label &&
      last.input === inputKey(call) &&
      (isRead || last.output === call.output);
    if (isRetry) return sendWhole("the same call was just answered with a reference");

    try {
      const rewritten = this.#rewrite(text, target, entry);
      if (typeof rewritten === "string") return sendWhole(rewritten);
      const { framed, rendering } = rewritten;
      turn.sent = {
        text: framed,
        matchable: new Matchable(framed, [marker("")].concat(rendering.lines)),
      };
      this.#answeredByReference = {
        label: entry.label,
        input: inputKey(call),
        output: call.output,
      };
      return { text: framed, references: rendering.references };
    } catch (error) {
      return { ...sendWhole(`verification failed: ${messageOf(error)}`), failed: true };
    }
  }

  /** Counts a call whose output is sent as it is and may not be pointed at. Returns what to send. */
  pass(call: ToolCall): string {
    const turn = this.#open(call);
    const text = this.#ownOutput(call.output, turn.entry) ?? call.output;
    turn.sent = { text };
    return text;
  }

  /** Takes back the latest result: the model was sent something else, such as a preview. */
  withdraw(): void {
    if (this.#latest) this.#latest.sent = undefined;
    this.#answeredByReference = undefined;
  }

  /** The text with references, once they have been seen to resolve; or why there are none. */
  #rewrite(
    text: string,
    target: Matchable,
    entry: Entry,
  ): { rendering: Rendering; framed: string } | string {
    const place = { entry, ledger: this.#ledger };
    const rendering = chooseRendering(
      text,
      target,
      { index: this.#index, wholes: this.#wholes },
      place,
    );
    if (!rendering) return "too little of it was sent before";
    if (holdsReference(text)) return "it holds text that looks like a reference";
    const body = textOf(rendering);
    const framed = writeFrame([seenNote(text)], body, entry.label);
    if (framed.length >= text.length) return "a reference would be no shorter";
    if (resolveBody(body, entry, this.#ledger) !== text)
      throw new Error("the references resolve to other text");
    return { rendering, framed };
  }

  /** Our own references go on unchanged where they still resolve, and are marked where they do not. */
  #ownOutput(text: string, entry: Entry): string | undefined {
    const frame = readReferenceFrame(text, entry);
    if (!frame) return undefined;
    if (frame.version > FORMAT_VERSION || frame.notes[0]!.id !== SEEN) return text;
    try {
      resolve(text, entry, this.#ledger);
      return text;
    } catch {
      return relabel(frame, GONE, entry);
    }
  }

  #open(call: ToolCall): Turn {
    if (this.#latest) this.#settle(this.#latest);
    if (this.#chars > MAX_HISTORY_CHARS) this.#forgetOlderHalf();
    this.#answeredByReference = undefined;
    const entry = this.#ledger.open(call);
    // A line cut from the output keeps all of it in memory, however little was sent.
    const turn: Turn = {
      entry,
      bases: [],
      chars: ENTRY_CHARS + call.output.length,
      sent: undefined,
    };
    this.#turns.push(turn);
    this.#latest = turn;
    for (const [field, passage] of entry.inputs) {
      turn.chars += passage.text.length;
      if (passage.text.length < MIN_CHARS || passage.text.length > MAX_INPUT_BASE_CHARS) continue;
      this.#addBase(turn, {
        entry,
        field,
        passage,
        matchable: new Matchable(passage.text, contentLines(passage.text)),
      });
    }
    return turn;
  }

  /** A result becomes a base only now that it can no longer be withdrawn. */
  #settle(turn: Turn): void {
    const { entry, sent } = turn;
    if (sent) entry.output = new Passage(sent.text);
    if (sent?.matchable && entry.output) {
      const base = { entry, field: undefined, passage: entry.output, matchable: sent.matchable };
      this.#addBase(turn, base);
      if (sent.isWhole) this.#wholes.set(sent.matchable.hash, base);
    }
    this.#chars += turn.chars;
    this.#latest = undefined;
  }

  #addBase(turn: Turn, base: Base): void {
    turn.bases.push(base);
    turn.chars += base.matchable.lines.length * LINE_CHARS;
    this.#index.add(base);
  }

  #forgetOlderHalf(): void {
    let dropped = 0;
    while (this.#chars > MAX_HISTORY_CHARS / 2) this.#chars -= this.#turns[dropped++]!.chars;
    this.#turns = this.#turns.slice(dropped);
    const oldest = this.#turns[0]?.entry.serial ?? Number.POSITIVE_INFINITY;
    this.#ledger.dropBefore(oldest);
    this.#wholes = new Map([...this.#wholes].filter(([, base]) => base.entry.serial >= oldest));
    this.#index = new LineIndex();
    for (const { bases } of this.#turns) for (const base of bases) this.#index.add(base);
  }
}

function contentLines(text: string): SentLine[] {
  return text.split("\n").map((line) => ({ text: line, role: "content", hangsOn: "" }));
}

function inputKey({ input }: ToolCall): string {
  try {
    return JSON.stringify(input) ?? "";
  } catch {
    // Such an input did not come from a model. Its label alone then tells the calls apart.
    return "";
  }
}
