import { compactJson, failureIndex, type JsonNode } from "@headroom/core";
import { isLongString, type JsonLines } from "../json-lines.ts";
import { childOf, isStructure, type Located, valuesAround } from "../json-paths.ts";
import { counted, safeCut, shortened } from "../text.ts";
import { failureLineOf, notableValues } from "./notable-values.ts";
import { findProblems } from "./problems.ts";
import { describeField, fieldsOf } from "./record-fields.ts";
import { previewText } from "./text-preview.ts";

const HEADING = "Preview of the JSON, by path ($ is the whole; all else is left out):";
const SHAPE_SHARE = 0.5;
const SHORT_VALUE_CHARS = 160;
const STRING_START_CHARS = 80;
const MAX_LISTED_KEYS = 100;
const MAX_RECORDS = 3;
const MAX_NOTABLE_VALUES = 5;
const NOTABLE_SHARE = 0.45;
const FAILURE_LINE_CHARS = 200;
const MAX_RECORDS_TRIED = 30;
/** Text this many times longer than the room will not fit once its whitespace is gone, either. */
const MAX_WHITESPACE_FACTOR = 10;

/** Failed and odd records, then the shape, the counts and a few whole records, within `maxChars`. */
export function previewJson(lines: JsonLines, maxChars: number): string {
  const page = new Page(lines, maxChars);
  if (!page.add(HEADING)) return "";
  const reserve = page.room * (1 - NOTABLE_SHARE);
  showFailureInStrings(page, reserve);
  for (const value of notableValues([lines.root]).slice(0, MAX_NOTABLE_VALUES)) {
    showNotable(value, page, reserve);
  }
  outline({ path: "$", node: lines.root }, page);
  return page.rows.join("\n");
}

/** Shows the most telling failure among all long strings, since only the largest gets a preview. */
function showFailureInStrings(page: Page, reserve: number): void {
  const { lines } = page;
  const [problem] = findProblems(lines, lines.linesInStrings()).problems;
  if (problem?.rank !== 0) return;
  const { path } = valuesAround(lines.root, problem.position).at(-1)!;
  const width = Math.floor(Math.min(FAILURE_LINE_CHARS, page.room / 4));
  const row = lines.render(lines.excerpt(problem.line, width, problem.position));
  page.add(`Inside ${path}, this line looks like a failure:\n${row}`, reserve);
}

/** Shows a notable value: with its whole record if that fits, or else alone. */
function showNotable(value: JsonNode, page: Page, reserve: number): void {
  const around = valuesAround(page.lines.root, value.start);
  if (around.some(({ node }) => page.shown.has(node))) return;
  const { path } = around.at(-1)!;
  const item = around.findLast(({ node }, depth) => depth > 0 && isItem(node));
  for (const record of [item, around.at(-2), around.at(-1)]) {
    if (record && page.addWhole(record, reserve)) return;
  }
  const line = isLongString(value) ? undefined : failureLineOf(value);
  if (line === undefined) {
    page.add(`${path}: ${describe(value, FAILURE_LINE_CHARS)}`, reserve);
    return;
  }
  const from = safeCut(line, Math.max(0, failureIndex(line) - STRING_START_CHARS));
  const width = Math.min(FAILURE_LINE_CHARS, page.room / 4);
  page.add(`${path} holds: ${shortened(line.slice(from), width)}`, reserve);
}

function isItem({ kind, key }: JsonNode): boolean {
  return kind === "object" && typeof key === "number";
}

class Page {
  readonly lines: JsonLines;
  readonly rows: string[] = [];
  /** The values that are shown whole. */
  readonly shown = new Set<JsonNode>();
  room: number;

  constructor(lines: JsonLines, maxChars: number) {
    this.lines = lines;
    this.room = maxChars;
  }

  addWhole({ path, node }: Located, reserve = 0): boolean {
    if (this.shown.has(node)) return true;
    if (node.source.length > this.room * MAX_WHITESPACE_FACTOR) return false;
    const fits = this.add(`${path}: ${compactJson(node)}`, reserve);
    if (fits) this.shown.add(node);
    return fits;
  }

  /** Adds the row if that leaves `reserve` characters. */
  add(row: string, reserve = 0): boolean {
    if (row === "" || this.room - row.length - 1 < reserve) return false;
    this.rows.push(row);
    this.room -= row.length + 1;
    return true;
  }
}

/** Describes the shape level by level, then spends what is left on the largest parts. */
function outline(root: Located, page: Page): void {
  const reserve = page.room * (1 - SHAPE_SHARE);
  const row = ({ path, node }: Located): string => `${path}: ${describe(node, page.room / 3)}`;
  if (!page.add(row(root))) return;
  // The bulk comes first, so that small fields cannot crowd it out.
  const bulk = bulkOf(root);
  const described = bulk === root || !page.add(row(bulk)) ? [root] : [root, bulk];

  const contents: Located[] = [];
  for (const item of described) {
    if (item.node.source.length <= SHORT_VALUE_CHARS) continue;
    if (!isStructure(item.node)) {
      contents.push(item);
      continue;
    }
    for (const node of item.node.children.slice(0, MAX_LISTED_KEYS)) {
      const child = childOf(item, node);
      const isNew = node !== bulk.node && !page.shown.has(node);
      if (isNew && page.add(row(child), reserve)) described.push(child);
    }
  }

  for (const item of contents.sort((a, b) => b.node.source.length - a.node.source.length)) {
    if (item.node.kind === "string") showString(item, page);
    else showRecords(item, page);
  }
}

/** The list or string that makes up most of `item`, or `item` itself if there is none. */
function bulkOf(item: Located): Located {
  let at = item;
  while (isStructure(at.node)) {
    const half = item.node.source.length / 2;
    const child = at.node.children.find((node) => node.source.length > half);
    if (!child) return item;
    at = childOf(at, child);
  }
  return at;
}

function describe(node: JsonNode, width: number): string {
  const { kind, source, children } = node;
  if (source.length <= SHORT_VALUE_CHARS) return compactJson(node);
  if (kind === "number") return `number of ${counted(source.length, "character")}`;
  if (kind === "string") {
    const text = node.string as string;
    const start = JSON.stringify(text.slice(0, safeCut(text, STRING_START_CHARS)));
    return `string of ${counted(text.length, "character")}, starting ${start}`;
  }

  const size = `${kind} of ${counted(children.length, kind === "array" ? "item" : "key")}`;
  const fields = isStructure(node) ? [] : fieldsOf(children);
  const listed: string[] = [];
  let room = width;
  for (const field of fields) {
    const words = describeField(field, children.length);
    room -= words.length + 2;
    if (room < 0) break;
    listed.push(words);
  }
  if (listed.length === 0) return size;
  if (listed.length < fields.length) listed.push(`and ${fields.length - listed.length} more`);
  return `${size}, with the fields ${listed.join(", ")}`;
}

function showString({ path, node }: Located, page: Page): void {
  if (!isLongString(node)) return;
  const section = { title: `Inside ${path}`, ...page.lines.linesInside(node) };
  page.add(previewText(page.lines, page.room - 1, section));
}

function showRecords(list: Located, page: Page): void {
  const { children } = list.node;
  const ends = [...children.slice(0, 1), ...children.slice(-1)];

  let shown = 0;
  for (const node of new Set([...ends, ...children.slice(0, MAX_RECORDS_TRIED)])) {
    if (shown < MAX_RECORDS && page.addWhole(childOf(list, node))) shown++;
  }

  // A record too large to show whole is outlined in turn.
  const largest = children.find((node) => node.source.length > list.node.source.length / 2);
  const opened = largest ?? (shown === 0 ? children[0] : undefined);
  if (opened && opened.source.length > page.room) outline(childOf(list, opened), page);
}
