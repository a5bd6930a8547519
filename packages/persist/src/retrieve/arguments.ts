import { describeProblems, HeadroomError, isRecord } from "@headroom/core";
import { validateArguments } from "../generated/validators.ts";
import type { Lines } from "../lines.ts";
import { counted } from "../text.ts";

export interface RetrieveArgs {
  readonly id: string;
  /** The line to start at, counted from 1. */
  readonly offset?: number | undefined;
  /** The character of that line to start at, counted from 1. */
  readonly column?: number | undefined;
  /** The most lines to give; with `search`, the most hits. */
  readonly limit?: number | undefined;
  /** Plain text to find. `a|b` finds either. */
  readonly search?: string | undefined;
  /** Lines to show on each side of a hit. Default: 2, and the whole record in JSON. */
  readonly context?: number | undefined;
  /** Part of a JSON result, such as `$.items[3].name`. The other arguments then apply to it. */
  readonly jsonPath?: string | undefined;
}

/** A mistake of the model's. Its message is written for the model. */
export function mistake(message: string): HeadroomError {
  return new HeadroomError("INVALID_INPUT", message);
}

/** Checks a model's arguments. In a strict tool mode it sends null or "" for those it does not use. */
export function readArguments(args: unknown): Partial<RetrieveArgs> {
  if (!isRecord(args)) throw mistake('The arguments must be an object, like {"id":"..."}.');
  const given = Object.fromEntries(
    Object.entries(args).filter(([, value]) => (value ?? "") !== ""),
  );
  const problems = describeProblems(validateArguments, given, "argument");
  if (problems !== undefined) throw mistake(problems);
  return given;
}

/** The position in the text that `offset` and `column` name. */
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
  return column > 1 ? lines.cutAt(position) : position;
}
