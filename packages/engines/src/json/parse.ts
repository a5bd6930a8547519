import { HeadroomError } from "@headroom/types";
import { MAX_JSON_DEPTH } from "../limits.ts";

/** A number that JavaScript would respell, such as `2.50`, `-0` or `9007199254740993`. */
export class SpelledNumber {
  readonly spelling: string;

  constructor(spelling: string) {
    this.spelling = spelling;
  }
}

export type JsonObject = { [key: string]: Json };
export type Json = null | boolean | number | string | SpelledNumber | Json[] | JsonObject;

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
const NUMBER = /-?\d[\d.eE+-]*/g;
const STRING_OR_NUMBER = new RegExp(`${STRING.source}|${NUMBER.source}`, "g");
const MAY_BE_RESPELLED = /\d[.eE]|-0|\d{16}/;

export function isContainer(value: unknown): value is Json[] | JsonObject {
  return typeof value === "object" && value !== null && !(value instanceof SpelledNumber);
}

/**
 * An object or array with its numbers' spelling kept. Gives `undefined` for anything else, and
 * for duplicate keys, which parsing would lose. Throws past the nesting limit.
 */
export function parseJson(text: string): Json | undefined {
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  const skeleton = text.replace(STRING, "");
  const keyCount = countKeysWithinDepth(skeleton);
  if (!isContainer(value) || countKeys(value) !== keyCount) return undefined;
  const respelled = MAY_BE_RESPELLED.test(skeleton) && skeleton.match(NUMBER)?.some(isRespelled);
  return respelled ? parseSpelled(text) : value;
}

function isRespelled(spelling: string): boolean {
  return String(Number(spelling)) !== spelling;
}

function countKeysWithinDepth(skeleton: string): number {
  let keys = 0;
  let depth = 0;
  for (let at = 0; at < skeleton.length; at++) {
    const code = skeleton.charCodeAt(at);
    if (code === 58) keys++;
    else if (code === 93 || code === 125) depth--;
    else if ((code === 91 || code === 123) && ++depth > MAX_JSON_DEPTH) {
      throw new HeadroomError(
        "LIMIT_EXCEEDED",
        `the JSON is nested deeper than the limit of ${MAX_JSON_DEPTH} levels`,
      );
    }
  }
  return keys;
}

function countKeys(value: Json[] | JsonObject): number {
  const items = Array.isArray(value) ? value : Object.values(value);
  let keys = items === value ? 0 : items.length;
  for (const item of items) if (isContainer(item)) keys += countKeys(item);
  return keys;
}

/** Parses with each number swapped for its position in a list of spellings. */
function parseSpelled(text: string): Json {
  const numbers: Json[] = [];
  const indexed = text.replace(STRING_OR_NUMBER, (token) => {
    if (token.charCodeAt(0) === 34) return token;
    return String(numbers.push(isRespelled(token) ? new SpelledNumber(token) : Number(token)) - 1);
  });
  const fill = (container: JsonObject): JsonObject => {
    for (const key of Object.keys(container)) {
      const item = container[key];
      if (typeof item === "number") container[key] = numbers[item]!;
      else if (isContainer(item)) fill(item as JsonObject);
    }
    return container;
  };
  return fill(JSON.parse(indexed));
}
