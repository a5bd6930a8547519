import { estimateTokens } from "@headroom/core";
import { type Engine, type Line, line } from "../engine.ts";
import { isDiagnostic } from "../source-code.ts";

const HEADING = "[file ";
const MATCH = /^((?:[A-Za-z]:)?[^\s:]{1,300}):(\d{1,9}):/;
const LOOKS_LIKE_PATH = /[/\\]|\.[A-Za-z]\w{0,20}$/;
const NUMBERED = /^\d+([:-])/;
const HEADING_TOKENS = 3;
const MIN_SAVING = 30;

/** States each file's path once, above its `grep -n` hits and their context lines. */
export const search: Engine = {
  id: "search",
  reads: ["prose", "quotable"],

  encode(lines, { origin }) {
    // In a file, such a path is content.
    const paths = origin.kind === "file" && !origin.ownsNumbers ? undefined : findPaths(lines);
    if (!paths) return undefined;
    if (lines.some(({ text }, at) => !paths[at] && isOwnNotation(text))) return undefined;

    const grouped: Line[] = [];
    let current: string | undefined;
    let pathTokens = 0;
    let saving = 0;
    lines.forEach((source, index) => {
      const path = paths[index];
      // Some tools spell a match's path one way and its context's another: the match stays whole.
      const interrupts = path !== current && current !== undefined && paths[index + 1] === current;
      if (!path || (interrupts && !isOwnNotation(source.text))) {
        grouped.push(path ? line(source.text, "quotable", "member") : source);
        return;
      }
      if (path !== current) {
        current = path;
        pathTokens = estimateTokens(path) + 1;
        saving -= pathTokens + HEADING_TOKENS;
        grouped.push(line(`${HEADING}${path}]`, "prose", "definition"));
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

  decode(body) {
    const hits: string[] = [];
    let path = "";
    for (const text of body.lines()) {
      if (text.startsWith(HEADING)) {
        path = text.slice(HEADING.length, -1);
        continue;
      }
      const separator = NUMBERED.exec(text)?.[1];
      hits.push(separator ? path + separator + text : text);
    }
    return hits;
  },
};

function isOwnNotation(text: string): boolean {
  return NUMBERED.test(text) || text.startsWith(HEADING);
}

/**
 * The path that opens each hit. A hyphen also occurs inside paths, so a context line is known only
 * by counting up or down from a match.
 */
function findPaths(lines: readonly Line[]): (string | undefined)[] | undefined {
  let paths: (string | undefined)[] | undefined;
  const isContext = new Set<number>();
  const isOpen = (source: Line | undefined): source is Line =>
    source?.role === "content" &&
    (source.kind === "prose" || source.kind === "quotable") &&
    !source.hangsOn;

  for (let index = 0; index < lines.length; index++) {
    const source = lines[index];
    const match =
      isOpen(source) && source.text.includes(":") && !isContext.has(index)
        ? MATCH.exec(source.text)
        : null;
    if (!match || !LOOKS_LIKE_PATH.test(match[1]!)) continue;
    const path = match[1]!;
    paths ??= new Array(lines.length).fill(undefined);
    paths[index] = path;
    for (const direction of [-1, 1]) {
      for (let at = index + direction; !isContext.has(at); at += direction) {
        const neighbour = lines[at];
        if (!isOpen(neighbour)) break;
        const found = neighbour.text.indexOf(`${path}-${Number(match[2]) + at - index}-`);
        if (found < 0 || /\s/.test(neighbour.text.slice(0, found))) break;
        paths[at] = neighbour.text.slice(0, found + path.length);
        isContext.add(at);
      }
    }
  }
  return paths;
}
