import { guttersIfAny, isEditedType, isJsonType, margins, type Piece } from "@headroom/core";

const KEYWORDS =
  "def func fn function class import export package const let var return public private static " +
  "using elif raise throw await async assert struct impl pub";

/** How a line of code begins, after its indent. */
const CODE_STARTS = {
  keyword: new RegExp(`^(?:${KEYWORDS.replaceAll(" ", "|")})[ (]`),
  member: /^(?:self|this)\.\w+[ (]/,
  pythonImport: /^from [\w.]+ import /,
  pythonBlock: /^(?:if|for|while|with|else|try|except)\b.{0,200}:$/,
  comment: /^(?:\/\/|\/\*|\* @|\*\/)/,
  directive: /^#(?:include|define|!)/,
  decorator: /^@\w+[(.]/,
  assignmentOrCall: /^[\w.]+(?: [:+?]?= \S|\(.{0,200}\)$)/,
  blockEnd: /^(?:end|fi|done|esac|[})]+,?)$/,
  sql: /^(?:SELECT|CREATE|ALTER|INSERT) /,
} as const;
const CODE_START = new RegExp(
  Object.values(CODE_STARTS)
    .map(({ source }) => source)
    .join("|"),
);
const CODE_END = /(?:[{;]|\):|=>)$/;
const MAKE_RECIPE = /^\t[@$]/;
/** JSON that is cut short and search hits end like code, but are not a file. */
const ONLY_ENDS_LIKE_CODE = /^"|^\S{1,300}[:-]\d{1,9}[:-]/;

/** What tools put before each line that they take from a file. */
const GREP_NUMBER = /^\d{1,9}[:-]/;
const GREP_PATH = /^((?:[A-Za-z]:)?[^\s:](?:[^\s:]| ){0,299}):(?!:)/;
/** Words parted by single spaces or slashes, with no quote or operator among them. */
const PATH_WITH_SPACES =
  /^(?!.{0,300}(?: [ /\\]|[/\\] |\.\w{1,5} ))[^"`=<>|*#;{}[\]/\\]{0,300}[/\\].{0,300}\.\w{1,9}$/;
/** A first word that holds a slash, or a folder with a name such as `My Project`. */
const OPENS_LIKE_PATH =
  /^(?:\S*[/\\]|(?!Error|Warning|Note|File|In |At |See )[A-Z][a-z]+(?: [A-Z\d][\w-]*)+[/\\])/;
const BLAME = /^\^?[\da-f]{7,40} (?:\S{1,300} {1,99})?\(.{1,200} \d{1,9}\)(?: |$)/;
/** A compiler names a place in a file too, but what follows is a message. */
const DIAGNOSTIC =
  /^\d{1,9}(?::\d{1,9}:? (?:- )?|: (?=error|warning|note|\w{0,40}(?:Error|Warning)))\S/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it opens a colour
const COLOUR = /\x1b\[[\d;]{0,20}[mK]/g;

const HUNK_HEADER = /^@{2,9} -\d/;
const DIFF_HEADER = /^(?:diff --git |index [\da-f]{1,64}\.\.|--- |\+\+\+ )/;
/** With this share of lines that look like code, the comments and strings between are code too. */
const CODE_SHARE = 0.25;
const MAX_CODE_LINE_CHARS = 300;

/** Marks the lines that a model may quote in an edit: numbered lines, diffs, hits and source code. */
export function findSource(pieces: readonly Piece[], isLog: boolean): boolean[] {
  const texts = pieces.map(({ text }) => (text.includes("\x1b") ? text.replace(COLOUR, "") : text));
  const source = texts.map(() => false);
  if (texts[0]?.startsWith("#!")) return source.fill(true);
  if (!isLog) markNumbered(pieces, source);
  markDiffs(texts, source);
  markFences(pieces, source);
  if (!isLog) markHits(texts, source);
  let filled = 0;
  let code = 0;
  for (const [index, text] of texts.entries()) {
    if (source[index] || text.length < 2) continue;
    const piece = pieces[index]!;
    const isCode = looksLikeCode(piece.json ? margins(piece).join("0") : text);
    // A comment in one language is a heading in another, so it counts for neither side.
    if (isCode || text[0] !== "#") filled++;
    if (!isCode) continue;
    source[index] = true;
    code++;
  }
  return code >= 3 && code >= filled * CODE_SHARE ? source.fill(true) : source;
}

export function looksLikeCode(text: string): boolean {
  if (text.length > MAX_CODE_LINE_CHARS) return false;
  const bare = text.replace(GREP_NUMBER, "").trim();
  if (CODE_START.test(bare) || MAKE_RECIPE.test(text)) return true;
  return CODE_END.test(bare.slice(-2)) && !ONLY_ENDS_LIKE_CODE.test(bare);
}

/** Whether a space in what looks like a path is part of it, and not a word before it. */
export function isOnePath(path: string, isSearch: boolean): boolean {
  if (!path.includes(" ")) return true;
  return PATH_WITH_SPACES.test(path) && (isSearch || OPENS_LIKE_PATH.test(path));
}

/** The path before a line that `grep` took from a file which people edit. */
export function hitPathOf(text: string, isSearch = false): string | undefined {
  const path = text.includes(":") ? GREP_PATH.exec(text)?.[1] : undefined;
  if (!path?.includes(".") || !(isEditedType(path) || isJsonType(path))) return undefined;
  return isOnePath(path, isSearch) && !isDiagnostic(text.slice(path.length + 1)) ? path : undefined;
}

/** Whether what follows a path and its colon is a compiler's message. */
export function isDiagnostic(afterPath: string): boolean {
  return DIAGNOSTIC.test(afterPath);
}

/** Marks lines behind a line number. Logs open with `12 ` or `12:` too, so those count only if padded. */
function markNumbered(pieces: readonly Piece[], source: boolean[]): void {
  const lengths = guttersIfAny(pieces)?.lengths;
  if (!lengths) return;
  let isGutter = false;
  for (const [index, { text }] of pieces.entries()) {
    const length = lengths[index]!;
    if (length === 0) isGutter = false;
    else isGutter ||= text[0] === " " || "→\t|".includes(text[length - 1]!);
    if (isGutter) source[index] = true;
  }
}

function markDiffs(texts: readonly string[], source: boolean[]): void {
  let inHunk = false;
  for (const [index, text] of texts.entries()) {
    if (text[0] === "@" && HUNK_HEADER.test(text)) {
      inHunk = true;
      for (let at = index - 1; at >= 0 && DIFF_HEADER.test(texts[at]!); at--) source[at] = true;
    } else if (inHunk) inHunk = text === "" || " +-\\\r".includes(text[0]!);
    if (inHunk) source[index] = true;
  }
}

/** A fence that names a language holds code, unless what it holds is sound JSON. */
function markFences(pieces: readonly Piece[], source: boolean[]): void {
  let inCode = false;
  for (const [index, { text, json }] of pieces.entries()) {
    if (text.startsWith("```")) {
      inCode = !inCode && /^```(?!text|txt|log|console|csv|output|plain)\w/.test(text);
    } else if (inCode && json === undefined) source[index] = true;
  }
}

/** Lines behind a path, with the context lines around them, and lines behind their author. */
function markHits(texts: readonly string[], source: boolean[]): void {
  for (let index = 0; index < texts.length; index++) {
    const path = hitPathOf(texts[index]!);
    if (path === undefined) {
      source[index] ||= BLAME.test(texts[index]!);
      continue;
    }
    source[index] = true;
    const isContext = (at: number): boolean => texts[at]?.startsWith(`${path}-`) === true;
    for (let at = index - 1; isContext(at) && !source[at]; at--) source[at] = true;
    while (isContext(index + 1)) source[++index] = true;
  }
}
