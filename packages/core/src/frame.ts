import { checkValue } from "./check-value.ts";
import { HeadroomError } from "./error.ts";

/** One notation that a frame's body uses. The id is for the decoder, the words for the model. */
export interface FrameNote {
  readonly id: string;
  /** What the decoder needs besides the id. Without `)`, ` | ` or a line break. */
  readonly setting?: string;
  /**
   * The explanation: phrases joined by `; `, on one line and without ` | `. Empty if the model has
   * seen every phrase in an earlier header.
   */
  readonly words: string;
}

export interface Frame {
  readonly version: number;
  readonly notes: readonly FrameNote[];
  readonly body: string;
}

export const FORMAT_VERSION = 3;

const OPENING = /^\[headroom v(\d{1,4}) #(\d{9})/;
/** Far more than any header of ours. It bounds the work on a text that only starts like one. */
const MAX_HEADER_CHARS = 100_000;
const NOTE_SEPARATOR = " | ";
const NOTE_START = /^([^\s:(]+)(?:\(([^)]*)\))?(?:: |$)/;

/**
 * Puts a sealed header above `body`. The `salt` goes into the check value, so `readFrame` with
 * another salt takes the frame for plain text.
 *
 * @example
 * writeFrame([{ id: "x", words: "why" }], "body"); // "[headroom v3 #… | x: why]\nbody"
 */
export function writeFrame(
  notes: readonly FrameNote[],
  body: string,
  salt = "",
  version: number = FORMAT_VERSION,
): string {
  const sealed = `${notes.map(writeNote).join("")}]\n${body}`;
  return `[headroom v${version} #${checkValue(salt + sealed)}${sealed}`;
}

/**
 * Shells and hosts strip the line breaks that end an output. `readFrame` puts each of these back in
 * turn, until the check value matches.
 */
const LOST_ENDINGS = ["", "\n", "\r\n", "\n\n", "\n\n\n"];

/**
 * Parses `text` as a frame. Gives `undefined` unless its check value shows that we wrote it.
 *
 * @example
 * readFrame(writeFrame([], "body"))?.body; // "body"
 */
export function readFrame(text: string, salt = ""): Frame | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const sealed = salt + text.slice(opening[0].length);
  const endings = text.endsWith("\n") ? [""] : LOST_ENDINGS;
  const ending = endings.find((lost) => checkValue(sealed + lost) === opening[2]);
  return ending === undefined ? undefined : parseFrame(text + ending);
}

/**
 * Writes a partly decoded frame: `body` under the first `count` notes, which are still to be
 * undone.
 */
export function withFirstNotes({ notes, version }: Frame, count: number, body: string): string {
  return count > 0 ? writeFrame(notes.slice(0, count), body, "", version) : body;
}

/** The body of `text`, whose header holds `notes`. A text with no notes has no header to remove. */
export function bodyUnder(notes: readonly FrameNote[] | undefined, text: string): string {
  return notes?.length ? text.slice(text.indexOf("\n") + 1) : text;
}

/**
 * Parses `text` as a frame without testing its check value. Only `readFrame` tells whether we wrote
 * it.
 *
 * @example
 * parseFrame(compress(log).text)?.notes; // one note for each notation in the text
 */
export function parseFrame(text: string): Frame | undefined {
  const opening = OPENING.exec(text);
  const legendEnd = opening ? text.slice(0, MAX_HEADER_CHARS).indexOf("]\n") : -1;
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

/** The phrases that a note's words consist of. Each is explained once in a context window. */
export function phrasesOf({ words }: FrameNote): string[] {
  return words === "" ? [] : words.split("; ");
}

/** The note without the phrases that the model can see already. */
export function withoutExplained(
  note: FrameNote,
  isExplained?: (id: string, phrase: string) => boolean,
): FrameNote {
  const news = phrasesOf(note).filter((phrase) => !isExplained?.(note.id, phrase));
  return { ...note, words: news.join("; ") };
}

function writeNote({ id, setting, words }: FrameNote): string {
  return `${NOTE_SEPARATOR}${id}${setting === undefined ? "" : `(${setting})`}${words && `: ${words}`}`;
}

function readNote(note: string): FrameNote {
  const start = NOTE_START.exec(note);
  if (!start) {
    const [id = "", ...words] = note.split(": ");
    return { id, words: words.join(": ") };
  }
  const [{ length }, id = "", setting] = start;
  const words = note.slice(length);
  return setting === undefined ? { id, words } : { id, setting, words };
}
