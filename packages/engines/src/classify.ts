import { type Line, line } from "./engine.ts";
import {
  freeMarker,
  mayHoldDocument,
  type Piece,
  plain,
  splitDocuments,
} from "./json/documents.ts";
import { findAlarms, findHostBlocks } from "./notices.ts";
import { findSource } from "./source-code.ts";

/** Less JSON than this does not pay for the words that explain its notation. */
const MIN_JSON_CHARS = 200;

export interface Classified {
  /** The text as `isSameContent` sees it; absent where it must come back byte for byte. */
  readonly pieces: readonly Piece[] | undefined;
  readonly lines: Line[];
}

/** Splits a whole result into lines and decides what may be done to each. */
export function classify(text: string, verbatim: boolean): Classified {
  const found = verbatim || !mayHoldDocument(text) ? undefined : splitDocuments(text);
  const pieces = found && jsonChars(found) >= MIN_JSON_CHARS ? found : undefined;
  const lines = pieces ? toLines(pieces) : classifyBlock(text, verbatim);
  const notices = findHostBlocks(text, lines).concat(verbatim ? [] : findAlarms(lines));
  for (const index of notices) lines[index] = line(lines[index]!.text, "fixed", "notice");
  if (!pieces) return { pieces, lines };
  return { pieces, lines: splitUnclaimed(freeMarker(lines) ? lines : lines.map(asText)) };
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
export function classifyBlock(text: string, verbatim: boolean): Line[] {
  const texts = text.split("\n");
  if (!verbatim) return toLines(texts.map(plain));
  const lines: Line[] = [];
  for (const own of texts) lines.push(line(own, "quotable", "content"));
  return lines;
}

export function jsonChars(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { text, json }) => sum + (json === undefined ? 0 : text.length), 0);
}

export function toLines(pieces: readonly Piece[]): Line[] {
  const quotable = findSource(pieces);
  const lines: Line[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const { text, json } = pieces[index]!;
    lines.push(
      quotable[index]
        ? line(text, "quotable", "content")
        : line(text, "prose", "content", "", json),
    );
  }
  return lines;
}
