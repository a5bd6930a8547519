import {
  checkValue,
  FILE,
  fitsInBlock,
  isQuoted,
  type JsonNode,
  jsonChars,
  margins,
  mayHoldDocument,
  type Origin,
  originOfText,
  splitDocuments,
  UNKNOWN,
} from "@headroom/core";
import { compressNestedStrings } from "@headroom/nested";
import { classifyBlock, splitUnclaimed, toLines } from "../classify.ts";
import { type Engine, type Line, line, settingIn } from "../engine.ts";
import { withNotices } from "../notices.ts";
import { namesIn } from "../shorthand.ts";
import { type Place, ValueGraph } from "./graph.ts";
import { isAscii, layoutOf, withoutEscapes } from "./layout.ts";
import { Legend } from "./legend.ts";
import { readDocuments } from "./read.ts";
import { assignShapes } from "./shapes.ts";
import {
  DEFINITION_START,
  END_OF_DEFINITIONS,
  fenceFor,
  freeMarker,
  holdsMarker,
  MARKERS,
} from "./syntax.ts";
import type { ValueNode } from "./values.ts";
import { ValueWriter } from "./write.ts";

/** Stands for a block's lines while its row is being written. No written value holds a NUL. */
const BLOCK_SLOT = "\0";
/** A shorter string keeps its escapes, and its row stays on one line. */
const MIN_BLOCK_CHARS = 160;

/** A name between two cells, and not in `pkg@123` or `@123abc`. */
const VALUE_NAME = /(?<![^\s,:=([{"'])@\d{3,}(?![^\s,)\]}"'])/g;
const SHAPE_OR_TABLE = /^[A-Z]{2,4}\((?=.{20})|\[\d{1,9} rows of [A-Z]{1,4}:$/;
/** So much of the notation shows that it was copied from a result. */
const QUOTED_CHARS = 24;

interface Job {
  readonly marker: string;
  readonly legend: Legend;
  readonly origin: Origin;
  readonly plain: boolean;
}

/** A string as lines between fences, and the word before the first fence. */
interface Block {
  readonly opener: string;
  readonly lines: Line[];
}

/** Rewrites every JSON document in a result, with one set of definitions for them all. */
export const json: Engine = {
  id: "json",
  reads: ["prose"],

  encode(source, { depth, origin, plain, meaningOf }) {
    const marker = source.some((unit) => unit.json) ? freeMarker(source) : undefined;
    if (!marker) return undefined;
    const job = { marker, legend: new Legend(meaningOf), origin, plain };
    const place = { depth, isExact: depth > 0, wrapsFile: isQuoted(origin) };
    const lines = writeDocuments(source, place, job);
    const setting = marker === MARKERS[0] ? undefined : marker;
    return { lines, words: job.legend.words(marker), setting };
  },

  decode(body, { version, words, setting = MARKERS[0] }) {
    const marker = version === 1 ? settingIn(words, /^(\S+)/) : setting;
    return readDocuments(body.text(), { marker: marker || MARKERS[0], version });
  },

  shorthandIn(lines, marker = MARKERS[0]) {
    const meaning = "is data in a compact form, and not JSON. Write it as JSON, with every key";
    const openings = lines.flatMap((text) => {
      const start = SHAPE_OR_TABLE.exec(text)?.index ?? text.indexOf(marker);
      return start < 0 ? [] : { text: text.slice(start, start + QUOTED_CHARS), meaning };
    });
    return [...namesIn(lines, VALUE_NAME, "stands for"), ...openings];
  },
};

function writeDocuments(source: readonly Line[], place: Place, job: Job): Line[] {
  const graph = new ValueGraph();
  const roots = source.map((unit) => unit.json?.roots.map((root) => graph.add(root, place)));
  const entered = enterStrings(graph.longStrings, place.depth, job);
  const blocks = new Map<string, Line[]>();
  const writer = new ValueWriter(job.legend, (node, isInRow) => {
    const block = entered.get(node) ?? rawBlock(node, isInRow, job);
    if (!block) return undefined;
    job.legend.use(block.opener ? "nested" : "block");
    if (isAscii(block.opener)) job.legend.use("ascii");
    const fence = fenceFor(block.opener ? joinLines(block.lines) : node.text);
    // A name is a hash of what is written, so the slot has to depend on the block's text.
    const key = BLOCK_SLOT + node.kind + checkValue(node.text);
    blocks.set(key, block.lines);
    return `${block.opener}${fence}\n${key}\n${fence}`;
  });
  const allRoots = roots.flatMap((own) => own ?? []);
  for (const root of allRoots) root.holders++;
  assignShapes(graph, job.plain);
  for (const root of allRoots) writer.count(root);

  const writeSeries = (kind: "lines" | "joined", values: readonly ValueNode[]): string => {
    if (values.length === 1) return job.marker + writer.write(values[0]!);
    job.legend.use(kind);
    return job.marker + kind + writer.writeList(values);
  };
  const fillsLine = (index: number): boolean =>
    roots[index]?.length === 1 && margins(source[index]!).join("") === "";
  const body: (Line | string)[] = [];
  for (let index = 0; index < source.length; index++) {
    const start = index;
    while (fillsLine(index) && fillsLine(index + 1)) index++;
    const [before, after] = margins(source[index]!);
    const values = roots.slice(start, index + 1).flatMap((own) => own ?? []);
    if (values.length === 0) body.push(source[index]!);
    else body.push(before + writeSeries(index > start ? "lines" : "joined", values) + after);
  }

  const head = writer.definitions;
  if (head.length > 0 || DEFINITION_START.test(source[0]!.text)) head.push(END_OF_DEFINITIONS);
  const hangsOn = checkValue(head.join("\n"));
  const lines: Line[] = [];
  const append = (text: string, role: Line["role"]): void => {
    for (const row of text.split("\n")) {
      if (row[0] !== BLOCK_SLOT)
        lines.push(line(row, "data", role, readsAlone(row) ? json.id : hangsOn));
      else for (const inner of blocks.get(row)!) lines.push(inner);
    }
  };
  for (const definition of head) append(definition, "definition");
  for (const part of body) {
    if (typeof part === "string") append(part, "content");
    else lines.push(part);
  }
  return lines;
}

/** A string with line breaks or many escapes goes between fences, where the text engines see it. */
function rawBlock({ kind, text }: ValueNode, isInRow: boolean, { origin }: Job): Block | undefined {
  const hasEscapes =
    text.includes("\n") || (text.length > 400 && text.includes('"') && /['\\]/.test(text));
  const isWorthIt = kind === "file" || (text.length >= MIN_BLOCK_CHARS && hasEscapes);
  if (!isWorthIt || !fitsInBlock(text)) return undefined;
  if (isQuoted(origin)) return { opener: "", lines: classifyBlock(text, origin) };
  // One page or description may be edited and sent back. One of many in a listing hardly is.
  const own = kind === "file" ? FILE : isInRow ? UNKNOWN : originOfText(text);
  return { opener: "", lines: classifyBlock(text, own === UNKNOWN ? origin : own) };
}

/** Rewrites the JSON in long strings, such as one tool's result inside another's. */
function enterStrings(
  strings: readonly ValueNode[],
  depth: number,
  job: Job,
): Map<ValueNode, Block> {
  const blocks = new Map<string, Block>();
  const { value } = compressNestedStrings(
    strings.map(({ text }) => text),
    (text, ctx) => {
      const block = compactBlock(text, ctx.depth!, job);
      const written = block ? block.opener + joinLines(block.lines) : text;
      if (block) blocks.set(written, block);
      return { text: written, lossless: true, elisions: [] };
    },
    { depth },
  );
  const entered = new Map<ValueNode, Block>();
  strings.forEach((node, index) => {
    const written = (value as string[])[index]!;
    if (written !== node.text) entered.set(node, blocks.get(written)!);
  });
  return entered;
}

function compactBlock(escaped: string, depth: number, job: Job): Block | undefined {
  if (!mayHoldDocument(escaped) || !fitsInBlock(escaped)) return undefined;
  const { text, word } = withoutEscapes(escaped);
  const pieces = splitDocuments(text);
  const roots = pieces.flatMap((piece) => piece.json?.roots ?? []);
  const sizeOf = ({ start, end }: JsonNode): number => end - start;
  const largest = roots.reduce(
    (best, root) => (sizeOf(root) > sizeOf(best!) ? root : best),
    roots[0],
  );
  const layout = largest && layoutOf(largest);
  if (layout === undefined) return undefined;

  // One layout serves the whole string, so a document in another stays text.
  const fitting = pieces.map((piece) => {
    const fits = piece.json?.roots.every((root) => root === largest || layoutOf(root) === layout);
    return fits ? piece : { text: piece.text, json: undefined };
  });
  const source = splitUnclaimed(withNotices(text, toLines(fitting), UNKNOWN));
  if (jsonChars(source) * 4 <= text.length || holdsMarker(source, job.marker)) return undefined;
  const lines = writeDocuments(source, { depth, isExact: true, wrapsFile: false }, job);
  return { opener: `compact${layout}${word}`, lines };
}

/** A member of an object that uses no definition means the same in any result. */
function readsAlone(row: string): boolean {
  return /^\w{1,99}:\{/.test(row) && !/@\d|[A-Z]\(|rows of/.test(row);
}

function joinLines(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}
