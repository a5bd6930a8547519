import {
  type AdditionShape,
  BETWEEN_QUOTES,
  type CallName,
  ELLIPSIS,
  FILE,
  OPENING,
  type Pointer,
} from "../notation.ts";
import type { SeenText } from "../seen-text.ts";
import { splitOffDurations } from "../stored/format-2.ts";

/** What one line of a body refers to. */
export type ReferenceLine =
  | ({ readonly form: "lines"; readonly durations: readonly string[] | undefined } & Pointer)
  | { readonly form: "whole"; readonly call: CallName; readonly first: string }
  | { readonly form: "diff"; readonly call: CallName }
  | { readonly form: "addition"; readonly call: CallName; readonly shape: AdditionShape }
  | {
      readonly form: "string";
      readonly call: CallName;
      readonly quote: string;
      readonly before: string;
      readonly after: string;
    };

const CALL = String.raw`(?:this call|above|(?:(?:(?<back>\d{1,9})\w\w )?last |earlier )?(?<tool>[^\s",\]]{1,90})(?: "(?<has>[^"]{1,500})"| (?<file>${FILE}))?(?: without "(?<lacks>[^"]{1,500})")?)`;
const LEAD = String.raw`(?:(?<start> {0,12}\d{1,9})-(?<end>\d{1,10})(?<separator>.)|(?<sign>[+-]))?`;
const EXTENT = String.raw`(?:, lines? (?<from>\d{1,9})(?:-(?<to>\d{1,10}))?|, (?<count>\d{1,9}) lines?)?`;
const FIELD = String.raw`(?:(?<field>[\w.-]{1,250}) in )?`;
const POINTER = new RegExp(String.raw`^${LEAD}\[same as ${FIELD}${CALL}${EXTENT} from "`);
const WHOLE = new RegExp(String.raw`^\[same as the whole result of ${CALL}${EXTENT} from "`);
const DIFF = new RegExp(String.raw`^\[same as the result of ${CALL}, but for this diff:\]$`);
const LESS = String.raw`(?:, less its (?:first (?<head>line|\d\d? lines))?(?: and )?(?:last (?<tail>line|\d\d? lines))?)?`;
const IN_JSON = String.raw`plus more: below, (?:"(?<path>[\w.-]{1,250})"|(?<list>the list)) has only what is new`;
const ADDITION = new RegExp(
  String.raw`^\[same as the result of ${CALL}${LESS}, (?:plus these new lines:|with no new lines|${IN_JSON})\]$`,
);
const STRING = new RegExp(
  String.raw`\[same as the string in ${CALL} from "(?<quote>[^"\]]{0,40})"\]`,
);

const referencesByText = new WeakMap<SeenText, ReadonlyMap<number, ReferenceLine>>();

/** The references under a text's header, by the position of their line. */
export function referencesIn(sent: SeenText): ReadonlyMap<number, ReferenceLine> {
  const known = referencesByText.get(sent);
  if (known) return known;
  const references = new Map<number, ReferenceLine>();
  for (let index = 1; index < sent.lines.length; index++) {
    const reference = readReference(sent.lines[index]!.text);
    if (!reference) continue;
    references.set(index, reference);
    if (!standsForLines(reference)) break;
  }
  referencesByText.set(sent, references);
  return references;
}

/** Whether a reference takes the place of some lines. The other forms stand for a whole result. */
export function standsForLines({ form }: ReferenceLine): boolean {
  return form === "lines" || form === "string";
}

export function readReference(line: string): ReferenceLine | undefined {
  if (!line.includes(OPENING)) return undefined;
  const whole = WHOLE.exec(line);
  if (whole)
    return { form: "whole", call: readCall(whole.groups!), first: line.slice(whole[0].length, -2) };
  const diff = DIFF.exec(line);
  if (diff) return { form: "diff", call: readCall(diff.groups!) };
  const addition = ADDITION.exec(line)?.groups;
  if (addition) {
    const { head, tail, path, list } = addition;
    const shape = {
      head: lineCount(head),
      tail: lineCount(tail),
      path: list ? [] : path?.split("."),
    };
    return { form: "addition", call: readCall(addition), shape };
  }
  const string = line[0] === "{" ? STRING.exec(line) : null;
  if (string) {
    const [before, after] = [
      line.slice(0, string.index),
      line.slice(string.index + string[0].length),
    ];
    return {
      form: "string",
      call: readCall(string.groups!),
      quote: string.groups!.quote!,
      before,
      after,
    };
  }
  return readPointer(line);
}

function lineCount(words = "0"): number {
  return words === "line" ? 1 : Number.parseInt(words, 10);
}

type Groups = Record<string, string | undefined>;

function readCall({ tool, file, has = file, lacks, back = "1" }: Groups): CallName {
  return {
    tool: tool ?? "",
    has: has?.split(ELLIPSIS) ?? [],
    lacks: lacks?.split(ELLIPSIS) ?? [],
    back: tool === undefined ? 0 : Number(back),
  };
}

function readPointer(line: string): ReferenceLine | undefined {
  const match = line.endsWith("]") ? POINTER.exec(line) : null;
  if (!match) return undefined;
  const groups = match.groups as Groups;
  const { start = "", separator = "", sign = "", field, count } = groups;
  const { from = start, to = groups.from ?? groups.end } = groups;
  const { quotes, durations } = splitOffDurations(line.slice(match[0].length));
  const [first = "", last] = quotes.split(BETWEEN_QUOTES, 2);
  return {
    form: "lines",
    call: readCall(groups),
    field,
    lead: start + separator + sign,
    number: count === undefined && last === undefined ? Number(from) : undefined,
    count: count === undefined ? Number(to) - Number(from) + 1 : Number(count),
    first,
    durations,
  };
}
