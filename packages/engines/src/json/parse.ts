import { HeadroomError } from "@headroom/core";
import { MAX_JSON_DEPTH } from "../limits.ts";
import { isDigitCode } from "../text/boundary.ts";
import { readSpelling, withNumbersReplaced } from "./spelling.ts";

/** A number that JavaScript would respell, such as `2.50`, `-0` or `9007199254740993`. */
export class SpelledNumber {
  readonly spelling: string;

  constructor(spelling: string) {
    this.spelling = spelling;
  }
}

export type JsonObject = { [key: string]: Json };
export type Json = null | boolean | number | string | SpelledNumber | Json[] | JsonObject;

const OPENS_TOO_DEEP = new RegExp(`^(?:\\[\\s*|\\{\\s*"[^"]*":\\s*){${MAX_JSON_DEPTH + 1}}`);

export function isContainer(value: unknown): value is Json[] | JsonObject {
  return typeof value === "object" && value !== null && !(value instanceof SpelledNumber);
}

/**
 * An object or array with its numbers' spelling kept. Gives `undefined` for anything else, and
 * for duplicate keys, which parsing would lose. Throws past the nesting limit.
 */
export function parseJson(text: string): Json | undefined {
  // Parsing a million levels only to refuse them would take most of a second.
  if (OPENS_TOO_DEEP.test(text)) throw tooDeep();
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isContainer(value)) return undefined;
  const census = { keys: 0, isReordered: false };
  survey(value, 1, census);
  const { keys, respelled } = readSpelling(text);
  if (keys !== census.keys) return undefined;
  if (respelled.size === 0) return value;

  const keepSpelling = (position: number, number: number): Json => {
    const spelling = respelled.get(position);
    return spelling === undefined ? number : new SpelledNumber(spelling);
  };
  let next = 0;
  if (!census.isReordered) return replaceNumbers(value, (number) => keepSpelling(next++, number));
  // The numbers are no longer in the text's order, so parse again with each as its own position.
  const numbers: number[] = [];
  const indexed = withNumbersReplaced(text, (number) => numbers.push(number) - 1);
  return replaceNumbers(JSON.parse(indexed), (position) =>
    keepSpelling(position, numbers[position]!),
  );
}

function tooDeep(): HeadroomError {
  return new HeadroomError(
    "LIMIT_EXCEEDED",
    `the JSON is nested deeper than the limit of ${MAX_JSON_DEPTH} levels`,
  );
}

function survey(
  value: Json[] | JsonObject,
  depth: number,
  census: { keys: number; isReordered: boolean },
): void {
  if (depth > MAX_JSON_DEPTH) throw tooDeep();
  if (Array.isArray(value)) {
    for (const item of value) if (isContainer(item)) survey(item, depth + 1, census);
    return;
  }
  for (const key in value) {
    census.keys++;
    // JavaScript puts keys that are whole numbers first.
    if (isDigitCode(key.charCodeAt(0))) census.isReordered = true;
    const item = value[key];
    if (isContainer(item)) survey(item, depth + 1, census);
  }
}

function replaceNumbers(container: Json[] | JsonObject, replace: (number: number) => Json): Json {
  const slots = container as JsonObject;
  for (const key of Array.isArray(container) ? container.keys() : Object.keys(container)) {
    const item = slots[key];
    if (typeof item === "number") slots[key] = replace(item);
    else if (isContainer(item)) replaceNumbers(item, replace);
  }
  return container;
}
