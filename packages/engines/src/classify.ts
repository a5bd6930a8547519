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

/** Splits what was read as JSON, but is to stay text, into its lines. Only JSON may span several. */
export function splitUnclaimed(lines: readonly Line[]): Line[] {
  return lines.flatMap((unit) =>
    unit.json === undefined && unit.text.includes("\n")
      ? unit.text.split("\n").map((text) => line(text, unit.kind, unit.role))
      : unit,
  );
}

/** The same line, with any JSON in it to be left as text. */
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

/** Marks code and diffs as quotable, and rows whose padding has a meaning as aligned. */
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

/** Marks the rows of tables with empty cells, where only the padding shows which column a value is in. */
function withSparseTables(lines: Line[]): Line[] {
  for (const { start, end, bands } of findAlignedTables(lines)) {
    if (!lines.slice(start, end).some(({ text }) => hasEmptyCell(text, bands))) continue;
    for (let at = start; at < end; at++) lines[at] = line(lines[at]!.text, "aligned", "content");
  }
  return lines;
}
