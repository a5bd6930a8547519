import {
  isExact,
  isQuoted,
  jsonChars,
  mayHoldDocument,
  type Origin,
  type Piece,
  plain,
  splitDocuments,
  UNKNOWN,
} from "@headroom/core";
import { type Line, line } from "./engine.ts";
import { freeMarker } from "./json/syntax.ts";
import { withNotices } from "./notices.ts";
import { findSource } from "./source-code.ts";
import { findAlignedTables, hasEmptyCell, hasStatusColumns } from "./text/aligned.ts";

/** Less JSON than this does not pay for the words that explain its notation. */
const MIN_JSON_CHARS = 200;

export interface Classified {
  /** The text as `isSameContent` sees it; absent where it must come back byte for byte. */
  readonly pieces: readonly Piece[] | undefined;
  readonly lines: Line[];
}

/** Splits a whole result into lines and decides what may be done to each. */
export function classify(text: string, origin: Origin): Classified {
  const found = isExact(origin) || !mayHoldDocument(text) ? undefined : splitDocuments(text);
  if (!found || jsonChars(found) < MIN_JSON_CHARS) {
    return { pieces: undefined, lines: classifyBlock(text, origin) };
  }
  const lines = withNotices(text, toLines(found), UNKNOWN);
  return { pieces: found, lines: splitUnclaimed(freeMarker(lines) ? lines : lines.map(asText)) };
}

/** Only a document that will be rewritten may span lines: later stages count on that. */
export function splitUnclaimed(lines: readonly Line[]): Line[] {
  return lines.flatMap((unit) =>
    unit.json === undefined && unit.text.includes("\n")
      ? unit.text.split("\n").map((text) => line(text, unit.kind, unit.role))
      : unit,
  );
}

export function asText({ text, kind, role }: Line): Line {
  return line(text, kind, role);
}

/** The lines of a text in which no JSON is to be rewritten. */
export function classifyBlock(text: string, origin: Origin): Line[] {
  const texts = text.split("\n");
  const lines = isQuoted(origin)
    ? texts.map((own) => line(own, "quotable", "content"))
    : toLines(texts.map(plain), origin);
  return withNotices(text, lines, origin);
}

export function toLines(pieces: readonly Piece[], origin = UNKNOWN): Line[] {
  const quotable = findSource(pieces, origin.kind === "log");
  const lines: Line[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const { text, json } = pieces[index]!;
    lines.push(
      quotable[index]
        ? line(text, "quotable", "content")
        : line(text, !json && hasStatusColumns(text) ? "aligned" : "prose", "content", "", json),
    );
  }
  return withSparseTables(lines);
}

/** In a table with empty cells, only its place puts a value under its name. */
function withSparseTables(lines: Line[]): Line[] {
  for (const { start, end, bands } of findAlignedTables(lines)) {
    if (!lines.slice(start, end).some(({ text }) => hasEmptyCell(text, bands))) continue;
    for (let at = start; at < end; at++) lines[at] = line(lines[at]!.text, "aligned", "content");
  }
  return lines;
}
