import { checkValue } from "@headroom/core";
import { compressNestedStrings } from "@headroom/nested";
import type { CompressionResult } from "@headroom/types";
import { classifyBlock, jsonChars, splitUnclaimed, toLines } from "../classify.ts";
import { type Engine, type Line, line, settingIn } from "../engine.ts";
import { FILE, isQuoted, type Origin } from "../origin/origin.ts";
import {
  freeMarker,
  margins,
  mayHoldDocument,
  splitDocuments,
  startsAnyLine,
} from "./documents.ts";
import { ValueGraph, type ValueNode } from "./graph.ts";
import { Legend } from "./legend.ts";
import { readDocuments } from "./read.ts";
import { assignShapes } from "./shapes.ts";
import { DEFINITION_START, END_OF_DEFINITIONS, fenceFor, fitsInBlock, MARKERS } from "./syntax.ts";
import { ValueWriter } from "./write.ts";

/** Stands for a block's lines while its row is being written. No written value holds a NUL. */
const BLOCK_SLOT = "\0";
/** A shorter string keeps its escapes, and its row stays on one line. */
const MIN_BLOCK_CHARS = 160;

interface Job {
  readonly marker: string;
  readonly legend: Legend;
  readonly origin: Origin;
  nestedRemoved: number;
}

/** Rewrites every JSON document in a result, with one set of definitions for them all. */
export const json: Engine = {
  id: "json",
  reads: ["prose"],

  encode(lines, { depth, origin }) {
    if (lines.every((source) => source.json === undefined)) return undefined;
    const marker = freeMarker(lines);
    if (!marker) return undefined;
    const job = { marker, legend: new Legend(), nestedRemoved: 0, origin };
    const encoded = writeDocuments(lines, depth, job);
    return {
      lines: encoded,
      words: job.legend.words(marker),
      setting: marker === MARKERS[0] ? undefined : marker,
      nestedRemoved: job.nestedRemoved,
    };
  },

  decode(body, { version, words, setting = MARKERS[0] }) {
    return readDocuments(body.text(), version === 1 ? settingIn(words, /^(\S+)/) : setting);
  },
};

function writeDocuments(lines: readonly Line[], depth: number, job: Job): Line[] {
  const graph = new ValueGraph();
  const roots = lines.map((source) =>
    source.json === undefined ? undefined : graph.add(source.json, depth),
  );
  const blocks: Line[][] = [];
  const writer = new ValueWriter(job.legend, (node) => writeBlock(node, blocks, depth, job));
  for (const root of roots) if (root) root.holders++;
  assignShapes(graph);
  for (const root of roots) if (root) writer.count(root);

  const isBare = (index: number): boolean =>
    roots[index] !== undefined && margins(lines[index]!.text).join("") === "";
  const body: (Line | string)[] = [];
  for (let index = 0; index < lines.length; index++) {
    const root = roots[index];
    const start = index;
    while (isBare(index) && isBare(index + 1)) index++;
    if (index > start) {
      job.legend.use("lines");
      body.push(
        `${job.marker}lines${writer.writeList(roots.slice(start, index + 1) as ValueNode[])}`,
      );
    } else if (root) {
      const [before, after] = margins(lines[index]!.text);
      body.push(before + job.marker + writer.write(root) + after);
    } else body.push(lines[index]!);
  }

  const head = writer.definitions;
  if (head.length > 0 || DEFINITION_START.test(lines[0]!.text)) head.push(END_OF_DEFINITIONS);
  const hangsOn = checkValue(head.join("\n"));
  const written: Line[] = [];
  const append = (text: string, role: Line["role"]): void => {
    for (const row of text.split("\n")) {
      if (row[0] !== BLOCK_SLOT) written.push(line(row, "data", role, hangsOn));
      else for (const inner of blocks[Number(row.slice(1))]!) written.push(inner);
    }
  };
  for (const definition of head) append(definition, "definition");
  for (const part of body) {
    if (typeof part === "string") append(part, "content");
    else written.push(part);
  }
  return written;
}

/** A string with line breaks or many escapes goes between fences, where the text engines see it. */
function writeBlock(
  { kind, text }: ValueNode,
  blocks: Line[][],
  depth: number,
  job: Job,
): string | undefined {
  if (kind !== "file" && text.length < MIN_BLOCK_CHARS) return undefined;
  const nested = kind === "file" || isQuoted(job.origin) ? undefined : reenter(text, depth, job);
  const hasEscapes =
    text.includes("\n") || (text.includes('"') && /['\\]/.test(text) && text.length > 400);
  if (!nested && !((kind === "file" || hasEscapes) && fitsInBlock(text))) return undefined;
  job.legend.use(nested ? "nested" : "block");
  const lines = nested ?? classifyBlock(text, kind === "file" ? FILE : job.origin);
  const fence = fenceFor(nested ? joinLines(nested) : text);
  return `${nested ? "compact" : ""}${fence}\n${BLOCK_SLOT}${blocks.push(lines) - 1}\n${fence}`;
}

/** The lines of a long string that holds JSON, such as one tool's result inside another's. */
function reenter(text: string, depth: number, job: Job): Line[] | undefined {
  let lines: Line[] | undefined;
  const { removed } = compressNestedStrings(
    text,
    (inner, ctx): CompressionResult => {
      const pieces = mayHoldDocument(inner) && fitsInBlock(inner) ? splitDocuments(inner) : [];
      const source = jsonChars(pieces) * 4 > inner.length ? splitUnclaimed(toLines(pieces)) : [];
      if (source.some((piece) => piece.json !== undefined) && !startsAnyLine(source, job.marker)) {
        lines = writeDocuments(source, ctx.depth ?? depth + 1, job);
      }
      return { text: lines ? joinLines(lines) : inner, lossless: true, elisions: [] };
    },
    { depth },
  );
  if (depth === 0) job.nestedRemoved += removed;
  return removed > 0 ? lines : undefined;
}

function joinLines(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}
