import { parseJson, spliceText } from "@headroom/core";

/** A string value in a call's input, which is JSON text. */
export interface InputString {
  /** The nearest key before it. Empty if the input is one string. */
  readonly key: string;
  /** Where it stands in the JSON, quotes included. */
  readonly start: number;
  readonly end: number;
}

/** A shorter string costs little more than its stub. */
const LONG_STRING_CHARS = 300;
const MAX_KEY_CHARS = 60;
export const INPUT_STUB_OPENING = "[set aside: ";

/** Finds each string value in JSON text. It builds no tree, since an input may be very large. */
export function* stringSpansIn(json: string): Generator<InputString> {
  const colon = /\s{0,100}:/y;
  let key = "";
  for (let start = json.indexOf('"'); start >= 0; ) {
    const end = endOfString(json, start);
    if (end === 0) return;
    colon.lastIndex = end;
    if (colon.test(json)) key = json.slice(start + 1, Math.min(end - 1, start + MAX_KEY_CHARS));
    else yield { key, start, end };
    start = json.indexOf('"', end);
  }
}

/** Just past the closing quote, or 0 if there is none. */
function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); quote >= 0; quote = json.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (json[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return 0;
}

/** The value of a string in `json`, or an empty one if the model wrote an invalid escape. */
export function textOf(json: string, { start, end }: InputString): string {
  return (parseJson(json.slice(start, end)) as string | undefined) ?? "";
}

export function isInputStub(json: string, { start }: InputString): boolean {
  return json.startsWith(INPUT_STUB_OPENING, start + 1);
}

export function hasInputStub(json = ""): boolean {
  return json.includes(`"${INPUT_STUB_OPENING}`);
}

/** The strings that are worth setting aside. */
export function longStringsIn(json = ""): InputString[] {
  const long: InputString[] = [];
  if (json.length <= LONG_STRING_CHARS) return long;
  for (const string of stringSpansIn(json)) {
    if (string.end - string.start > LONG_STRING_CHARS && !isInputStub(json, string))
      long.push(string);
  }
  return long;
}

/** The JSON with other strings in place of these. Every other character stays as it was written. */
export function withStrings(json: string, replacements: readonly [InputString, string][]): string {
  const splices = replacements.map(([at, text]) => ({ ...at, text: JSON.stringify(text) }));
  return spliceText(json, splices);
}
