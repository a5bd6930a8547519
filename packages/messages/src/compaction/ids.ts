import { checkValue, isRecord, parseJson } from "@headroom/core";
import type { Call } from "../history/pair-calls.ts";
import type { Result } from "../history/result.ts";
import type { Media } from "../shapes/media.ts";
import { type InputString, isInputStub, stringSpansIn, withStrings } from "./inputs.ts";

/*
 * An id is `aside-` and fifteen digits, which tokenizers take three at a time. Nothing maps ids to
 * content: recall works each one out again from the history. Stored histories hold them, so no
 * formula or number in this file may change.
 */

export const ID_PREFIX = "aside-";
/** A longer text is hashed in pieces, so that it is never copied whole. */
const PIECE_CHARS = 4_000_000;
const FNV_PRIME = 0x01000193;

export function idOfText(text: string): string {
  if (text.length <= PIECE_CHARS) {
    // Two check values over different bytes. JSON also keeps lone surrogates apart, as UTF-8 does not.
    return `${ID_PREFIX}${checkValue(JSON.stringify(text))}${checkValue(text).slice(-6)}`;
  }
  return idOfText(piecesOf(text).map(idOfText).join());
}

export function piecesOf(text: string): string[] {
  const count = Math.ceil(text.length / PIECE_CHARS);
  return Array.from({ length: count }, (_, at) =>
    text.slice(at * PIECE_CHARS, (at + 1) * PIECE_CHARS),
  );
}

/** All of a result as one text, which is what recall gives. A line stands for each image or file. */
export function contentOf({ parts, media }: Result): string {
  return [...parts.map(({ text, content = text }) => content), ...media.map(mediaText)].join("\n");
}

function mediaText({ kind, texts }: Media): string {
  return [`[${kind}]`, ...texts].join("\n");
}

export function idOfResult(result: Result): string {
  const id = idOfText(contentOf(result));
  return result.media.length === 0 ? id : idOfText([id, ...mediaIds(result)].join());
}

function mediaIds({ media }: Result): string[] {
  return media.map(({ data, url }) => idOfText(data ?? url ?? ""));
}

/**
 * An id that survives compressing and restoring a result. Restored JSON is equal as data but not
 * byte for byte, so a hash of its text would not match the original's. This id hashes the call, and
 * the result's words in any order.
 */
export function looseIdOf(result: Result): string {
  const unescaped = contentOf(result).replace(/\\(?:u([\da-fA-F]{4})|.)/g, (_, code?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : " ",
  );
  let sum = 0;
  for (const [word] of unescaped.matchAll(/[\p{L}\p{N}]+/gu)) {
    let hash = 0;
    for (let at = 0; at < word.length; at++)
      hash = Math.imul(hash ^ word.charCodeAt(at), FNV_PRIME);
    sum = (sum + (hash ^ (hash >>> 15))) | 0;
  }
  return idOfText([keyOf(result.call), result.call.id, sum, ...mediaIds(result)].join());
}

/** The id for a result's stub. `followsStep`: an earlier step may have written the result anew. */
export function idToSetAside(result: Result, followsStep = false): string {
  const mayBeRespelled = result.parts.some(({ text, compressed }) =>
    compressed === undefined ? followsStep && /^\s{0,20}[[{]|[[{]"/m.test(text) : /[[{]/.test(text),
  );
  return mayBeRespelled ? looseIdOf(result) : idOfResult(result);
}

/** Any string that a release may set aside is longer than this. */
const MAX_KEY_STRING_CHARS = 100;
const MAX_KEY_INPUT_CHARS = 100_000;

/**
 * A key for a call's tool and input. It leaves out long strings, so it does not change when a step
 * replaces them with stubs.
 */
export function keyOf({ tool, input = "" }: Call): string {
  const blanks: [InputString, string][] = [];
  for (const string of stringSpansIn(input)) {
    const isLong = string.end - string.start > MAX_KEY_STRING_CHARS;
    if (isLong || isInputStub(input, string)) blanks.push([string, ""]);
  }
  const rest = withStrings(input, blanks);
  const value = rest.length > MAX_KEY_INPUT_CHARS ? undefined : parseJson(rest);
  // A database may give an object's keys back in another order.
  return JSON.stringify([tool, value], (_, field) =>
    isRecord(field) ? Object.fromEntries(Object.entries(field).sort(byKey)) : field,
  );
}

function byKey([left]: [string, unknown], [right]: [string, unknown]): number {
  return left < right ? -1 : 1;
}

/** Consecutive calls of a history, by the marks of the first and the last. */
export interface Run {
  readonly first: string;
  readonly last: string;
  readonly calls: number;
}

/** A run's id has three digits for its number of calls. */
export const MAX_RUN_CALLS = 999;

/** A call's mark: six digits, from its id and input, by which recall finds it in the history. */
export function markOf(call: Call): string {
  return checkValue(`${call.id} ${keyOf(call)}`).slice(-6);
}

/**
 * A run's id: the marks of its first and last call, and its length. So two folds can be joined from
 * their ids alone.
 */
export function idOfRun({ first, last, calls }: Run): string {
  return `${ID_PREFIX}${first}${last}${String(calls).padStart(3, "0")}`;
}

export function runOfId(id: string): Run | undefined {
  const [, first, last, calls] = /^aside-(\d{6})(\d{6})(\d{3})$/.exec(id) ?? [];
  return first && last ? { first, last, calls: Number(calls) } : undefined;
}
