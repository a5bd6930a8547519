// JSON may hold a megabyte on one line, which line numbers could not reach into. So its lines are
// counted as a reader would see them: minified JSON has one for each record, and a long string has
// its own. Only the counting changes. The text stays as it is, so pages still join to the whole.

import type { JsonNode } from "@headroom/core";
import { parseJsonTree, valuesAround } from "./json-paths.ts";
import { type Excerpt, Lines, lineStarts, type Span } from "./lines.ts";

/** A string or a minified list that is longer than this is counted as several lines. */
const LONG_VALUE_CHARS = 2000;
/** Numbers and short strings of a minified list share a line up to this length. */
const SHARED_LINE_CHARS = 200;
/** A string with more line breaks than this keeps the rest on its last line. */
const MAX_ADDED_LINES = 2_000_000;
const ESCAPES = /(?:\\u[\da-fA-F]{4}){1,1000}|\\./g;
const HIGH_SURROGATE_ESCAPE = /^\\ud[89ab]/i;
const UNICODE_ESCAPE_CHARS = 6;

/** The lines of a result, as previews, searches and `offset` all count them. */
export function linesOf(content: string): Lines {
  const root = parseJsonTree(content);
  return root ? new JsonLines(content, root) : new Lines(content);
}

export function isLongString({ kind, start, end }: JsonNode): boolean {
  return kind === "string" && end - start > LONG_VALUE_CHARS;
}

export class JsonLines extends Lines {
  readonly root: JsonNode;
  /** 1 for each line that lies inside a long string. */
  readonly #isInString: Uint8Array;
  #lastRun: Span = { start: 0, end: 0 };

  constructor(text: string, root: JsonNode) {
    const { starts, strings } = addedLines(text, root);
    const written = lineStarts(text);
    const all = new Uint32Array(written.length + starts.length);
    all.set(written);
    all.set(starts, written.length);
    super(text, starts.length > 0 ? all.sort() : written);
    this.root = root;
    this.#isInString = new Uint8Array(this.count + 1);
    for (const string of strings) {
      const { first, last } = this.linesInside(string);
      this.#isInString.fill(1, first, last + 1);
    }
  }

  linesInside({ start, end }: JsonNode): { first: number; last: number } {
    return { first: this.lineAt(start + 1), last: this.lineAt(end - 2) };
  }

  *linesInStrings(): Iterable<number> {
    for (let line = 1; line <= this.count; line++) if (this.isInString(line)) yield line;
  }

  override isInString(line: number): boolean {
    return this.#isInString[line] === 1;
  }

  override endOf(line: number): number {
    if (!this.isInString(line)) return super.endOf(line);
    let end = this.startOf(line + 1);
    for (const letter of "nr") {
      if (this.text[end - 1] !== letter || !this.#startsEscape(end - 2)) break;
      end -= 2;
    }
    return end;
  }

  /**
   * Moves a cut back, so that it splits neither an escape nor the two escapes of a surrogate pair.
   */
  override cutAt(position: number): number {
    let cut = super.cutAt(position);
    for (let back = 1; back < UNICODE_ESCAPE_CHARS; back++) {
      const reaches = back === 1 || this.text[position - back + 1] === "u";
      if (reaches && this.#startsEscape(position - back)) cut = position - back;
    }
    const before = cut - UNICODE_ESCAPE_CHARS;
    const splitsPair =
      HIGH_SURROGATE_ESCAPE.test(this.text.slice(before, cut)) && this.#startsEscape(before);
    return splitsPair ? before : cut;
  }

  /**
   * Shows a long string without its escapes. Elsewhere only `\u` escapes are decoded, so that JSON
   * stays JSON.
   */
  override shown(excerpt: Excerpt): string {
    const isInString = this.isInString(excerpt.line);
    return super.shown(excerpt).replace(ESCAPES, (escapes) => {
      if (!isInString && escapes[1] !== "u") return escapes;
      const plain: string = JSON.parse(`"${escapes}"`);
      if (!plain.isWellFormed()) return escapes;
      return isInString ? plain : JSON.stringify(plain).slice(1, -1);
    });
  }

  /** The innermost item of a list that fits in `maxChars`, or else the outermost object that does. */
  override recordAt(position: number, maxChars: number): Span | undefined {
    const fitting = valuesAround(this.root, position)
      .slice(1)
      .map(({ node }) => node)
      .filter((node) => node.children.length > 0 && node.end - node.start <= maxChars);
    const objects = fitting.filter(({ kind }) => kind === "object");
    const isItem = ({ key }: JsonNode): boolean => typeof key === "number";
    return objects.findLast(isItem) ?? objects[0] ?? fitting.findLast(isItem);
  }

  #startsEscape(position: number): boolean {
    // The last run of backslashes is remembered, or many cuts in a long run would each read all of it.
    const known = this.#lastRun;
    let start = position + 1;
    while (this.text[start - 1] === "\\") {
      start = start > known.start && start <= known.end ? known.start : start - 1;
    }
    if (start <= position && (start !== known.start || position >= known.end)) {
      this.#lastRun = { start, end: position + 1 };
    }
    return (position + 1 - start) % 2 === 1;
  }
}

/** The line starts to add to the text's own, and the long strings that were split into lines. */
function addedLines(text: string, root: JsonNode): { starts: number[]; strings: JsonNode[] } {
  const starts: number[] = [];
  const strings: JsonNode[] = [];

  const splitString = (node: JsonNode): void => {
    strings.push(node);
    starts.push(node.start + 1);
    for (const { 0: pair, index } of node.source.matchAll(/\\./g)) {
      if (starts.length >= MAX_ADDED_LINES) break;
      const next = node.start + index + pair.length;
      if (pair === "\\n" && next < node.end - 1) starts.push(next);
    }
    starts.push(node.end - 1);
  };

  const visit = (node: JsonNode, isInMinified: boolean): void => {
    if (node.end - node.start <= LONG_VALUE_CHARS) return;
    if (node.kind === "string") splitString(node);
    const isMinified = isInMinified || !text.slice(node.start, node.end).includes("\n");
    let previous: JsonNode | undefined;
    for (const child of node.children) {
      if (isMinified && previous) {
        const isFull = child.end - Math.max(node.start, starts.at(-1) ?? 0) > SHARED_LINE_CHARS;
        const isRecord = child.children.length > 0 || previous.children.length > 0;
        if (isFull || isRecord) starts.push(child.memberStart);
      }
      visit(child, isMinified);
      previous = child;
    }
  };

  visit(root, false);
  return { starts, strings };
}
