import { checkValue, codeAt, type FrameNote } from "@headroom/core";

/** Which call a reference means: the `back`th latest with this label, or for 0 the call itself. */
export interface CallName {
  readonly label: string;
  readonly back: number;
}

export interface Pointer {
  readonly call: CallName;
  /** The gutter of the first line that it stands for, if those lines have one. */
  readonly gutter: string;
  /** The `+` or `-` that opens each of those lines, if they are part of a diff. */
  readonly sign: string;
  /** A string in the call's input; absent for its result. */
  readonly field: string | undefined;
  /** Numbers in the base's gutter or, where `last` is given, positions counted from 1. */
  readonly from: number;
  readonly to: number;
  readonly first: string;
  readonly last: string | undefined;
}

export const SEEN = "seen";
/** Our own references, met where their lines are gone. They are then only text. */
export const GONE = "gone";

const CALL = '(?:this call|the (?:(?<back>\\d+)\\w\\w )?last (?<label>[^",]+?(?: "[^"]*")?))';
const POINTER = new RegExp(
  `^(?:(?<start> *\\d+)-\\d+(?<separator>.)|(?<sign>[+-]))?\\[same as (?<counted>text )?lines (?<from>\\d+)-(?<to>\\d+) of (?:(?<field>[\\w.-]+) in )?${CALL}, from "(?<quotes>.*)"\\]$`,
  "s",
);
const WHOLE = new RegExp(
  `^\\[same as the whole result of ${CALL}, lines \\d+-\\d+, from ".*"\\]$`,
  "s",
);
const DIFF = new RegExp(
  `^\\[same as the result of ${CALL}, but for (?<header>the header above and )?this diff:\\]$`,
);
/** Every reference opens this way, after any gutter. */
const OPENING = "[same as ";
const CLOSING_BRACKET = 93;

export function holdsReference(text: string): boolean {
  const isReference = (line: string): boolean =>
    POINTER.test(line) || WHOLE.test(line) || DIFF.test(line);
  return text.includes(OPENING) && text.split("\n").some(isReference);
}

/** Its digits check the text that the references resolve to, so a wrong base cannot go unnoticed. */
export function seenNote(resolved: string): FrameNote {
  return {
    id: SEEN,
    words: `the tool ran again; lines you already have are not repeated ${checkOf(resolved)}`,
  };
}

export function resolvesTo(note: FrameNote, resolved: string): boolean {
  return note.words.endsWith(checkOf(resolved));
}

function checkOf(resolved: string): string {
  return `#${checkValue(resolved).slice(3)}`;
}

function writeCall({ label, back }: CallName): string {
  if (back === 0) return "this call";
  const isTeen = back % 100 >= 11 && back % 100 <= 13;
  const ending = (!isTeen && ["th", "st", "nd", "rd"][back % 10]) || "th";
  return `the ${back === 1 ? "" : `${back}${ending} `}last ${label}`;
}

function readCall({ label, back = "1" }: Record<string, string | undefined>): CallName {
  return label === undefined ? { label: "", back: 0 } : { label, back: Number(back) };
}

export function writePointer(pointer: Pointer): string {
  const { call, gutter, sign, field, from, to, first, last } = pointer;
  const start = gutter.slice(0, -1);
  const own = gutter ? `${start}-${Number(start) + to - from}${gutter.at(-1)}` : sign;
  const place = `lines ${from}-${to} of ${field ? `${field} in ` : ""}${writeCall(call)}`;
  if (last === undefined) return `${own}${OPENING}${place}, from "${first}"]`;
  return `${own}${OPENING}text ${place}, from "${first}" to "${last}"]`;
}

export function readPointer(text: string): Pointer | undefined {
  const groups =
    codeAt(text, text.length - 1) === CLOSING_BRACKET ? POINTER.exec(text)?.groups : undefined;
  if (!groups) return undefined;
  const { start = "", separator = "", sign = "", counted, field, quotes = "" } = groups;
  // The quotes of a counted range are for the reader alone.
  const last = counted ? "" : undefined;
  return {
    call: readCall(groups),
    from: Number(groups.from),
    to: Number(groups.to),
    gutter: start + separator,
    sign,
    field,
    first: quotes,
    last,
  };
}

export function writeWhole(call: CallName, from: number, to: number, first: string): string {
  return `${OPENING}the whole result of ${writeCall(call)}, lines ${from}-${to}, from "${first}"]`;
}

export function readWhole(text: string): CallName | undefined {
  const groups = WHOLE.exec(text)?.groups;
  return groups && readCall(groups);
}

export function writeDiffIntro(call: CallName, hasHeader: boolean): string {
  return `${OPENING}the result of ${writeCall(call)}, but for ${hasHeader ? "the header above and " : ""}this diff:]`;
}

export function readDiffIntro(text: string): (CallName & { hasHeader: boolean }) | undefined {
  const groups = DIFF.exec(text)?.groups;
  return groups && { ...readCall(groups), hasHeader: groups.header !== undefined };
}

/** `text` with its first line replaced. */
export function withHeader(text: string, header: string): string {
  return header + text.slice(text.indexOf("\n"));
}
