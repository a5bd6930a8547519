// A result that only adds to the last one of the same call, as a polled log does. Hosts put a status
// before or after the log, or a JSON envelope around it, and that part may change each time.
import { hostBlockLines, type JsonNode, readJson } from "@headroom/core";
import type { AdditionShape } from "./notation.ts";

/** The most lines that a host puts before a tool's own, and after them. */
const MAX_HEAD_LINES = 6;
const MAX_TAIL_LINES = 12;
const PLAIN_KEY = /^[\w-]{1,60}$/;
const MAX_DEPTH = 4;

/** How a result goes on from an earlier one. */
export interface Addition {
  readonly shape: AdditionShape;
  /** The lines of the earlier result that are not sent again. */
  readonly kept: readonly string[];
  /** The lines that take the place of the earlier result's first ones. */
  readonly head: readonly string[];
  /** What follows the reference. Each line comes after a line break. */
  readonly added: string;
  /** The result is longer than the earlier one, and does not merely have a new status line. */
  readonly hasGrown: boolean;
}

/**
 * What `output` adds to `earlier`, or `undefined` if it differs in other ways too. A file is
 * compared only by whole lines, never inside its JSON.
 */
export function findAddition(
  earlier: string,
  output: string,
  isFile: boolean,
): Addition | undefined {
  return addedLines(earlier, output) ?? (isFile ? undefined : addedInJson(earlier, output));
}

/** The inverse of `findAddition`. Gives nothing if `earlier` is not the text that it was given. */
export function applyAddition(
  earlier: string,
  { shape, head, added }: Pick<Addition, "shape" | "head" | "added">,
): string | undefined {
  if (shape.path) return joinedInJson(earlier, added.slice(1), shape.path);
  const lines = linesOf(earlier);
  return [...head, ...lines.slice(shape.head, lines.length - shape.tail)].join("\n") + added;
}

/** The tool's own text: the long string of a JSON envelope, or else the whole output. */
export function textInside(output: string): string {
  const { string } = largestValues(output).at(-1) ?? {};
  return string?.includes("\n") && string.length * 2 > output.length ? string : output;
}

function linesOf(output: string): string[] {
  return (output.endsWith("\n") ? output.slice(0, -1) : output).split("\n");
}

function addedLines(earlier: string, output: string): Addition | undefined {
  const [old, now] = [linesOf(earlier), output.split("\n")];
  const ofHost = new Set(hostBlockLines(old));
  const mustBeSent = (line: string, at: number): boolean => line !== now[at] || ofHost.has(at);
  const head = old.slice(0, MAX_HEAD_LINES).findLastIndex(mustBeSent) + 1;
  const firstOfTail = old.findIndex((line, at) => at >= head && mustBeSent(line, at));
  const end = firstOfTail < 0 ? old.length : firstOfTail;
  const tail = old.length - end;
  if (tail > MAX_TAIL_LINES || end - head <= head + tail) return undefined;
  if ([...old.slice(0, head), ...old.slice(end)].some(mayBePartOfJson)) return undefined;
  return {
    shape: { head, tail },
    kept: old.slice(head, end),
    head: now.slice(0, head),
    added: ["", ...now.slice(end)].join("\n"),
    hasGrown: linesOf(output).length > old.length,
  };
}

/** JSON may be restored on fewer lines than it had, so a count of lines must not include any of it. */
function mayBePartOfJson(line: string): boolean {
  return /[[\]{}]/.test(line.replace(/\[[^[\]{}"]{0,500}\]/g, ""));
}

/** The root of a JSON text, its largest member, the largest member of that, and so on. */
function largestValues(text: string): JsonNode[] {
  const values: JsonNode[] = [];
  let value = readJson(text).root;
  while (value && values.length <= MAX_DEPTH) {
    values.push(value);
    value = value.children.reduce<JsonNode | undefined>(
      (largest, child) =>
        largest && largest.source.length >= child.source.length ? largest : child,
      undefined,
    );
  }
  return values;
}

function valueAt(root: JsonNode | undefined, path: readonly string[]): JsonNode | undefined {
  return path.reduce((value, name) => value?.children.find(({ key }) => `${key}` === name), root);
}

/**
 * The source of a JSON string or list without its closing quote or bracket: `[1,2]` gives `[1,2`.
 */
function leftOpen({ kind, source, start, children }: JsonNode): string | undefined {
  if (kind === "string") return source.slice(0, -1);
  const last = children.at(-1);
  return kind === "array" && last ? source.slice(0, last.end - start) : undefined;
}

function addedInJson(earlier: string, output: string): Addition | undefined {
  const values = largestValues(earlier);
  const root = values.length > 0 ? readJson(output).root : undefined;
  for (const [depth, old] of values.entries()) {
    const path = values.slice(1, depth + 1).map(({ key }) => `${key}`);
    const [now, start] = [valueAt(root, path), leftOpen(old)];
    if (!path.every((name) => PLAIN_KEY.test(name))) return undefined;
    if (!now || !start || !now.source.startsWith(start)) continue;
    const rest = output.slice(now.start + start.length);
    // A string is cut only between two lines, and a list only between two items.
    const isCleanCut =
      old.kind === "string"
        ? old.string?.endsWith("\n") || /^(?:"|\\[rn])/.test(rest)
        : /^(?:,|\s*\])/.test(rest);
    if (!isCleanCut) return undefined;
    const news = old.kind === "string" ? rest : rest.replace(/^,/, "");
    return {
      shape: { head: 0, tail: 0, path },
      kept: old.string?.split("\n") ?? old.children.map(({ source }) => source),
      head: [],
      added: `\n${output.slice(0, now.start + 1)}${news}`,
      hasGrown: now.source.length > old.source.length,
    };
  }
  return undefined;
}

function joinedInJson(earlier: string, news: string, path: readonly string[]): string | undefined {
  const [old, now] = [earlier, news].map((text) => valueAt(readJson(text).root, path));
  const start = old && leftOpen(old);
  if (!start || !now) return undefined;
  const comma = now.children.length > 0 ? "," : "";
  return news.slice(0, now.start) + start + comma + news.slice(now.start + 1);
}
