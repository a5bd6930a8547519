import type { Documents, Origin } from "@headroom/core";
import { type FrameNote, HeadroomError } from "@headroom/core";
import type { SentLine, Shorthand } from "@headroom/types";
import type { MeaningOf } from "./naming.ts";

/**
 * What engines may do to a line.
 * - `prose`: anything.
 * - `data`: a row of JSON or CSV. The text in a cell may be shortened, but no syntax hidden.
 * - `row`: cells parted by spaces. A cell may be shortened, but no cell boundary hidden.
 * - `aligned`: a row in which a cell's place gives its meaning. Only the last may be shortened.
 * - `quotable`: the model may quote it, so it can only be replaced whole, by a pointer.
 * - `numbered`: the same, where its place gives it a line number, so nothing may go in between.
 * - `fixed`: nothing.
 */
export type LineKind = "prose" | "data" | "row" | "aligned" | "quotable" | "numbered" | "fixed";

export interface Line extends SentLine {
  readonly kind: LineKind;
  /** Set where `text` holds JSON that is yet to be rewritten, and may span lines. */
  readonly json: Documents | undefined;
}

/** What engines know about the result as a whole. */
export interface Context {
  /** How many strings deep it sits inside other data. */
  readonly depth: number;
  readonly lineNumbers: "sparse" | "all";
  /** Only the simplest notations, for small models. */
  readonly plain: boolean;
  readonly origin: Origin;
  /** What the names of earlier results mean, so that none gets a second meaning. */
  readonly meaningOf?: MeaningOf | undefined;
}

export interface Encoded {
  readonly lines: Line[];
  /** Tells the model what the notation means, in fixed phrases joined by `; `. No decoder reads it. */
  readonly words: string;
  /** What `decode` must know besides the body. */
  readonly setting?: string | undefined;
  /** The tokens that it is sure to save with any tokenizer. Without this, the saving is estimated. */
  readonly leastSaving?: number;
}

/** A frame's body on its way through the decoders. It is split or joined only on demand. */
export class Body {
  readonly #content: string | readonly string[];

  constructor(content: string | readonly string[]) {
    this.#content = content;
  }

  text(): string {
    return typeof this.#content === "string" ? this.#content : this.#content.join("\n");
  }

  lines(): readonly string[] {
    return typeof this.#content === "string" ? this.#content.split("\n") : this.#content;
  }
}

/** A note as it was stored. Format 1 has no `setting`, and keeps what one would hold in `words`. */
export interface StoredNote extends FrameNote {
  readonly version: number;
}

export interface Decoder {
  /** Stored text names its engines by this, so it never changes. */
  readonly id: string;
  /** Gives back the text, whole or as its lines. */
  decode(body: Body, note: StoredNote): string | string[];
}

/** One notation. An engine that meets its own notation in the input declines. */
export interface Engine extends Decoder {
  /** It is not tried on a result that has no line of these kinds. */
  readonly reads: readonly LineKind[];
  /** It cuts inside a line, or joins lines, so `plain` leaves it out. */
  readonly isIntricate?: true;
  encode(lines: readonly Line[], context: Context): Encoded | undefined;
  /** What a model might copy from a body's lines into a call, where it would be wrong. */
  shorthandIn?(lines: readonly string[], setting: string | undefined): Shorthand[];
}

/** `role` and `hangsOn` tell the pointers of a later stage what they may replace. See `SentLine`. */
export function line(
  text: string,
  kind: LineKind,
  role: Line["role"],
  hangsOn = "",
  json?: Documents,
): Line {
  return { text, kind, role, hangsOn, json };
}

/** Whether a line is plain text that no engine has claimed. */
export function isFreeProse(candidate: Line | undefined): boolean {
  return candidate?.kind === "prose" && candidate.role === "content";
}

/** The error for a frame whose check value holds, but whose body does not decode. */
export function corrupt(cause: string): HeadroomError {
  return new HeadroomError("CORRUPT_TEXT", `The compressed text is damaged: ${cause}.`);
}

/** The first group of `pattern` in a note's setting or, in format 1, its words. */
export function settingIn(words: string, pattern: RegExp): string {
  const setting = pattern.exec(words)?.[1];
  if (setting === undefined) throw corrupt("its first line lacks a setting");
  return setting;
}
