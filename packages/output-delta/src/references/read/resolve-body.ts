import { showsNumber, writeFrame } from "@headroom/core";
import { patched } from "../../diff/unified-diff.ts";
import { applyAddition } from "../additions.ts";
import type { Call } from "../calls/ledger.ts";
import { stringQuoted } from "../long-strings.ts";
import { isWithinFile, SEEN_NOTE_ID } from "../notation.ts";
import { openingOf, quotedText } from "../quotes.ts";
import { additionCheck, type BaseName, baseNameOf } from "../reference-frame.ts";
import {
  gutterAfter,
  hasSparseNumbers,
  type SeenLine,
  SeenText,
  UNNUMBERED,
  withGutter,
} from "../seen-text.ts";
import { format2Quote, withDuration } from "../stored/format-2.ts";
import { type ReferenceLine, referencesIn } from "./read-reference.ts";

type ResolvedLine = Omit<SeenLine, "text">;

/** What a reference needs of the call that it names. */
export type BaseCall = Pick<Call, "outputs" | "originals" | "inputTexts">;
export type FindBase = (name: BaseName) => BaseCall | undefined;

export interface Resolved {
  readonly text: string;
  /** To compare with the one in the header, which shows whether the bases were the right ones. */
  readonly check: string;
}

/** A frame of references, with each replaced by its lines; nothing, if some lines are not there. */
export function resolveBody(own: SeenText, findBase: FindBase): Resolved | undefined {
  const frame = own.frame!;
  const notes = frame.notes.slice(0, -1);
  const framed = (body: string): SeenText =>
    new SeenText(notes.length > 0 ? writeFrame(notes, body, "", frame.version) : body);
  const linesAfter = (index: number): string[] =>
    own.lines.slice(index + 1).map(({ text }) => text);
  const isSparse = hasSparseNumbers(frame);
  const references = referencesIn(own);
  const resolved: ResolvedLine[] = [];

  for (let index = 1; index < own.lines.length; index++) {
    const reference = references.get(index);
    if (!reference) {
      resolved.push(own.lines[index]!);
      continue;
    }
    const isAbove = reference.form === "lines" && isWithinFile(reference);
    const base = isAbove ? undefined : findBase(baseNameOf(reference));
    const outputs = base?.outputs ?? [];
    // The lines before a reference to a whole result are for the reader: that result holds them too.
    switch (reference.form) {
      case "whole": {
        const quoted = frame.version === 2 ? format2Quote : undefined;
        const text = outputs.find((part) => openingOf(part, quoted).quote === reference.first);
        return text && withItsRepeats(text);
      }
      case "diff": {
        const body = patched(outputs.at(-1)?.body ?? "", linesAfter(index).join("\n"));
        return body === undefined ? undefined : framed(body);
      }
      case "addition": {
        const { shape } = reference;
        const earlier = base?.originals[0]?.();
        const head = own.lines.slice(1, 1 + shape.head).map(({ text }) => text);
        const added = ["", ...linesAfter(index)].join("\n");
        const text = earlier && applyAddition(earlier, { shape, head, added });
        return text ? { text, check: additionCheck(outputs[0]!, added) } : undefined;
      }
      case "string": {
        const string = stringQuoted(outputs, reference.quote);
        if (string === undefined) return undefined;
        const content = reference.before + string + reference.after;
        resolved.push({ gutter: "", number: UNNUMBERED, content });
        break;
      }
      case "lines": {
        const { field } = reference;
        const texts = isAbove ? [own] : field ? [base?.inputTexts.get(field)] : outputs;
        if (!copyLines(reference, texts, resolved, isSparse)) return undefined;
      }
    }
  }
  return framed(joined(resolved, isSparse));
}

/** A whole result with its `[same as above…]` pointers resolved, the only kind that it can have. */
function withItsRepeats(base: SeenText): Resolved | undefined {
  const hasPointers = base.frame?.notes.at(-1)?.id === SEEN_NOTE_ID;
  return hasPointers ? resolveBody(base, () => undefined) : base;
}

function joined(lines: readonly ResolvedLine[], isSparse: boolean): string {
  const texts = lines.map((line, at) => {
    const { number, content } = line;
    const isShown = !isSparse || showsNumber(lines[at - 1]?.number, number, lines[at + 1]?.number);
    return isShown || number === UNNUMBERED ? withGutter(line) : content;
  });
  return texts.join("\n");
}

function copyLines(
  pointer: Extract<ReferenceLine, { form: "lines" }>,
  texts: readonly (SeenText | undefined)[],
  into: ResolvedLine[],
  isSparse: boolean,
): boolean {
  const { lead, number = UNNUMBERED, count, durations } = pointer;
  const firstNumber = Number(lead.slice(0, -1));
  const quote = quotedText(pointer.first);
  const base = texts.find((text) => text && text.locate(number, quote) >= 0);
  const start = base?.locate(number, quote) ?? 0;
  if (!base || start + count > base.lines.length) return false;
  for (let offset = 0; offset < count; offset++) {
    const { content } = base.lines[start + offset]!;
    into.push({
      gutter: lead.length <= 1 ? lead : isSparse ? "" : gutterAfter(lead, offset),
      number: lead.length > 1 ? firstNumber + offset : UNNUMBERED,
      content: durations ? withDuration(content, durations[offset]) : content,
    });
  }
  return true;
}
