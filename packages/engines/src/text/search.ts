import { estimateTokens } from "@headroom/core";
import { type Engine, type Line, line } from "../engine.ts";
import { isDiagnostic } from "../source-code.ts";

const HEADING = "[file ";
/** After a heading's path: how many of its first characters some lines lacked, and their numbers. */
const CUT = /; (\d{1,4}) cut at ([\d,]{1,9999})\]$/;
const MATCH = /^((?:[A-Za-z]:)?[^\s:]{1,300}):(\d{1,9}):/;
const LOOKS_LIKE_PATH = /[/\\]|\.[A-Za-z]\w{0,20}$/;
const NUMBERED = /^(\d+)([:-])/;
const HEADING_TOKENS = 3;
const MAX_CUT_LINES = 200;
const MIN_SAVING = 30;

/** The hits in one file. Some tools print its path in full on some lines and relative on others. */
interface Group {
  readonly start: number;
  readonly spellings: string[];
  /** The spelling for each line number. */
  readonly byNumber: Map<string, string>;
}

/** States each file's path once, above its `grep -n` hits and their context lines. */
export const search: Engine = {
  id: "search",
  reads: ["prose", "quotable"],

  encode(lines, { origin }) {
    // In a file, such a path is content.
    const paths = origin.kind === "file" && !origin.ownsNumbers ? undefined : findPaths(lines);
    if (!paths) return undefined;
    if (lines.some(({ text }, at) => !paths[at] && isOwnNotation(text))) return undefined;

    const headings = new Map(
      groupHits(lines, paths).map((group) => [group.start, headingOf(group)]),
    );
    const grouped: Line[] = [];
    let pathTokens = 0;
    let saving = 0;
    lines.forEach((source, index) => {
      const path = paths[index];
      if (!path) {
        grouped.push(source);
        return;
      }
      const heading = headings.get(index);
      if (heading) {
        pathTokens = estimateTokens(path) + 1;
        saving -= estimateTokens(heading.slice(HEADING.length)) + HEADING_TOKENS;
        grouped.push(line(heading, "prose", "definition"));
      }
      saving += pathTokens;
      const hit = source.text.slice(path.length + 1);
      const isMessage = source.kind === "prose" && isDiagnostic(hit);
      grouped.push(
        isMessage ? line(hit, "prose", "member", path) : line(hit, "quotable", "content"),
      );
    });
    if (saving < MIN_SAVING) return undefined;
    const hasCuts = [...headings.values()].some((heading) => CUT.test(heading));
    const words = "each hit is in the [file] above it";
    return {
      lines: grouped,
      words: hasCuts ? `${words}; N cut: the path was shorter on those lines` : words,
    };
  },

  decode(body) {
    const hits: string[] = [];
    let path = "";
    let cut = 0;
    let cutAt = new Set<string>();
    for (const text of body.lines()) {
      if (text.startsWith(HEADING)) {
        const stated = CUT.exec(text);
        path = text.slice(HEADING.length, stated?.index ?? -1);
        cut = Number(stated?.[1] ?? 0);
        cutAt = new Set(stated?.[2]?.split(","));
        continue;
      }
      const [, number = "", separator] = NUMBERED.exec(text) ?? [];
      hits.push(separator ? path.slice(cutAt.has(number) ? cut : 0) + separator + text : text);
    }
    return hits;
  },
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

function groupHits(lines: readonly Line[], paths: readonly (string | undefined)[]): Group[] {
  const groups: Group[] = [];
  paths.forEach((path, start) => {
    if (!path) return;
    const number = NUMBERED.exec(lines[start]!.text.slice(path.length + 1))![1]!;
    const { spellings = [], byNumber = new Map<string, string>() } = groups.at(-1) ?? {};
    const isKnown = spellings.includes(path);
    const isSecond = spellings.length === 1 && isSameFile(spellings[0]!, path);
    const hasRoom = (isKnown && spellings.length === 1) || byNumber.size < MAX_CUT_LINES;
    if ((isKnown || isSecond) && hasRoom && (byNumber.get(number) ?? path) === path) {
      if (!isKnown) spellings.push(path);
      byNumber.set(number, path);
    } else groups.push({ start, spellings: [path], byNumber: new Map([[number, path]]) });
  });
  return groups;
}

function headingOf({ spellings, byNumber }: Group): string {
  const [long = "", short] = spellings.toSorted((left, right) => right.length - left.length);
  if (short === undefined) return `${HEADING}${long}]`;
  const numbers = [...byNumber].flatMap(([number, path]) => (path === short ? number : []));
  return `${HEADING}${long}; ${long.length - short.length} cut at ${numbers.join()}]`;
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
    const mayMatch = isOpen(source) && source.text.includes(":") && !isContext.has(index);
    const [, path, number] = (mayMatch && MATCH.exec(source.text)) || [];
    if (!path || !LOOKS_LIKE_PATH.test(path)) continue;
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
        if (found < 0 || own < 0 || /\s/.test(spelled) || !isSameFile(spelled, path)) break;
        paths[at] = spelled;
        isContext.add(at);
      }
    }
  }
  return paths;
}
