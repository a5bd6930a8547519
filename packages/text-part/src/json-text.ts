import { visit } from "jsonc-parser";

const MAX_NESTING = 1000;

/** Where a value stands in JSON text. `memberStart` is where its key begins, if it has one. */
export interface Span {
  readonly memberStart: number;
  readonly start: number;
  readonly end: number;
}

/** `path` changes as the scan goes on. `literal` is undefined for an object or an array. */
type OnValue = (path: readonly (string | number)[], span: Span, literal: unknown) => void;

const REFUSED = Symbol("refused");

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Reports each value of valid JSON as it ends. Stops and returns false at a duplicate key, where
 * a path would be ambiguous, and past the nesting limit.
 */
export function scanJson(json: string, onValue: OnValue): boolean {
  const path: (string | number)[] = [];
  const open: { memberStart: number; start: number; keys: Set<string> | undefined }[] = [];
  let keyStart = 0;

  const beginValue = (start: number): number => {
    const position = path.at(-1);
    if (typeof position === "string") return keyStart;
    if (position !== undefined) path[path.length - 1] = position + 1;
    return start;
  };
  const enter = (start: number, keys?: Set<string>): void => {
    if (open.length === MAX_NESTING) throw REFUSED;
    open.push({ memberStart: beginValue(start), start, keys });
    path.push(-1);
  };
  const leave = (offset: number): void => {
    const { memberStart, start } = open.pop() as (typeof open)[number];
    path.pop();
    onValue(path, { memberStart, start, end: offset + 1 }, undefined);
  };

  try {
    visit(json, {
      onObjectBegin: (offset) => enter(offset, new Set()),
      onArrayBegin: (offset) => enter(offset),
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, offset) {
        const keys = open.at(-1)?.keys;
        if (keys?.has(key)) throw REFUSED;
        keys?.add(key);
        path[path.length - 1] = key;
        keyStart = offset;
      },
      onLiteralValue(literal, start, length) {
        onValue(path, { memberStart: beginValue(start), start, end: start + length }, literal);
      },
    });
    return true;
  } catch (thrown) {
    if (thrown === REFUSED) return false;
    throw thrown;
  }
}

export function replaceValue(json: string, span: Span, value: string): string {
  return json.slice(0, span.start) + value + json.slice(span.end);
}

/** Cuts a key and its value out of their object, with one of the commas beside them. */
export function removeMember(json: string, span: Span): string {
  const before = json.slice(0, span.memberStart).trimEnd();
  const after = json.slice(span.end);
  if (before.endsWith(",")) return before.slice(0, -1) + after;
  return before + after.replace(/^\s*,/, "");
}

/** Adds a last member to the object whose closing brace is at `brace`. */
export function appendMember(json: string, brace: number, key: string, value: unknown): string {
  const before = json.slice(0, brace).trimEnd();
  const comma = before.endsWith("{") ? "" : ",";
  const member = `${JSON.stringify(key)}:${JSON.stringify(value)}`;
  return before + comma + member + json.slice(before.length);
}
