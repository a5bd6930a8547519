// Reads the references of format 1, which users have in their histories. Nothing here may change.
import { checkValue, type Frame, gutterLength, gutterNumber, writeFrame } from "@headroom/core";
import { patched } from "../../diff/unified-diff.ts";
import { excerpt } from "../calls/label.ts";
import { type Ledger, type LedgerEntry, missingBase } from "../calls/ledger.ts";
import { SEEN_NOTE_ID } from "../notation.ts";
import { gutterAfter, type SeenText } from "../seen-text.ts";

const CALL = String.raw`(?:this call|the (?:(?<back>\d{1,9})\w\w )?last (?<label>[^",]{1,81}?(?: "[^"]{0,100}")?))`;
const LEAD = String.raw`(?:(?<start> {0,12}\d{1,9})-\d{1,10}(?<separator>.)|(?<sign>[+-]))?`;
const RANGE = String.raw`(?<counted>text )?lines (?<from>\d{1,9})-(?<to>\d{1,10})`;
const POINTER = new RegExp(
  String.raw`^${LEAD}\[same as ${RANGE} of (?:(?<field>[\w.-]{1,250}) in )?${CALL}, from "(?<quote>.*)"\]$`,
  "s",
);
const WHOLE = new RegExp(String.raw`^\[same as the whole result of ${CALL}, lines \d+-\d+, from "`);
const DIFF = new RegExp(
  String.raw`^\[same as the result of ${CALL}, but for (?<header>the header above and )?this diff:\]$`,
);
const MAX_QUOTE_CHARS = 100;

type Groups = Record<string, string | undefined>;

interface Numbered {
  readonly lines: readonly string[];
  /** The first line with each number and quote. */
  readonly places: ReadonlyMap<string, number>;
}

const numberedTexts = new WeakMap<SeenText, Numbered>();

export function resolveFormat1(frame: Frame, entry: LedgerEntry, ledger: Ledger): string {
  const { label } = entry;
  const { id, words } = frame.notes[0]!;
  // Only its id was changed, to tell that it was met as a tool's output.
  if (id !== SEEN_NOTE_ID) return writeFrame([{ id: SEEN_NOTE_ID, words }], frame.body, label, 1);
  const resolved = resolveLines(frame.body.split("\n"), ({ label, back = "1", field }) => {
    const base = label === undefined ? entry : ledger.labelled(label, Number(back));
    const text = field === undefined ? base?.output : base?.call.inputTexts.get(field);
    if (text) return text;
    throw missingBase(
      entry,
      `it points at ${label ?? "its own input"}, which is not among the calls given`,
    );
  });
  if (resolved !== undefined && words.endsWith(`#${checkValue(resolved).slice(3)}`))
    return resolved;
  throw missingBase(entry, "the lines that it points at are not the ones it was made from");
}

function resolveLines(lines: string[], baseOf: (name: Groups) => SeenText): string | undefined {
  const resolved: string[] = [];
  for (const [index, line] of lines.entries()) {
    const [pointer, whole, diff] = [POINTER, WHOLE, DIFF].map((form) => form.exec(line)?.groups);
    if (whole) return baseOf(whole).text;
    if (diff) {
      const { text } = baseOf(diff);
      const base = diff.header ? lines[0] + text.slice(text.indexOf("\n")) : text;
      return patched(base, lines.slice(index + 1).join("\n"));
    }
    if (!pointer) resolved.push(line);
    else if (!copyLines(pointer, numbered(baseOf(pointer)), resolved)) return undefined;
  }
  return resolved.join("\n");
}

function copyLines(pointer: Groups, { lines, places }: Numbered, into: string[]): boolean {
  const { start, separator, sign = "", counted, quote } = pointer;
  const [from, to] = [Number(pointer.from), Number(pointer.to)];
  const first = counted ? from - 1 : (places.get(`${from} ${quote}`) ?? -1);
  if (first < 0 || first + to - from >= lines.length) return false;
  for (let offset = 0; offset <= to - from; offset++) {
    const line = lines[first + offset]!;
    const own = start === undefined ? sign : gutterAfter(start + separator, offset);
    into.push(own + (counted ? line : line.slice(gutterLength(line))));
  }
  return true;
}

function numbered(base: SeenText): Numbered {
  if (!numberedTexts.has(base)) {
    const lines = base.text.split("\n");
    const places = new Map<string, number>();
    for (let at = lines.length - 1; at >= 0; at--) {
      const line = lines[at]!;
      const length = gutterLength(line);
      if (length === 0) continue;
      places.set(
        `${gutterNumber(line, length)} ${excerpt(line.slice(length), MAX_QUOTE_CHARS)}`,
        at,
      );
    }
    numberedTexts.set(base, { lines, places });
  }
  return numberedTexts.get(base)!;
}
