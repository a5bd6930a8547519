import type { FrameNote } from "@headroom/types";
import { Body } from "./body.ts";
import { corrupt, type Engine, type Line, type LineKind } from "./engine.ts";
import { json } from "./json/engine.ts";
import { columns } from "./text/columns.ts";
import { crlf } from "./text/crlf.ts";
import { csv } from "./text/csv.ts";
import { escapes } from "./text/escapes.ts";
import { gutter } from "./text/gutter.ts";
import { names } from "./text/names.ts";
import { repeats } from "./text/repeats.ts";
import { search } from "./text/search.ts";
import { templates } from "./text/templates.ts";
import { tree } from "./text/tree.ts";

/** Each engine works on what the ones before it left. */
const ENGINES: readonly Engine[] = [
  crlf,
  json,
  escapes,
  gutter,
  search,
  csv,
  columns,
  repeats,
  tree,
  templates,
  names,
];

export interface Routed {
  readonly lines: Line[];
  readonly notes: FrameNote[];
  readonly nestedRemoved: number;
  readonly paysForSure: boolean;
}

export function encodeLines(source: Line[], depth: number): Routed {
  let lines = source;
  let nestedRemoved = 0;
  let paysForSure = true;
  let kinds = kindsIn(lines);
  const notes: FrameNote[] = [];
  for (const engine of ENGINES) {
    const encoded =
      engine.reads.some((kind) => kinds.includes(kind)) && engine.encode(lines, depth);
    if (!encoded) continue;
    lines = encoded.lines;
    kinds = kindsIn(lines);
    paysForSure &&= encoded.paysForSure === true;
    nestedRemoved += encoded.nestedRemoved ?? 0;
    notes.push({ id: engine.id, words: encoded.words });
  }
  return { lines, notes, nestedRemoved, paysForSure };
}

function kindsIn(lines: readonly Line[]): LineKind[] {
  const kinds: LineKind[] = [];
  let last: LineKind | undefined;
  for (const { kind } of lines) {
    if (kind !== last && !kinds.includes(kind)) kinds.push(kind);
    last = kind;
  }
  return kinds;
}

export function isEngineNote(note: FrameNote): boolean {
  return ENGINES.some((engine) => engine.id === note.id);
}

/** Undoes the engines in the frame's own order, so a release is free to reorder `ENGINES`. */
export function decodeBody(body: string, notes: readonly FrameNote[]): string {
  let decoded = new Body(body);
  for (const { id, words } of notes.toReversed()) {
    const engine = ENGINES.find((candidate) => candidate.id === id);
    if (!engine) throw corrupt(`it names an unknown notation, "${id}"`);
    decoded = new Body(engine.decode(decoded, words));
  }
  return decoded.text();
}
