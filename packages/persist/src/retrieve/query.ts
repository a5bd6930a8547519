import { HeadroomError } from "@headroom/core";
import type { Lines } from "../lines.ts";
import { counted, safeCut } from "../text.ts";

export interface RetrieveArgs {
  readonly id: string;
  /** The line to start at, counted from 1. */
  readonly offset?: number;
  /** The character of that line to start at, counted from 1. */
  readonly column?: number;
  /** The most lines to give; with `search`, the most hits. */
  readonly limit?: number;
  /** Plain text to find, in any letter case. */
  readonly search?: string;
  /** Lines to show on each side of a hit. Default: 2. */
  readonly context?: number;
  /** Part of a JSON result, such as `$.items[3].name`. The other arguments then apply to it. */
  readonly jsonPath?: string;
}

/** One bounded piece of an answer. */
export interface Piece {
  readonly summary: string;
  readonly body: string;
  /** The position in the text from which to go on, if there is more. */
  readonly next?: number | undefined;
}

export function mistake(message: string): HeadroomError {
  return new HeadroomError("INVALID_INPUT", message);
}

export function startingPoint(lines: Lines, { offset = 1, column = 1 }: RetrieveArgs): number {
  if (offset > lines.count) {
    const size = counted(lines.count, "line");
    throw mistake(`"offset" ${offset} is past the end: there are only ${size}.`);
  }
  const position = lines.startOf(offset) + column - 1;
  if (column > 1 && position >= lines.startOf(offset + 1)) {
    const size = counted(lines.lengthOf(offset), "character");
    throw mistake(`"column" ${column} is past the end: line ${offset} has only ${size}.`);
  }
  return safeCut(lines.text, position);
}
