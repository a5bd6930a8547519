/**
 * `JSON.parse`, but `undefined` for text that is not JSON.
 *
 * @example
 * parseJson("{"); // undefined
 */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Whether a value is an object other than an array.
 *
 * @example
 * isRecord([]); // false
 */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const NO_FIELDS = {};

/**
 * A value's fields. Anything but an object reads as an empty one, so malformed input matches nothing.
 *
 * @example
 * fieldsOf(null).role; // undefined
 */
export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return isRecord(value) ? value : NO_FIELDS;
}

/**
 * The value, if it is a string.
 *
 * @example
 * stringOf(3); // undefined
 */
export function stringOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/**
 * The value at a path of keys in parsed JSON of unknown shape.
 *
 * @example
 * valueAt({ a: { b: 1 } }, "a", "b"); // 1
 */
export function valueAt(value: unknown, ...path: readonly string[]): unknown {
  return path.reduce(
    (parent, key) => (isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined),
    value,
  );
}

/** A call's input that is longer is not read as data. No model's context could hold it. */
export const MAX_CALL_INPUT_CHARS = 4_000_000;

/**
 * A call's input as an object, also where it comes as that object's JSON text, as OpenAI gives it.
 *
 * @example
 * inputAsData('{"path":"a.ts"}'); // { path: "a.ts" }
 */
export function inputAsData(input: unknown): unknown {
  const mayBeJson =
    typeof input === "string" && input.length <= MAX_CALL_INPUT_CHARS && /^\s{0,99}\{/.test(input);
  return (mayBeJson && parseJson(input)) || input;
}

/**
 * The strings in a value, at any depth. An object that holds itself is read once.
 *
 * @example
 * stringsIn({ a: "x", b: ["y"] }); // ["x", "y"]
 * stringsIn({ a: "x" }, { withKeys: true }); // ["a", "x"]
 */
export function stringsIn(value: unknown, { withKeys = false } = {}): string[] {
  const strings: string[] = [];
  const objects = new Set<object>([[value]]);
  for (const object of objects) {
    const keys = withKeys && !Array.isArray(object) ? Object.keys(object) : [];
    for (const key of keys) strings.push(key);
    for (const member of Object.values(object)) {
      if (typeof member === "string") strings.push(member);
      else if (typeof member === "object" && member && !ArrayBuffer.isView(member))
        objects.add(member);
    }
  }
  return strings;
}

/** How many characters the strings in a value have together. */
export function charsIn(value: unknown): number {
  return stringsIn(value).reduce((sum, { length }) => sum + length, 0);
}

/**
 * Whether JSON text has more than `limit` values. It parses nothing, so it is safe on any size.
 *
 * @example
 * hasMoreValuesThan(2, "[1,2,3]"); // true
 */
export function hasMoreValuesThan(limit: number, json: string): boolean {
  if (json.length <= limit) return false;
  let values = 0;
  let isInString = false;
  for (let at = 0; at < json.length && values <= limit; at++) {
    const character = json[at];
    if (character === "\\") at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && (character === "," || character === "[" || character === "{")) values++;
  }
  return values > limit;
}
