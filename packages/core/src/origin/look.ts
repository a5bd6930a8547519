import { gutterLength } from "../gutter.ts";
import { setOf } from "./request.ts";

/** How the lines of a log or a test run begin, or end. */
const LOG_LINES = {
  dated: /^[[(]?\d{2,4}[-/.](?:\d\d|[A-Z][a-z]{2})[-/.]\d{2,4}[T :_-]\d\d:\d\d/,
  timed: /^[[(]?(?:[A-Z][a-z]{2},? {1,2}){0,2}(?:\d{1,2} |[IWEF]\d{4} )?\d\d:\d\d:\d\d/,
  uptime: /^\[ {0,9}\d{1,10}\.\d{1,9}\] /,
  levelled:
    /^(?:\S{1,60} {1,4}){0,3}\[?(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL)\b[\]: ]/,
  fields: /^(?:time|ts|level)=|^\{[^\n]{0,200}"(?:level|severity)": ?["\d]/,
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

const LOG_EXTENSIONS = setOf("log out err output stdout stderr trace tap");
/** These say nothing about what a file holds. */
const PLAIN_EXTENSIONS = setOf(" txt text tmp jsonl ndjson");
const SETTINGS_EXTENSIONS = setOf("yaml yml toml ini cfg conf env properties tf tfvars");
const MARKUP_EXTENSIONS = setOf("xml html htm svg vue svelte csproj plist");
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

/** Code, settings, markup or prose: what people edit, and never JSON. */
export function isEditedType(path: string): boolean {
  const extension = extensionOf(path);
  return [CODE_EXTENSIONS, SETTINGS_EXTENSIONS, MARKUP_EXTENSIONS, PROSE_EXTENSIONS].some((set) =>
    set.has(extension),
  );
}

export function isJsonType(path: string): boolean {
  return /json|^(?:lock|ipynb|har|map|webmanifest|[a-z]*rc)$/.test(extensionOf(path));
}

/** By the files' names where they tell, and else by the text. */
export function isLog(paths: readonly string[], text: string): boolean {
  const isNamedLog = (path: string): boolean =>
    LOG_EXTENSIONS.has(extensionOf(path)) || path.startsWith("/var/log/");
  if (paths.every(isNamedLog)) return true;
  if (!paths.every((path) => isNamedLog(path) || PLAIN_EXTENSIONS.has(extensionOf(path))))
    return false;
  const patterns = Object.values(LOG_LINES);
  const isLogLine = (line: string): boolean => {
    const bare = line.slice(gutterLength(line)).trimStart();
    return patterns.some((pattern) => pattern.test(line) || pattern.test(bare));
  };
  return shareOf(text, isLogLine) >= LOG_SHARE;
}

/** Paths, one on each line. */
export function isListing(text: string): boolean {
  return (
    shareOf(text, (line) => /^(?:[A-Z]:)?[^\s:]+\r?$/.test(line) && /[./\\]/.test(line)) >=
    LISTING_SHARE
  );
}

/** Whether `text` could be the file at `path`, by its extension. Code is known by its look alone. */
export function looksLikeItsType(path: string, text: string): boolean {
  const extension = extensionOf(path);
  if (isJsonType(path)) return /^\s{0,9}[[{] ?\r?\n/.test(text);
  if (MARKUP_EXTENSIONS.has(extension)) return /^\s{0,9}</.test(text);
  if (PROSE_EXTENSIONS.has(extension)) return /^#{1,3} \S/m.test(text);
  const isSetting = (line: string): boolean =>
    /^(?:[#[-]|[\w./"-]{1,99} ?[:=](?:\s|$)|\w{1,99}=)/.test(line.trimStart());
  return SETTINGS_EXTENSIONS.has(extension) && shareOf(text, isSetting) >= LISTING_SHARE;
}

/** Among lines taken evenly from all over the text. */
function shareOf(text: string, test: (line: string) => boolean): number {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const stride = Math.ceil(lines.length / SAMPLED_LINES);
  const sample = lines.filter((_, index) => index % stride === 0);
  return sample.filter((line) => test(line.slice(0, SAMPLED_CHARS))).length / sample.length;
}
