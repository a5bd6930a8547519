// Where a text may be cut. Every engine asks here first, so that an amount, an id or an address
// always stands in one piece, for a model to copy and a filter to find. A place is no seam unless
// a rule below makes it one, so a kind of value that nobody thought of stays whole.

const CURRENCY = String.raw`\p{Sc}|[A-Z]{3}|kr\.?|zł|Kč|Rs\.?|Fr\.?`;
const TIME_UNIT =
  "[nµum]?s|[mhdwy]|(?:sec|min|hr|(?:milli)?second|minute|hour|day|week|month|year)s?";
const LONG_UNIT =
  "(?:[a-z]{0,5}(?:byte|bit|gram|met(?:er|re)|lit(?:er|re)|watt)|[kmg]bp|mile|foot|feet|inch(?:e)?|" +
  "pound|ounce|tonne|degree|percent|dollar|euro|cent|thousand|million|billion|trillion|core)s?";
/** After a number, any word this short is taken for its unit, except for these. */
const SHORT_UNIT = String.raw`(?!(?:of|to|at|on|is|by|as|or|and|for|the|was|has|are|not|in (?=[a-z]))(?!\p{L}))\p{L}{1,3}`;
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
/** The files that people name in words. */
const DOCUMENT_TYPE = "pdf|docx?|xlsx?|pptx?|csv|txt|png|jpe?g|zip|mp[34]|mov";
const TIME_OF_DAY = String.raw`\d:\d\d(?:[.,]\d{1,9})?`;

/** The spaces that are part of a value. */
const SPACES_IN_VALUES = {
  // 1 472 000, +1 (415) 555 7299
  betweenDigits: String.raw`(?<=(?<![\p{L}\d_])\d{1,20}\)?)(?<!${TIME_OF_DAY}) (?=\d|\(\d{1,5}\))(?!\d?${TIME_OF_DAY})`,
  // 393.99 USD, 1,100 ms, 3.5 %
  beforeUnit: String.raw`(?<=\p{Nd}[kKMB]?)(?<!${TIME_OF_DAY}) (?=[%‰°\p{Sc}]|(?:${TIME_UNIT}|${LONG_UNIT}|${SHORT_UNIT})(?![\p{L}\d_=]))`,
  // 10:18 PM
  beforeHalfOfDay: String.raw`(?<=\d:\d\d) (?=(?:[AP]M|[ap]m|[ap]\.m)\b)`,
  // USD 1,472, € 12
  afterCurrency: String.raw`(?<=\p{Sc}|(?<!\p{L})(?:${CURRENCY})) (?=[-−+]?\p{Nd})`,
  // 1h 5m, 5 min 3 s
  inDuration: String.raw`(?<=\d ?(?:${TIME_UNIT})) (?=\d{1,3} ?(?:${TIME_UNIT})\b)`,
  // 21 March 2026, Mar 21, 2026
  inDate: String.raw`(?<=\b\d\d?) (?=${MONTH}\b)|(?<=\b${MONTH}(?: \d\d?,)?) (?=\d)`,
  // Quarterly Report 7.pdf
  inFileName: String.raw`(?<=\b\p{Lu}\p{Ll}{1,20}(?: [\w()-]{1,20}){0,4}) (?=(?:[\w()-]{1,20} ){0,3}[\w().-]{1,40}\.(?:${DOCUMENT_TYPE})\b)`,
  // GB29 NWBK 6016
  inAccountNumber: String.raw`(?<=\b[A-Z]{2}\d\d(?: [A-Z\d]{4}){0,7}) (?=[A-Z\d]{1,4}\b)`,
} as const;
const SPACE_IN_VALUE = new RegExp(Object.values(SPACES_IN_VALUES).join("|"), "uy");

/** Marks that part two values only in some places. Each pattern matches the mark where it does. */
const SEPARATES: Readonly<Record<string, RegExp>> = {
  // Not in 28,000.
  ",": /(?<!\d),|,(?!\d)/y,
  // Not in 1.2.3, example.com or .5.
  ".": /(?<!\.)\.(?=[\s"'`)\]]|$)/y,
  // Not in 17:24, sha256:9f2c or an ARN, but in `key: value`, `a.py::test_b` and `a.ts:12:`.
  ":": /:(?=[\s"'`([{]|$|https?:)|(?<=["'`)\]}]):|(?<!:):(?=:[a-f]{0,3}[g-z_])|(?<=[^:]:):(?=[a-f]{0,3}[g-z_])|(?<=\.[a-z]{1,5}):(?=\d{1,9}:)/iy,
  // Before a parameter of a URL.
  "?": /\?(?=[\w.-]{1,60}=)/y,
  "&": /&(?=[\w.;-]{1,60}=)/y,
  // Not in >=1.2, nor as the padding of Base64.
  "=": /(?<=[\w"\]])=(?=[^\s=,;)\]}])(?!["'](?:[\s,)\]}]|$))/y,
  // Not around the area code in +1 (415) 555 7299.
  "(": /(?<!\d ?)\(|\((?!\d{1,5}\)[ -]?\d)/y,
  ")": /(?<!\(\d{1,5})\)|\)(?![ -]?\d)/y,
  // Not in 1'000 or O'Brien.
  "'": /(?<![\p{L}\d])'|'(?![\p{L}\d])/uy,
  // Around a tag, and not in <5ms.
  "<": /<(?=\/?[a-z])/iy,
  ">": /(?<=[a-z"/]|<\/?h\d)>/iy,
  // In C:\Users, and not in an escape such as \u00fc.
  "\\": /(?<!\\)\\(?!\\?(?:u[\da-f]{4}|x[\da-f]{2}))/iy,
  // Between a date and its time, unless both are part of a name.
  T: /(?<=(?<![\w.-])\d{4}-\d\d-\d\d)T(?=\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?(?![\w-]|[.:]\w))/y,
};
const ALWAYS_SEPARATES = '\t\n\r;"`[]{}、。；';

/** Brackets that belong to what they hold: [12], [^3], [source: 4], (415), (1,200.00). */
const BRACKETED_VALUE =
  /^(?:\[\^?(?:[A-Za-z]{1,12}(?:[ _#-]|: ?)?)?\d{1,9}(?:[,;–-] ?\d{1,9}){0,9}\]|\(\p{Sc}?\d[\d,.]{0,20}\))$/u;
/** A quick test: each seam inside those is after the bracket or beside a digit. */
const MAY_BE_BRACKETED = /(?<=[([\d])|[:,;]? ?\d/y;
const BRACKETS_AROUND = /(?=([^()[\]\n]{0,30}[)\]]))(?<=([([][^()[\]\n]{0,30}))/y;

const IN_URL = /(?<=:\/\/[\w./-]{0,200})/y;
const WORD_AROUND = /(?<=([^\s"'`()[\]{}<>,;]{0,200}))([^\s"'`()[\]{}<>,;]{0,200})/y;
/** Words with a slash that are one value, and no path. */
const VALUES_WITH_SLASH = {
  // 03/21/2026, 10.0.0.0/16, $5/month
  startsWithNumber: /(?:^|=)[-+]?\p{Sc}?\d[^/=]*\/[^=]*$/u,
  // MB/s, km/h, mg/dL, kg/m², EUR/month
  unit: /^[\p{L}\p{Sc}\d_]{1,8}\/(?:[smhdgL]|[dmµ][lL]|k[gm]|[ck]?m[²³23]|mol|[kM]Wh|[KMGT]i?B|sec|min|hr|op|mo|yr|second|minute|hour|day|week|month|year)\W?$/u,
  // INV/2026/0001
  serial: /(?:^|[=:#])[A-Z][A-Z\d-]*(?:\/[A-Z\d-]+)+\W?$/,
  // arn:aws:iam::123456789012:role/deploy
  resourceName: /\b[au]rn:/,
  // A key in Base64, where capitals and digits stand anywhere.
  key: /(?:^|[=:])(?=[A-Za-z\d+/]{0,40}[A-Z][a-z\d]?[A-Z])[A-Za-z\d+/]{20,}={0,2}\W?$/,
} as const;
const VALUE_WITH_SLASH = new RegExp(
  Object.values(VALUES_WITH_SLASH)
    .map(({ source }) => source)
    .join("|"),
  "u",
);

/**
 * Whether `text` may be cut before its character `at` without splitting a value.
 *
 * @example
 * isSeam("paid $28,000", 5); // true
 * isSeam("paid $28,000", 8); // false
 */
export function isSeam(text: string, at: number): boolean {
  if (at <= 0 || at >= text.length) return true;
  // What follows a backslash may be escaped by it.
  if (text[at - 1] === "\\") return false;
  if (!isSeparator(text, at - 1) && !isSeparator(text, at)) return false;
  return !isInBracketedValue(text, at);
}

/** Whether the character at `at` stands between values, and is part of none. */
export function isSeparator(text: string, at: number): boolean {
  const mark = text[at]!;
  if (mark >= "a" ? mark <= "z" : mark >= "0" && mark <= "9") return false;
  if (mark === " ") return !matchAt(SPACE_IN_VALUE, text, at);
  if (mark === "/") return isSlashOfPath(text, at);
  const rule = SEPARATES[mark];
  return rule ? matchAt(rule, text, at) !== null : ALWAYS_SEPARATES.includes(mark);
}

function isSlashOfPath(text: string, at: number): boolean {
  if (text[at - 1] === "/" || text[at + 1] === "/") return false;
  if (matchAt(IN_URL, text, at)) return true;
  const [, before, after] = matchAt(WORD_AROUND, text, at)!;
  return !VALUE_WITH_SLASH.test(before! + after!);
}

function isInBracketedValue(text: string, at: number): boolean {
  if (!matchAt(MAY_BE_BRACKETED, text, at)) return false;
  const around = matchAt(BRACKETS_AROUND, text, at);
  return around !== null && BRACKETED_VALUE.test(around[2]! + around[1]!);
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
/** A bracket or a quote. The bracket that opens a terminal's colour has no partner. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it opens a colour
const PAIRED_MARK = /(?<!\x1b)\[|[\](){}"'`]/g;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;

/**
 * Whether a piece closes each bracket and quote that it opens, and no other. `before` is the
 * character that stood before it, which tells an opening quote from a closing one.
 *
 * @example
 * isPaired('see [the docs]("a")'); // true
 * isPaired('" url="', "a"); // false
 */
export function isPaired(piece: string, before = ""): boolean {
  const awaited: string[] = [];
  PAIRED_MARK.lastIndex = 0;
  for (let found = PAIRED_MARK.exec(piece); found; found = PAIRED_MARK.exec(piece)) {
    const { index, 0: mark } = found;
    const followsWord = LETTER_OR_DIGIT.test(piece[index - 1] ?? before);
    const isApostrophe =
      mark === "'" && followsWord && LETTER_OR_DIGIT.test(piece[index + 1] ?? "");
    if (isApostrophe) continue;
    if (mark === awaited.at(-1)) awaited.pop();
    else if (mark in CLOSERS) awaited.push(CLOSERS[mark]!);
    else if (followsWord || ")]}".includes(mark)) return false;
    else awaited.push(mark);
  }
  return awaited.length === 0;
}

/** Whether the part of `text` from `start` up to `end` may be taken out, and stated elsewhere. */
export function isWholePiece(text: string, start: number, end: number): boolean {
  return (
    isSeam(text, end) && isSeam(text, start) && isPaired(text.slice(start, end), text[start - 1])
  );
}
