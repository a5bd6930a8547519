import { estimateTokens } from "@headroom/core";
import { type Engine, type Line, line } from "../engine.ts";
import { pathsUnderCutHeading } from "../retired.ts";
import { headingsIn } from "../shorthand.ts";
import { isDiagnostic, isOnePath } from "../source-code.ts";

const HEADING = "[file ";
const MATCH = /^((?:[A-Za-z]:)?[^\s:][^\t:]{0,299}):(\d{1,9}):/;
const LOOKS_LIKE_PATH = /[/\\]|\.[A-Za-z]\w{0,20}$/;
/** What only looks like `path:12:`, as the colons are those of a time, or of a host and its port. */
const NO_HIT =
  /^[^:]*(?:(?<![\d.])\d\d:[0-5]\d:[0-5]\d|\/\d{4}:\d\d:\d\d:|\d\.\d+\.\d+\.\d+:)|^[^/\\:]*\.(?:com|net|org|io|dev|local|internal|svc|cloud|lan):/;
const NUMBERED = /^(\d+)([:-])/;
const HEADING_TOKENS = 3;
const MIN_SAVING = 30;

/** States each file's path once, above its `grep -n` hits and their context lines. */
export const search: Engine = {
  id: "search",
  reads: ["prose", "quotable"],

  encode(lines, { origin }) {
    // In a file, such a path is content.
    const paths =
      origin.kind === "file" && !origin.ownsNumbers
        ? undefined
        : findPaths(lines, origin.kind === "hits");
    if (!paths) return undefined;
    if (lines.some(({ text }, at) => !paths[at] && isOwnNotation(text))) return undefined;

    const grouped: Line[] = [];
    let headed: string | undefined;
    let pathTokens = 0;
    let saving = 0;
    lines.forEach((source, index) => {
      const path = paths[index];
      if (
        !path ||
        (path !== headed && isShortSpelling(paths, index, headed) && !isOwnNotation(source.text))
      ) {
        grouped.push(path ? line(source.text, "quotable", "content") : source);
        return;
      }
      if (path !== headed) {
        headed = path;
        pathTokens = estimateTokens(path) + 1;
        saving -= pathTokens + HEADING_TOKENS;
        grouped.push(line(`${HEADING}${path}]`, "fixed", "definition"));
      }
      saving += pathTokens;
      const hit = source.text.slice(path.length + 1);
      const isMessage = source.kind === "prose" && isDiagnostic(hit);
      grouped.push(
        isMessage ? line(hit, "prose", "member", path) : line(hit, "quotable", "content"),
      );
    });
    if (saving < MIN_SAVING) return undefined;
    return { lines: grouped, words: "each hit is in the [file] above it" };
  },

  decode(body, { version }) {
    const hits: string[] = [];
    let pathOf = (_lineNumber: string): string => "";
    for (const text of body.lines()) {
      if (text.startsWith(HEADING)) {
        const path = text.slice(HEADING.length, -1);
        pathOf = version < 3 ? pathsUnderCutHeading(path) : () => path;
        continue;
      }
      const [, number = "", separator] = NUMBERED.exec(text) ?? [];
      hits.push(separator ? pathOf(number) + separator + text : text);
    }
    return hits;
  },

  shorthandIn: (lines) => headingsIn(lines, /^\[file /, "names the file of the lines below it"),
};

function isOwnNotation(text: string): boolean {
  return NUMBERED.test(text) || text.startsWith(HEADING);
}

function isSameFile(left: string, right: string): boolean {
  const [short, long] = left.length < right.length ? [left, right] : [right, left];
  return (
    long === short ||
    (long.endsWith(short) && /^(?:\/|[A-Za-z]:\\).*[/\\]$/.test(long.slice(0, -short.length)))
  );
}

/**
 * Some tools print a path in full before context lines, and relative before matches. The matches
 * then keep their path, so that the file needs only one heading.
 */
function isShortSpelling(
  paths: readonly (string | undefined)[],
  index: number,
  headed = "",
): boolean {
  const path = paths[index]!;
  const isLongSpelling = (other = ""): boolean =>
    other.length > path.length && isSameFile(path, other);
  return isLongSpelling(headed) || isLongSpelling(paths[index + 1]);
}

/**
 * The path that opens each hit. A hyphen also occurs inside paths, so a context line is known only
 * by counting up or down from a match.
 */
function findPaths(lines: readonly Line[], isSearch: boolean): (string | undefined)[] | undefined {
  let paths: (string | undefined)[] | undefined;
  const isContext = new Set<number>();
  const isOpen = (source: Line | undefined): source is Line =>
    source?.role === "content" &&
    (source.kind === "prose" || source.kind === "quotable") &&
    !source.hangsOn;

  for (let index = 0; index < lines.length; index++) {
    const source = lines[index];
    const mayMatch = isOpen(source) && source.text.includes(":") && !isContext.has(index);
    const [, path, number] = (mayMatch && MATCH.exec(source.text)) || [];
    if (!path || !LOOKS_LIKE_PATH.test(path) || !isOnePath(path, isSearch)) continue;
    if (NO_HIT.test(source!.text)) continue;
    paths ??= lines.map(() => undefined);
    paths[index] = path;
    const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
    for (const direction of [-1, 1]) {
      for (let at = index + direction; !isContext.has(at); at += direction) {
        const neighbour = lines[at];
        if (!isOpen(neighbour)) break;
        const own = Number(number) + at - index;
        const found = neighbour.text.indexOf(`${name}-${own}-`);
        const spelled = neighbour.text.slice(0, found + name.length);
        if (found < 0 || own < 0 || !isSameFile(spelled, path)) break;
        paths[at] = spelled;
        isContext.add(at);
      }
    }
  }
  return paths;
}
