// How each kind of reference is spelled. `read/read-reference.ts` reads them back.

/** What sets a call apart: passages that its input has, and words that it lacks. */
export interface Traits {
  readonly has: readonly string[];
  readonly lacks: readonly string[];
}

/** Which call a reference means: the `back`th latest that fits, or for 0 the call itself. */
export interface CallName extends Traits {
  readonly tool: string;
  readonly back: number;
  /**
   * A word for the model, which decoding ignores: `last` if there are identical calls, `earlier` if
   * the name would also fit the current call.
   */
  readonly order?: "last" | "earlier" | undefined;
}

/** Which lines of a base: by the numbers in its gutter, or else by the first one's quote alone. */
export interface Range {
  readonly number: number | undefined;
  readonly count: number;
  /** How the first line starts. It ends in `…` if more follows. */
  readonly first: string;
  /** How the last line starts or ends. It helps the model, and decoding does not use its text. */
  readonly last?: string | undefined;
}

export interface Pointer extends Range {
  readonly call: CallName;
  /** A string in the call's input; absent for its result. */
  readonly field: string | undefined;
  /** What opens the first line that it stands for: a gutter, a diff's `+` or `-`, or nothing. */
  readonly lead: string;
}

/** The note of a header under which there are references. */
export const SEEN_NOTE_ID = "seen";
export const ELLIPSIS = "…";
export const BETWEEN_QUOTES = '" to "';

/** Whether a text that needs these explanations can be read without any other result. */
export function standsAlone(phrases: readonly string[]): boolean {
  return !phrases.includes(PHRASES.pointer);
}

/** Said every time, so that no model takes a pointer for a call that was skipped. */
export const THIS_CALL_RAN = "this call ran";
export const PHRASES = {
  pointer:
    "[same as CALL…] is lines it gave that you already have, repeat a read to get them again",
  above: "[same as above…] repeats lines of this result",
  signed: "a + or - before it goes before each line",
  beside: "lines beside a whole result are part of it",
} as const;

export const OPENING = "[same as ";

/** A name with a dot needs no quotes, as it cannot be taken for a word of the notation. */
export const FILE = String.raw`[\w/-]{0,120}\.[\w./-]{1,120}`;
const IS_FILE = new RegExp(`^${FILE}$`);

/** Whether a pointer leads to lines of its own result. */
export function isWithinFile({ call, field }: Pointer): boolean {
  return call.back === 0 && field === undefined;
}

/** What the model needs to have been told to read a pointer. */
export function phrasesFor(pointer: Pointer): string[] {
  if (isWithinFile(pointer)) return [PHRASES.above];
  const isSigned = pointer.lead === "+" || pointer.lead === "-";
  return isSigned ? [PHRASES.pointer, PHRASES.signed] : [PHRASES.pointer];
}

/**
 * The explanations needed for a reference to a whole result or a diff, which may have lines beside
 * it.
 */
export function phrasesOfWhole(hasLinesBeside: boolean): string[] {
  return hasLinesBeside ? [PHRASES.pointer, PHRASES.beside] : [PHRASES.pointer];
}

function writeCall({ tool, has, lacks, back, order }: CallName): string {
  if (back === 0) return "this call";
  const isTeen = back % 100 >= 11 && back % 100 <= 13;
  const ending = (!isTeen && ["th", "st", "nd", "rd"][back % 10]) || "th";
  const quoted = (passages: readonly string[]): string => `"${passages.join(ELLIPSIS)}"`;
  const words = [
    back > 1 && `${back}${ending}`,
    order,
    tool,
    has.length > 0 && (IS_FILE.test(has.join(ELLIPSIS)) ? has[0] : quoted(has)),
    lacks.length > 0 && `without ${quoted(lacks)}`,
  ];
  return words.filter(Boolean).join(" ");
}

function writeExtent({ number, count }: Range): string {
  if (number !== undefined && count === 1) return `, line ${number}`;
  if (number !== undefined) return `, lines ${number}-${number + count - 1}`;
  return `, ${count} ${count === 1 ? "line" : "lines"}`;
}

function writeQuotes({ first, last }: Range): string {
  return ` from "${first}${last === undefined ? "" : BETWEEN_QUOTES + last}`;
}

export function writePointer(pointer: Pointer): string {
  const { call, field, lead, number, count } = pointer;
  const start = lead.slice(0, -1);
  const own = start ? `${start}-${Number(start) + count - 1}${lead.at(-1)}` : lead;
  // A pointer that opens with a range, as in `10-20→`, need not repeat its count or the same
  // numbers.
  const isSaid =
    number === undefined
      ? pointer.last !== undefined
      : Number(start) === number && !isWithinFile(pointer);
  const extent = start && isSaid ? "" : writeExtent(pointer);
  const source = isWithinFile(pointer)
    ? "above"
    : `${field ? `${field} in ` : ""}${writeCall(call)}`;
  return `${own}${OPENING}${source}${extent}${writeQuotes(pointer)}"]`;
}

export function writeWhole(call: CallName, range: Range): string {
  return `${OPENING}the whole result of ${writeCall(call)}${writeExtent(range)}${writeQuotes(range)}"]`;
}

/** Writes a pointer that takes the place of one string inside a line of JSON. */
export function writeStringPointer(call: CallName, quote: string): string {
  return `${OPENING}the string in ${writeCall(call)} from "${quote}"]`;
}

export function writeDiffIntro(call: CallName): string {
  return `${OPENING}the result of ${writeCall(call)}, but for this diff:]`;
}

/** What of the earlier result an addition leaves out, or where in its JSON it adds. */
export interface AdditionShape {
  /** How many lines at the earlier result's start are replaced by the lines above the reference. */
  readonly head: number;
  /** How many lines at the earlier result's end are left out. */
  readonly tail: number;
  /** The keys that lead to the string or list which grew. */
  readonly path?: readonly string[] | undefined;
}

/** For a result that only adds to the last one of the same call. The new lines follow it. */
export function writeAdditionIntro(
  call: CallName,
  { head, tail, path }: AdditionShape,
  hasNewLines: boolean,
): string {
  const opening = `${OPENING}the result of ${writeCall(call)}`;
  if (path) {
    const value = path.length > 0 ? `"${path.join(".")}"` : "the list";
    return `${opening}, plus more: below, ${value} has only what is new]`;
  }
  const lines = (count: number): string => (count === 1 ? "line" : `${count} lines`);
  const ends = [head > 0 && `first ${lines(head)}`, tail > 0 && `last ${lines(tail)}`];
  const less = head + tail > 0 ? `, less its ${ends.filter(Boolean).join(" and ")}` : "";
  return `${opening}${less}, ${hasNewLines ? "plus these new lines:" : "with no new lines"}]`;
}
