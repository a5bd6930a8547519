import { checkValueOf } from "./check-value.ts";
import { HeadroomError } from "./error.ts";
import { toUtf8 } from "./utf8.ts";

/** One notation that a frame's body uses. The id is for the decoder, the words for the model. */
export interface FrameNote {
  readonly id: string;
  /** One line, without ` | `. */
  readonly words: string;
}

export interface Frame {
  readonly version: number;
  readonly notes: readonly FrameNote[];
  readonly body: string;
}

export const FORMAT_VERSION = 1;

const OPENING = /^\[headroom v(\d{1,4}) #(\d{9})/;
const NOTE_SEPARATOR = " | ";

/** A `salt` ties the frame to one place: read with another salt, it is plain text. */
export function writeFrame(notes: readonly FrameNote[], body: string, salt = ""): string {
  const legend = notes.map(({ id, words }) => `${NOTE_SEPARATOR}${id}: ${words}`).join("");
  const sealed = `${legend}]\n`;
  return `[headroom v${FORMAT_VERSION} #${checkValueOf(toUtf8(salt + sealed, body))}${sealed}${body}`;
}

/** The frame that `text` is, or `undefined` for anything else, however alike it looks. */
export function readFrame(text: string, salt = ""): Frame | undefined {
  const opening = OPENING.exec(text);
  const isSealed =
    opening && checkValueOf(toUtf8(salt, text.slice(opening[0].length))) === opening[2];
  return isSealed ? parseFrame(text) : undefined;
}

/** The frame that `text` looks like. Only `readFrame` tells whether we wrote it. */
export function parseFrame(text: string): Frame | undefined {
  const opening = OPENING.exec(text);
  const legendEnd = opening ? text.indexOf("]\n") : -1;
  if (!opening || legendEnd < 0) return undefined;
  const notes = text.slice(0, legendEnd).split(NOTE_SEPARATOR).slice(1).map(readNote);
  return { version: Number(opening[1]), notes, body: text.slice(legendEnd + 2) };
}

export function assertKnownVersion({ version }: Frame): void {
  if (version <= FORMAT_VERSION) return;
  throw new HeadroomError(
    "UNSUPPORTED_FORMAT",
    `This text is in Headroom format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade Headroom.`,
  );
}

function readNote(note: string): FrameNote {
  const colon = note.indexOf(": ");
  return { id: note.slice(0, colon), words: note.slice(colon + 2) };
}
