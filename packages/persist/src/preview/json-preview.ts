import { compactJson, type JsonNode } from "@headroom/core";
import { childOf, type Located, unescaped } from "../json-paths.ts";
import { counted, safeCut } from "../text.ts";
import { describeField, fieldsOf, oddRecords } from "./record-fields.ts";
import { previewText } from "./text-preview.ts";

const HEADING = "Preview of the JSON, by path ($ is the whole; all else is left out):";
const SHAPE_SHARE = 0.5;
const SHORT_VALUE_CHARS = 160;
const STRING_START_CHARS = 80;
const MAX_LISTED_KEYS = 100;
const MIN_MAP_SIZE = 10;
const MAX_RECORDS = 4;
const MAX_RECORDS_TRIED = 30;
/** Text this many times longer than the room will not fit once its whitespace is gone, either. */
const MAX_WHITESPACE_FACTOR = 10;

/** The shape, the counts and a few whole records, in at most `budget` characters. */
export function previewJson(root: JsonNode, budget: number): string {
  const page = new Page(budget);
  if (!page.add(HEADING)) return "";
  outline({ path: "$", node: root }, page);
  return page.rows.join("\n");
}

class Page {
  readonly rows: string[] = [];
  room: number;

  constructor(budget: number) {
    this.room = budget;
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
      if (node !== bulk.node && page.add(row(child), reserve)) described.push(child);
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

/** An object whose keys are field names, unlike a map, whose many values are all records. */
function isStructure({ kind, children }: JsonNode): boolean {
  if (kind !== "object") return false;
  return children.length < MIN_MAP_SIZE || children.some((child) => child.kind !== "object");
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
  const text = unescaped(node);
  if (text === undefined || text.length < page.room) return;
  page.add(previewText(text, page.room - 1, `Inside ${path}`));
}

function showRecords(list: Located, page: Page): void {
  const { children } = list.node;
  const odd = oddRecords(fieldsOf(children), children.length).slice(0, MAX_RECORDS - 2);
  const telling = [...children.slice(0, 1), ...odd, ...children.slice(-1)];

  let shown = 0;
  for (const node of new Set([...telling, ...children.slice(0, MAX_RECORDS_TRIED)])) {
    if (shown === MAX_RECORDS || node.source.length > page.room * MAX_WHITESPACE_FACTOR) continue;
    if (page.add(`${childOf(list, node).path}: ${compactJson(node)}`)) shown++;
  }

  // A record too large to show whole is outlined in turn.
  const largest = children.find((node) => node.source.length > list.node.source.length / 2);
  const opened = largest ?? (shown === 0 ? children[0] : undefined);
  if (opened && opened.source.length > page.room) outline(childOf(list, opened), page);
}
