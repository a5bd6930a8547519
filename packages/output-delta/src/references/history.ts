import { messageOf, parseFrame, readFrame } from "@headroom/core";
import type { SentLine, ToolCall } from "@headroom/types";
import type { Call, Turn } from "./calls/ledger.ts";
import { ContextWindow } from "./context-window.ts";
import { describeLines, hasDefinitions } from "./describe-lines.ts";
import type { LineFacts } from "./line-index.ts";
import { isSameResult, SEEN, standsAlone } from "./notation.ts";
import { MARKER, type Reference } from "./rendering.ts";
import { referenceFrame, resolve, strand } from "./resolve.ts";
import { REPLACED, type Resolved } from "./resolve-body.ts";
import { SeenText } from "./seen-text.ts";
import { writeReferences } from "./write-references.ts";

const MIN_CHARS = 120;

export interface ReferOptions {
  /** What earlier stages made of the output; the output itself by default. */
  readonly text?: string;
  /** The lines of `text`, where some hang on definitions or must stay. */
  readonly lines?: readonly SentLine[];
  /** The call read a file, so asking again at once means that the model wants the whole text. */
  readonly isRead?: boolean;
  /** Make no reference, but remember the text for later ones. */
  readonly alone?: boolean;
}

export interface Referred {
  readonly text: string;
  readonly references: readonly Reference[];
  /** Why no reference was made. */
  readonly reason?: string;
  /** The references did not resolve to the text, which is therefore sent whole. */
  readonly failed?: true;
}

/** An output that was sent before, as a history would read it now. */
export interface Reading {
  /** With its references replaced by their lines. */
  readonly text: string;
  /** The model can see all that explains those references. */
  readonly isExplained: boolean;
}

/** What one context window has been sent. Give it every call, in order, through one of its methods. */
export class History {
  readonly #window = new ContextWindow();
  /** The answers with references that the latest call got, and those that the one before it got. */
  #answers: { call: Call | undefined; now: Answer[]; before: Answer[] } = {
    call: undefined,
    now: [],
    before: [],
  };

  /** What it holds in memory, in characters. */
  get heldChars(): number {
    return this.#window.chars;
  }

  /** Whether the model can see this phrase of a notation's explanation. */
  explains(id: string, phrase: string): boolean {
    return this.#window.known().explanations.has(id, phrase);
  }

  /** Replaces what the model already has by references, and remembers what is left as sent. */
  refer(call: ToolCall, options: ReferOptions = {}): Referred {
    const { text = call.output, lines, isRead = false, alone = false } = options;
    const seen = new SeenText(text);
    // Engines that hand on their header as a line have sealed it a moment ago.
    if (lines?.[0]?.role !== "marker" && looksSealedElsewhere(text)) {
      return {
        text: this.pass({ ...call, output: text }),
        references: [],
        reason: "already compressed",
      };
    }
    const turn = this.#open(call);
    const facts = lines ?? describeLines(text, isRead);
    const sendWhole = (reason: string): Referred => {
      this.#window.send({ seen, facts, whole: seen });
      return { text, references: [], reason };
    };
    if (alone) return sendWhole("it has to stand alone");
    if (text.length < MIN_CHARS) return sendWhole("too short to pay for a reference");
    if (this.#isRetry(turn.call, seen, isRead)) {
      return sendWhole("the same call was just answered with a reference");
    }
    try {
      const written = writeReferences({ seen, facts }, turn, this.#window);
      if (typeof written === "string") return sendWhole(written);
      this.#window.send(written);
      if (written.whole === undefined) this.#answers.now.push({ call: turn.call, text: seen });
      return { text: written.seen.text, references: written.references };
    } catch (error) {
      return { ...sendWhole(`verification failed: ${messageOf(error)}`), failed: true };
    }
  }

  /** Counts a call whose output is sent as it is, and may not be pointed at. */
  count(call: ToolCall): void {
    this.#open(call);
    this.#window.send({ seen: new SeenText(call.output) });
  }

  /** Like `count`, but marks references of ours that lead nowhere. Returns what to send. */
  pass(call: ToolCall): string {
    const turn = this.#open(call);
    const frame = referenceFrame(call.output, turn.label);
    const isStranded = frame && !this.#resolved(call.output, turn);
    const text = isStranded ? strand(call.output, frame, turn) : call.output;
    this.#window.send({ seen: new SeenText(text) });
    return text;
  }

  /** Takes back the latest result, as the model was sent something else, such as a preview. */
  withdraw(sentInstead = "", { mayBeBase = false } = {}): void {
    const seen = new SeenText(sentInstead);
    const isBase = mayBeBase && !looksSealedElsewhere(sentInstead);
    this.#window.send(isBase ? { seen, facts: describeLines(sentInstead, false) } : { seen });
    this.#answers.now = [];
  }

  /** Reads an output that was sent before, as if it came next; nothing, if it does not resolve. */
  read(call: ToolCall): Reading | undefined {
    const resolved = this.#resolved(call.output, this.#window.known().ledger.next(call));
    const own = parseFrame(call.output)?.notes.at(-1)?.words ?? "";
    const isExplained = (phrase: string): boolean =>
      own.includes(phrase) || this.explains(SEEN, phrase);
    return resolved && { text: resolved.text, isExplained: resolved.phrases.every(isExplained) };
  }

  /**
   * Remembers a call whose output the model has already, exactly as given. `linesOf` tells what the
   * lines of a compressed text are; without its answer, they match no others.
   */
  adopt(call: ToolCall, linesOf?: (text: string) => readonly SentLine[] | undefined): void {
    const turn = this.#open(call);
    const seen = new SeenText(call.output);
    const resolved = this.#resolved(call.output, turn);
    if (!resolved || looksSealedElsewhere(resolved.text)) {
      this.#window.send({ seen });
      return;
    }
    const { text } = resolved;
    const facts = (hasDefinitions(text) && linesOf?.(text)) || describeLines(text, true);
    const result = new SeenText(text);
    const whole = standsAlone(resolved.phrases) && seen.frame?.version !== 1 ? result : undefined;
    const own = text === call.output ? facts : factsBesideReferences(seen, resolved, facts);
    this.#window.send({ seen, facts: own, whole });
    if (whole === undefined && text !== call.output)
      this.#answers.now.push({ call: turn.call, text: result });
  }

  #open(call: ToolCall): Turn {
    const turn = this.#window.open(call);
    const { call: latest, now } = this.#answers;
    if (turn.call !== latest) this.#answers = { call: turn.call, now: [], before: now };
    return turn;
  }

  #resolved(text: string, turn: Turn): Resolved | undefined {
    try {
      return resolve(text, turn, this.#window.ledger);
    } catch {
      return undefined;
    }
  }

  #isRetry({ tool, input }: Call, text: SeenText, isRead: boolean): boolean {
    return this.#answers.before.some(
      (answer) =>
        answer.call.tool === tool &&
        answer.call.input.equals(input) &&
        (isRead || isSameResult(answer.text, text)),
    );
  }
}

interface Answer {
  readonly call: Call;
  readonly text: SeenText;
}

/** It has a header, but not one that engines wrote: it is references, or an imitation. */
function looksSealedElsewhere(text: string): boolean {
  return parseFrame(text) !== undefined && readFrame(text) === undefined;
}

/** In a text with references, the other lines are what they are in the resolved text. */
function factsBesideReferences(
  seen: SeenText,
  { text, positions }: Resolved,
  facts: readonly LineFacts[],
): LineFacts[] {
  const bodyStart = readFrame(text) ? 1 : 0;
  const factsAt = (_: unknown, index: number): LineFacts => {
    const position = positions[index - 1] ?? REPLACED;
    return position === REPLACED ? MARKER : facts[position + bodyStart]!;
  };
  return seen.lines.map(factsAt);
}
