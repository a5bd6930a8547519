// What a value is, written apart from the engines' own rule. They say where a text may be cut;
// this says what must not be, kind by kind. Tests and the benchmark hold one against the other.

const UNIT = "ms|s|sec|min|h|d|[KMGT]i?B|kB|kg|km|%|€|USD|EUR|GBP|CHF|JPY";
const KINDS = {
  email: String.raw`[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}`,
  phone: String.raw`\+\d{1,3}(?:[ -]\(?\d{2,4}\)?){2,5}(?!\d)|\(\d{3}\) \d{3}-\d{4}`,
  citation: String.raw`\[\^?\d{1,3}\]`,
  dateOrTime: String.raw`\d{4}-\d\d-\d\d(?=T\d\d:|\b(?![.-]))|T?\d\d:\d\d:\d\d(?:\.\d{1,9})?Z?`,
  amount: String.raw`(?:(?:USD|EUR|GBP|CHF) )?-?[$€£]?\d{1,20}(?:[.,]\d{1,20}){0,6}(?:e-?\d{1,3})?(?:%| ?(?:${UNIT}))?(?![\w]|[.-]\w)`,
  // Ids, keys, versions, durations, and the names of hosts and files.
  name: String.raw`\w{1,200}(?:[.-]\w{1,200}){1,40}|\w{0,200}[\d_]\w{0,200}`,
} as const;
const VALUE = new RegExp(`(?:${Object.values(KINDS).join("|")})`, "gm");
/** The one exception: a reader can count these on, so most are left out. */
const LINE_NUMBER = /^ {0,12}L?\d{1,9}(?:[→\t]|: | ?\| ?|\r?$)|^ {1,5}\d{1,5} /gm;
/** A search hit's path is a value, and the number after it is a line number. */
const CONTEXT_HIT = /^([^:\n]{1,300}?\.[A-Za-z]\w{0,11})-(\d{1,9})-/gm;
const CSV_ROW = /^[^,\n]{0,200}(?:,[^\s,][^,\n]{0,200}|,(?=,)){4,200}$/gm;
const WORD_CHARACTER = /\w/;

/** The values in a result, as a reader of its data would see them. */
export function valuesIn(output: string): string[] {
  return [...new Set(textsIn(output, 0).flatMap(valuesInText))];
}

/** The values of `output` that are nowhere in `shown` in one piece. */
export function brokenValues(output: string, shown: string): string[] {
  const readable = unescaped(shown);
  return valuesIn(output).filter((value) => !standsWhole(value, readable));
}

/** Whether `value` stands in `text` with no letter or digit run into it. */
export function standsWhole(value: string, text: string): boolean {
  const runsOn = (inner: string, outer = ""): boolean =>
    WORD_CHARACTER.test(inner) && WORD_CHARACTER.test(outer) && outer !== "T";
  for (let at = text.lastIndexOf(value); at >= 0; at = at ? text.lastIndexOf(value, at - 1) : -1) {
    if (!runsOn(value[0]!, text[at - 1]) && !runsOn(value.at(-1)!, text[at + value.length])) {
      return true;
    }
  }
  return false;
}

function valuesInText(text: string): string[] {
  const bare = unescaped(text)
    .replace(LINE_NUMBER, "")
    .replace(CSV_ROW, (row) => row.replaceAll(",", "\t"));
  const found = bare.replace(CONTEXT_HIT, "$1\n").match(VALUE) ?? [];
  // What does not stand whole in the original is a slip of the patterns.
  return found
    .map((value) => value.replace(/^T(?=\d\d:)/, ""))
    .filter((value) => standsWhole(value, bare));
}

/** In JSON, each key, string and number by itself, since a comma there is no part of a number. */
function textsIn(text: string, depth: number): string[] {
  if (depth === 3 || !/[{[]\s*"|^\s*\[[\d[{]/.test(text)) return [text];
  return text
    .replace(LINE_NUMBER, "")
    .split(/("(?:[^"\\\n]|\\.){0,99999}")/)
    .flatMap((part, at) => {
      if (at % 2 === 0) return part.replace(/[[\],]/g, "\t").replaceAll("\n", "\n\t");
      try {
        return textsIn(JSON.parse(part), depth + 1);
      } catch {
        return part;
      }
    });
}

function unescaped(text: string): string {
  return text
    .replace(/\\+u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\+[nrt]/g, "\n");
}
