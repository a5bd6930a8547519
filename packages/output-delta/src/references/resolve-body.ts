import { showsNumber, writeFrame } from "@headroom/core";
import { patched } from "../diff/unified-diff.ts";
import { bodyOf } from "./as-diff.ts";
import type { Call } from "./calls/ledger.ts";
import { gutterAfter } from "./find-runs.ts";
import { stringQuoted } from "./long-strings.ts";
import {
  type CallName,
  isWithinFile,
  OPENING,
  PHRASES,
  type Pointer,
  phrasesFor,
  phrasesOfWhole,
  SEEN,
  UNCHANGED,
} from "./notation.ts";
import { openingOf, quotedText } from "./quotes.ts";
import { readReference } from "./read-reference.ts";
import {
  hasSparseNumbers,
  type SeenLine,
  type SeenText,
  UNNUMBERED,
  withGutter,
} from "./seen-text.ts";
import { atLastNumber } from "./timings.ts";

export const REPLACED = -1;

type ResolvedLine = Omit<SeenLine, "text">;
type FindCall = (name: CallName) => Call | undefined;

export interface Resolved {
  readonly text: string;
  /** For each line of the body, its position in the resolved body if it stands for itself. */
  readonly positions: readonly number[];
  /** The explanations that its references need. */
  readonly phrases: readonly string[];
}

/** For a text that is resolved at one stroke, and not line by line. */
export function resolvedAs(text: string, phrases: readonly string[] = []): Resolved {
  return { text, positions: [], phrases };
}

/** A frame of references, with each replaced by its lines; nothing, if some lines are not there. */
export function resolveBody(own: SeenText, callNamed: FindCall): Resolved | undefined {
  const frame = own.frame!;
  const notes = frame.notes.slice(0, -1);
  const framed = (body: string): string => (notes.length > 0 ? writeFrame(notes, body) : body);
  const isSparse = hasSparseNumbers(frame);
  const find = remembering(callNamed);
  const resolved: ResolvedLine[] = [];
  const positions: number[] = [];
  const phrases = new Set<string>();

  for (let index = 1; index < own.lines.length; index++) {
    const line = own.lines[index]!;
    const { text } = line;
    const reference = text.includes(OPENING) ? readReference(text) : undefined;
    positions.push(reference ? REPLACED : resolved.length);
    if (!reference) resolved.push(line);
    else if (reference.form === "whole") {
      // The lines beside a whole result or a diff are for the reader: that result holds them too.
      const base = find(reference.call)?.outputs.find(
        (part) => openingOf(part).quote === reference.first,
      );
      const whole = base && withItsRepeats(base);
      return whole === undefined ? whole : resolvedAs(whole, phrasesOfWhole(own.lines.length > 2));
    } else if (reference.form === "diff") {
      const base = find(reference.call)?.outputs.at(-1);
      const body = patched(
        base ? bodyOf(base) : "",
        own.lines
          .slice(index + 1)
          .map(({ text }) => text)
          .join("\n"),
      );
      return body === undefined ? body : resolvedAs(framed(body), phrasesOfWhole(index > 1));
    } else if (reference.form === "string") {
      const string = stringQuoted(find(reference.call)?.outputs ?? [], reference.quote);
      if (string === undefined) return undefined;
      const content = reference.before + string + reference.after;
      resolved.push({ gutter: "", number: UNNUMBERED, content });
      phrases.add(PHRASES.pointer);
    } else {
      const texts = isWithinFile(reference)
        ? [own]
        : textsOf(find(reference.call), reference.field);
      if (!copyLines(reference, texts, resolved, isSparse)) return undefined;
      for (const phrase of phrasesFor(reference)) phrases.add(phrase);
    }
  }
  return {
    text: framed(joined(resolved, isSparse)),
    positions,
    phrases: [...phrases],
  };
}

function joined(lines: readonly ResolvedLine[], isSparse: boolean): string {
  const texts = lines.map((line, at) => {
    const { number, content } = line;
    const isShown = !isSparse || showsNumber(lines[at - 1]?.number, number, lines[at + 1]?.number);
    return isShown || number === UNNUMBERED ? withGutter(line) : content;
  });
  return texts.join("\n");
}

/** Many pointers of one result name the same call. */
function remembering(callNamed: FindCall): FindCall {
  const calls = new Map<string, Call | undefined>();
  return (name) => {
    const key = JSON.stringify(name);
    if (!calls.has(key)) calls.set(key, callNamed(name));
    return calls.get(key);
  };
}

/** A result that leans on no other may still repeat lines of its own. */
function withItsRepeats(base: SeenText): string | undefined {
  const hasPointers = base.frame?.notes.at(-1)?.id === SEEN;
  return hasPointers ? resolveBody(base, () => undefined)?.text : base.text;
}

function textsOf(
  call: Call | undefined,
  field: string | undefined,
): readonly (SeenText | undefined)[] {
  return field === undefined ? (call?.outputs ?? []) : [call?.inputTexts.get(field)];
}

function copyLines(
  pointer: Pointer,
  texts: readonly (SeenText | undefined)[],
  into: ResolvedLine[],
  isSparse: boolean,
): boolean {
  const { lead, number = UNNUMBERED, count, times } = pointer;
  const firstNumber = Number(lead.slice(0, -1));
  const quote = quotedText(pointer.first);
  const base = texts.find((text) => text && text.locate(number, quote) >= 0);
  const start = base?.locate(number, quote) ?? 0;
  if (!base || start + count > base.lines.length) return false;
  for (let offset = 0; offset < count; offset++) {
    const { content } = base.lines[start + offset]!;
    const time = times?.[offset] ?? UNCHANGED;
    const timed = time === UNCHANGED ? undefined : atLastNumber(content);
    into.push({
      gutter: lead.length <= 1 ? lead : isSparse ? "" : gutterAfter(lead, offset),
      number: lead.length > 1 ? firstNumber + offset : UNNUMBERED,
      content: timed ? timed.before + time + timed.after : content,
    });
  }
  return true;
}
