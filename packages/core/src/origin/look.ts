import { gutterLength } from "../gutter.ts";
import { matchesIn } from "../text.ts";
import { setOf } from "./request.ts";

/** How the lines of a log or a test run begin, or end. */
const LOG_LINES = {
  dated: /^[[(]?\d{2,4}[-/.](?:\d\d|[A-Z][a-z]{2})[-/.]\d{2,4}[T :_-]\d\d:\d\d/,
  timed: /^[[(]?(?:[A-Z][a-z]{2},? {1,2}){0,2}(?:\d{1,2} |[IWEF]\d{4} )?\d\d:\d\d:\d\d/,
  uptime: /^\[ {0,9}\d{1,10}\.\d{1,9}\] /,
  levelled:
    /^(?:\S{1,60} {1,4}){0,3}\[?(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL)\b[\]: ]/,
  fields: /^(?:time|ts|level)=/,
  record:
    /^\{(?=.*"(?:level|severity)": ?(?:[1-6]0\b|"(?:trace|debug|info|notice|warn|err|fatal|crit))).*"(?:msg|message|event)":/i,
  request: /"(?:GET|POST|PUT|PATCH|DELETE|HEAD) \S{1,500} HTTP\/[\d.]{1,3}" \d{3}/,
  verdictFirst:
    /^\s{0,12}(?:(?:not )?ok[ \t]|(?:--- )?(?:PASS|FAIL|SKIP)(?:ED|PED)?[: ]|=== RUN |[✓✔✗✘✕√] )/,
  verdictLast:
    / (?:PASSED|FAILED|SKIPPED|XFAIL|XPASS|ERROR|\.\.\. (?:ok|FAIL|ignored))(?: {1,99}\[[ \d]{3}%\])?\r?$/,
  frame: /^\s{1,12}(?:at \S|File ")/,
  buildStep:
    /^\s{0,12}(?:\[[ \d/%]{3,12}\] |#\d{1,3} |npm |(?:Compiling|Downloading|Downloaded|Collecting|Installing) )/,
} as const;
const LOG_SHARE = 0.6;
const LISTING_SHARE = 0.8;
const SAMPLED_LINES = 60;
const SAMPLED_CHARS = 500;
const SCANNED_CHARS = 100_000;
const MIN_RUN_LINES = 5;

const LOG_EXTENSIONS = setOf("log out err output stdout stderr trace tap");
/** Extensions, and the lack of one, that say nothing about what a file holds. */
const PLAIN_EXTENSIONS = setOf(" txt text tmp jsonl ndjson");
const SETTINGS_EXTENSIONS = setOf("yaml yml toml ini cfg conf env properties tf tfvars");
const MARKUP_EXTENSIONS = setOf("xml html htm svg vue svelte csproj plist");
/** Files that their whole name tells, with no extension or with one that says nothing. */
const SETTINGS_NAME =
  /(?:^|[/\\])(?:\.env[\w.-]{0,40}|(?:requirements|constraints)[\w-]{0,40}\.(?:txt|in)|\.\w{1,20}ignore|go\.mod|(?:Make|Docker|Proc|Gem|Just)file|crontab)$/;
/** What a test compares its output with is edited like any file, however much it looks like a log. */
const EXPECTED_OUTPUT =
  /(?:^|[/\\._-])(?:golden|goldens|expected|fixtures?|testdata|snapshots?|baselines?|approved|want)(?:[/\\._-]|$)|(?:^|[/\\])(?:tests?|spec)[/\\].{0,200}\.std(?:out|err)$/i;
/** Where programs leave their output. Elsewhere, only `.log` tells a log by itself. */
const SCRATCH_PLACE = /(?:^|[/\\])(?:te?mp|var|logs?)[/\\]|nohup\.out$/i;
const NAME_IN_TEXT = /[\w@~./\\-]{3,300}/g;
const MAX_NAMES = 50;
const PROSE_EXTENSIONS = setOf("md mdx rst");
const CODE_EXTENSIONS = setOf(
  "js mjs cjs jsx ts mts cts tsx py pyi rb go rs java kt scala swift c h cc cpp hpp cs php pl lua " +
    "sh bash zsh ps1 sql css scss r ex exs erl hs ml clj dart zig proto gradle mk cmake nix",
);

/** Lower case and without the dot; empty if there is none. A rotated `app.log.1` is a `log`. */
export function extensionOf(path: string): string {
  const name = path
    .slice(-60)
    .toLowerCase()
    .replace(/(?:[.-][\d-]{1,20})?(?:\.gz)?$/, "");
  return /\.([a-z][a-z\d]{0,9})$/.exec(name)?.[1] ?? "";
}

/**
 * Whether a path names code, settings, markup or prose: a file that people edit, other than JSON.
 *
 * @example
 * isEditedType("deploy.yaml"); // true
 */
export function isEditedType(path: string): boolean {
  const extension = extensionOf(path);
  return [CODE_EXTENSIONS, SETTINGS_EXTENSIONS, MARKUP_EXTENSIONS, PROSE_EXTENSIONS].some((set) =>
    set.has(extension),
  );
}

/**
 * Whether a path names a file that is likely to hold JSON.
 *
 * @example
 * isJsonType("notes.ipynb"); // true
 */
export function isJsonType(path: string): boolean {
  return /json|^(?:lock|ipynb|har|map|webmanifest|[a-z]*rc)$/.test(extensionOf(path));
}

/** Whether what was printed from these files is a log: by their names if those tell, else by its lines. */
export function isLog(paths: readonly string[], text: string): boolean {
  const isNamedLog = (path: string): boolean =>
    extensionOf(path) === "log" ||
    path.startsWith("/var/log/") ||
    (LOG_EXTENSIONS.has(extensionOf(path)) && SCRATCH_PLACE.test(path));
  const mayBeLog = (path: string): boolean =>
    isNamedLog(path) ||
    [LOG_EXTENSIONS, PLAIN_EXTENSIONS].some((set) => set.has(extensionOf(path)));
  if (paths.some((path) => EXPECTED_OUTPUT.test(path) || SETTINGS_NAME.test(path))) return false;
  if (paths.every(isNamedLog)) return true;
  if (!paths.every(mayBeLog)) return false;
  const patterns = Object.values(LOG_LINES);
  const isLogLine = (line: string): boolean => {
    const bare = line.slice(gutterLength(line)).trimStart();
    return patterns.some((pattern) => pattern.test(line) || pattern.test(bare));
  };
  return shareOf(text, isLogLine) >= LOG_SHARE;
}

/** Whether a text is a list of paths, one on each line. */
export function isListing(text: string): boolean {
  return (
    shareOf(text, (line) => /^(?:[A-Z]:)?[^\s:]+\r?$/.test(line) && /[./\\]/.test(line)) >=
    LISTING_SHARE
  );
}

/** The names of files that people edit, wherever they stand in a command, a script or a URL. */
export function fileNamesIn(text: string): string[] {
  const isName = (word: string): boolean =>
    (word.includes(".") && (isEditedType(word) || isJsonType(word))) || SETTINGS_NAME.test(word);
  return [...new Set(text.match(NAME_IN_TEXT))].filter(isName).slice(0, MAX_NAMES);
}

/**
 * Whether `text` holds what could be the file at `path`, perhaps among other output and behind line
 * numbers. Code is known by its look alone.
 */
export function looksLikeItsType(path: string, text: string): boolean {
  const extension = extensionOf(path);
  const hasRun = (pattern: RegExp): boolean => hasRunOf(text, pattern);
  if (isJsonType(path)) return /^\s{0,9}[[{]\s{0,99}["{]/.test(text) || hasRun(JSON_LINE);
  if (MARKUP_EXTENSIONS.has(extension)) return /^\s{0,9}</.test(text) || hasRun(/^\s*</);
  if (PROSE_EXTENSIONS.has(extension)) return /^(?:\d{1,9}[:\t])?#{1,3} \S/m.test(text);
  if (SETTINGS_NAME.test(path)) return hasRun(SETTING) || hasRun(REQUIREMENT);
  return SETTINGS_EXTENSIONS.has(extension) && hasRun(SETTING);
}

const JSON_LINE = /^\s{0,99}(?:"[^"]{0,200}"(?::|,?\r?$)|[[\]{}],?\r?$)/;
const SETTING = /^\s{0,99}(?:[#[]|- |---|[\w./"-]{1,99} ?[:=](?:\s|$)|(?:export )?[\w.-]{1,99}=)/;
const REQUIREMENT = /^(?:#|-[er] |[\w.[\],-]{1,99} ?(?:[=~<>]=|@ ))/;
const VARIABLE = /^(?:#|(?:export )?[A-Z][A-Z\d_]{0,99}=)/;
const CRON_JOB =
  /^(?:(?:[\d*][\d*/,-]{0,40}\s{1,9}){2}(?:[\w*/,-]{1,40}\s{1,9}){3}|@(?:reboot|hourly|daily|weekly|monthly) )\D/;
const MAY_BE_MANIFEST = /(?:scripts|ependencies|compilerOptions)": \{/;
const MANIFEST_KEY =
  /^(?:\d{1,9}:)?(?: {2}| {4}|\t)"(?:scripts|devDependencies|peerDependencies|compilerOptions|dependencies(?=": \{\r?\n[^\n{]{1,200}",?\r?\n))": \{\r?$/m;
const MARKDOWN_HEADING = /^#{1,4} \S/gm;
const MARKDOWN_TEXT = /^(?:[-*] (?:\[[ x]\] )?\S|\d{1,2}\. \S|```)|\]\(|[a-z]\.\r?$/m;
/** What a server adds to the objects that it lists. Nobody keeps it in a file. */
const SERVER_FIELD = /^\s{0,12}(?:resourceVersion|uid|creationTimestamp): (?!null)/m;

/** Whether the text alone shows that it is something which people edit and save. */
export function looksLikeEditedText(text: string): boolean {
  const start = text.slice(0, SCANNED_CHARS);
  if (MAY_BE_MANIFEST.test(start) && MANIFEST_KEY.test(start)) return true;
  if (/^\s{0,9}[[{]\s{0,99}["{[]/.test(start)) return false;
  const sample = sampleOf(start);
  const share = (pattern: RegExp): number =>
    sample.filter((line) => pattern.test(line)).length / sample.length;
  const isMarkdown = matchesIn(start, MARKDOWN_HEADING, 2).length >= (start[0] === "#" ? 1 : 2);
  if (isMarkdown && MARKDOWN_TEXT.test(start) && !isLog([""], start)) return true;
  const isCrontab =
    /\*[\s/]/.test(start) &&
    share(CRON_JOB) > 0 &&
    share(CRON_JOB) + share(VARIABLE) >= LISTING_SHARE;
  const isYaml =
    /^[\w-]{1,99}:\r?\n(?: {2}|- )/m.test(start) &&
    share(SETTING) >= LISTING_SHARE &&
    !SERVER_FIELD.test(start);
  return isCrontab || isYaml || share(VARIABLE) >= LISTING_SHARE;
}

/** Whether a few lines in a row match, blank lines and line numbers aside. */
function hasRunOf(text: string, pattern: RegExp): boolean {
  let run = 0;
  return text
    .slice(0, SCANNED_CHARS)
    .split("\n")
    .some((line) => {
      const bare = line.slice(0, SAMPLED_CHARS).replace(/^ {0,12}\d{1,9}[→\t:-]/, "");
      if (bare.trim() !== "") run = pattern.test(bare) ? run + 1 : 0;
      return run === MIN_RUN_LINES;
    });
}

function shareOf(text: string, test: (line: string) => boolean): number {
  const sample = sampleOf(text);
  return sample.filter(test).length / sample.length;
}

/** The starts of some lines that are not blank, taken evenly from all over the text. */
function sampleOf(text: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const stride = Math.ceil(lines.length / SAMPLED_LINES);
  return lines
    .filter((_, index) => index % stride === 0)
    .map((line) => line.slice(0, SAMPLED_CHARS));
}
