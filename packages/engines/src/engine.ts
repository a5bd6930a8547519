import { HeadroomError } from "@headroom/core";
import type { SentLine } from "@headroom/types";
import type { Body } from "./body.ts";
import type { Json } from "./json/parse.ts";

/**
 * What engines may do to a line.
 * - `prose`: anything.
 * - `data`: a row of cells; a cell may be shortened, but no cell boundary hidden.
 * - `row`: the same, where spaces part the cells.
 * - `quotable`: the model may quote it, so it can only be replaced whole, by a pointer.
 * - `numbered`: the same, after a gutter, which makes it unlike every other line.
 * - `fixed`: nothing.
 */
export type LineKind = "prose" | "data" | "row" | "quotable" | "numbered" | "fixed";

export interface Line extends SentLine {
  readonly kind: LineKind;
  /** Set where `text` is one whole JSON document, which may span lines. */
  readonly json: Json | undefined;
}

export interface Encoded {
  readonly lines: Line[];
  /** What the notation means, for the frame's first line. `decode` is given these words back. */
  readonly words: string;
  /** It saves more than a frame costs, with no need to estimate. */
  readonly paysForSure?: boolean;
  /** Characters saved by re-entering strings. */
  readonly nestedRemoved?: number;
}

/** One notation. An engine that meets its own notation in the input declines. */
export interface Engine {
  /** Stored text names its engines by this, so it never changes. */
  readonly id: string;
  /** It is not tried on a result that has no line of these kinds. */
  readonly reads: readonly LineKind[];
  encode(lines: readonly Line[], depth: number): Encoded | undefined;
  /** Gives back the text, whole or as its lines. */
  decode(body: Body, words: string): string | string[];
}

/** Every line is made here, as code that meets objects of one shape runs faster. */
export function line(
  text: string,
  kind: LineKind,
  role: Line["role"],
  hangsOn = "",
  json?: Json,
): Line {
  return { text, kind, role, hangsOn, json };
}

/** Whether a line is plain text that no engine has claimed. */
export function isFreeProse(candidate: Line | undefined): boolean {
  return candidate?.kind === "prose" && candidate.role === "content";
}

export function corrupt(cause: string): HeadroomError {
  return new HeadroomError("CORRUPT_TEXT", `The compressed text is damaged: ${cause}.`);
}

/** The first group of `pattern` in an engine's words. */
export function settingIn(words: string, pattern: RegExp): string {
  const setting = pattern.exec(words)?.[1];
  if (setting === undefined) throw corrupt("its first line lacks a setting");
  return setting;
}
