import { estimateTokens } from "@headroom/core";
import { type Engine, type Line, line } from "../engine.ts";
import { pathsUnderCutHeading } from "../retired.ts";
import { headingsIn } from "../shorthand.ts";
import { isDiagnostic, isOnePath } from "../source-code.ts";

const HEADING = "[file ";
const MATCH = /^((?:[A-Za-z]:)?[^\s:](?:[^\s:]| ){0,299}):(\d{1,9}):/;
const LOOKS_LIKE_PATH = /[/\\]|\.[A-Za-z]\w{0,20}$/;
/** What only looks like `path:12:`, as the colons are those of a time, or of a host and its port. */
const NO_HIT =
  /^[^:]*(?:(?<![\d.])\d\d:[0-5]\d:[0-5]\d|\/\d{4}:\d\d:\d\d:|\d\.\d+\.\d+\.\d+:)|^[^/\\:]*\.(?:com|net|org|io|dev|local|internal|svc|cloud|lan):/;
const ABSOLUTE = /^(?:\/|[A-Za-z]:\\)/;
const FITS_IN_HEADER = /^[\p{L}\w ./\\:~@-]+$/u;
const NUMBERED = /^(\d+)([:-])/;
const HEADING_TOKENS = 3;
const MIN_SAVING = 30;

/** For each line, the path that opens it, if it is a hit. */
type Paths = readonly (string | undefined)[];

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

    const root = rootOf(lines, paths);
    const headings = root ? fullPaths(paths) : paths;
    const grouped: Line[] = [];
    let headed: string | undefined;
    let pathTokens = 0;
    let saving = 0;
    lines.forEach((source, index) => {
      const path = headings[index];
      if (!path) {
        grouped.push(source);
        return;
      }
      if (path !== headed) {
        headed = path;
        pathTokens = estimateTokens(path) + 1;
        saving -= pathTokens + HEADING_TOKENS;
        grouped.push(line(`${HEADING}${path}]`, "fixed", "definition"));
      }
      saving += pathTokens;
      const hit = source.text.slice(paths[index]!.length + 1);
      const isMessage = source.kind === "prose" && isDiagnostic(hit);
      grouped.push(
        isMessage ? line(hit, "prose", "member", path) : line(hit, "quotable", "content"),
      );
    });
    if (saving < MIN_SAVING) return undefined;
    const words = "each hit is in the [file] above it";
    if (!root) return { lines: grouped, words };
    return {
      lines: grouped,
      words: `${words}; on hits with a colon, the tool left out the leading ${root}`,
      setting: `${root.length}`,
    };
  },

  decode(body, { version, setting }) {
    const hits: string[] = [];
    let pathOf = (_lineNumber: string): string => "";
    for (const text of body.lines()) {
      if (text.startsWith(HEADING)) {
        const path = text.slice(HEADING.length, -1);
        pathOf = version < 3 ? pathsUnderCutHeading(path) : () => path;
        continue;
      }
      const [, number = "", separator] = NUMBERED.exec(text) ?? [];
      hits.push(
        separator
          ? spellingFor(text, pathOf(number), Number(setting ?? 0)) + separator + text
          : text,
      );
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
 * Claude Code's search makes a path relative on each line that holds a colon, and leaves it whole on
 * the others. Both name one file, so they share a heading, and the setting has the root's length.
 */
function spellingFor(hit: string, path: string, rootLength: number): string {
  return hit.includes(":") && ABSOLUTE.test(path) ? path.slice(rootLength) : path;
}

/** What the short spellings lack, if `spellingFor` gives every hit its path back with that. */
function rootOf(lines: readonly Line[], paths: Paths): string | undefined {
  const full = fullPaths(paths);
  const short = paths.findIndex((path, at) => path !== full[at]);
  const root = full[short]?.slice(0, -paths[short]!.length);
  if (root === undefined || !FITS_IN_HEADER.test(root)) return undefined;
  const isRestored = (path: string | undefined, at: number): boolean =>
    !path ||
    (spellingFor(lines[at]!.text.slice(path.length + 1), full[at]!, root.length) === path &&
      (path === full[at] || root + path === full[at]));
  return paths.every(isRestored) ? root : undefined;
}

/** For each hit, the longest spelling of its path among the neighbouring hits in that file. */
function fullPaths(paths: Paths): Paths {
  const full = [...paths];
  const indexes = [...paths.keys()].filter((at) => paths[at]);
  for (const order of [indexes, indexes.toReversed()]) {
    let longest = "";
    for (const at of order) {
      const path = full[at]!;
      if (path.length >= longest.length || !isSameFile(path, longest)) longest = path;
      full[at] = longest;
    }
  }
  return full;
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
