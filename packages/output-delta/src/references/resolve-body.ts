import { fillNumbers, parseFrame, thinNumbers, writeFrame } from "@headroom/core";
import { patched } from "../diff/unified-diff.ts";
import { bodyOf } from "./as-diff.ts";
import type { Call } from "./calls/ledger.ts";
import { gutterAfter } from "./find-runs.ts";
import { stringQuoted } from "./long-strings.ts";
import {
  type CallName,
  isWithinFile,
  PHRASES,
  type Pointer,
  phrasesFor,
  phrasesOfWhole,
  readDiffIntro,
  readPointer,
  readStringPointer,
  readWhole,
  SEEN,
  UNCHANGED,
} from "./notation.ts";
import { openingOf, quotedText } from "./quotes.ts";
import { hasSparseNumbers, SeenText, UNNUMBERED } from "./seen-text.ts";
import { atLastNumber } from "./timings.ts";

type FindCall = (name: CallName) => Call | undefined;

export interface Resolved {
  readonly text: string;
  /** For each line of the body that stands for itself, its position in the resolved body. */
  readonly positions: ReadonlyMap<number, number>;
  /** The explanations that its references need. */
  readonly phrases: readonly string[];
}

/** For a text that is resolved at one stroke, and not line by line. */
export function resolvedAs(text: string, phrases: readonly string[] = []): Resolved {
  return { text, positions: new Map(), phrases };
}

/** A frame of references, with each replaced by its lines; nothing, if some lines are not there. */
export function resolveBody(text: string, callNamed: FindCall): Resolved | undefined {
  const frame = parseFrame(text)!;
  const notes = frame.notes.slice(0, -1);
  const framed = (body: string): string => (notes.length > 0 ? writeFrame(notes, body) : body);
  const isSparse = hasSparseNumbers(frame);
  const lines = isSparse ? fillNumbers(frame.body.split("\n")) : frame.body.split("\n");
  const own = new SeenText(text);
  const find = remembering(callNamed);
  const resolved: string[] = [];
  const positions = new Map<number, number>();
  const phrases = new Set<string>();

  for (const [index, line] of lines.entries()) {
    // The lines beside a whole result or a diff are for the reader: that result holds them too.
    const whole = readWhole(line);
    if (whole) {
      const base = callNamed(whole.call)?.outputs.find(
        (part) => openingOf(part).quote === whole.first,
      );
      const text = base && withItsRepeats(base.text);
      return text === undefined ? text : resolvedAs(text, phrasesOfWhole(lines.length > 1));
    }
    const diffed = readDiffIntro(line);
    if (diffed) {
      const base = bodyOf(callNamed(diffed)?.outputs.at(-1)?.text ?? "");
      const body = patched(base, lines.slice(index + 1).join("\n"));
      return body === undefined ? body : resolvedAs(framed(body), phrasesOfWhole(index > 0));
    }
    const inLine = readStringPointer(line);
    if (inLine) {
      const string = stringQuoted(find(inLine.call)?.outputs ?? [], inLine.quote);
      if (string === undefined) return undefined;
      resolved.push(inLine.before + string + inLine.after);
      phrases.add(PHRASES.pointer);
      continue;
    }
    const pointer = readPointer(line);
    if (!pointer) {
      positions.set(index, resolved.push(line) - 1);
      continue;
    }
    const texts = isWithinFile(pointer) ? [own] : textsOf(find(pointer.call), pointer.field);
    if (!copyLines(pointer, texts, resolved)) return undefined;
    for (const phrase of phrasesFor(pointer)) phrases.add(phrase);
  }
  const body = (isSparse ? thinNumbers(resolved) : resolved).join("\n");
  return { text: framed(body), positions, phrases: [...phrases] };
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
function withItsRepeats(text: string): string | undefined {
  return parseFrame(text)?.notes.at(-1)?.id === SEEN
    ? resolveBody(text, () => undefined)?.text
    : text;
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
  into: string[],
): boolean {
  const { lead, number = UNNUMBERED, count, times } = pointer;
  const quote = quotedText(pointer.first);
  const base = texts.find((text) => text && text.locate(number, quote) >= 0);
  const start = base?.locate(number, quote) ?? 0;
  if (!base || start + count > base.lines.length) return false;
  for (let offset = 0; offset < count; offset++) {
    const { content } = base.lines[start + offset]!;
    const time = times?.[offset] ?? UNCHANGED;
    const timed = time === UNCHANGED ? undefined : atLastNumber(content);
    const own = lead.length > 1 ? gutterAfter(lead, offset) : lead;
    into.push(own + (timed ? timed.before + time + timed.after : content));
  }
  return true;
}
