import { type Frame, type FrameNote, HeadroomError, messageOf, OWN_NOTE } from "@headroom/core";
import { Body } from "./body.ts";
import {
  type Context,
  corrupt,
  type Decoder,
  type Engine,
  type Line,
  type LineKind,
} from "./engine.ts";
import { json } from "./json/engine.ts";
import { part } from "./part.ts";
import { columns } from "./text/columns.ts";
import { crlf } from "./text/crlf.ts";
import { csv } from "./text/csv.ts";
import { escapes } from "./text/escapes.ts";
import { gutter } from "./text/gutter.ts";
import { logNumbers } from "./text/log-numbers.ts";
import { names } from "./text/names.ts";
import { numbers } from "./text/numbers.ts";
import { repeats } from "./text/repeats.ts";
import { search } from "./text/search.ts";
import { templates } from "./text/templates.ts";
import { tree } from "./text/tree.ts";

/** Each engine works on what the ones before it left. */
const ENGINES: readonly Engine[] = [
  crlf,
  json,
  escapes,
  numbers,
  logNumbers,
  gutter,
  search,
  csv,
  columns,
  repeats,
  tree,
  templates,
  names,
];

const DECODERS: readonly Decoder[] = [
  ...ENGINES,
  part,
  { id: OWN_NOTE.id, decode: (body) => body.text() },
];

export interface Routed {
  readonly lines: Line[];
  readonly notes: FrameNote[];
  readonly nestedRemoved: number;
  /** Negative infinity unless every engine knows its own. */
  readonly leastSaving: number;
}

export function encodeLines(source: Line[], context: Context): Routed {
  let lines = source;
  let nestedRemoved = 0;
  let leastSaving = 0;
  let kinds = kindsIn(lines);
  const notes: FrameNote[] = [];
  for (const engine of ENGINES) {
    const encoded = engine.reads.some((kind) => kinds.has(kind)) && engine.encode(lines, context);
    if (!encoded) continue;
    const { words, setting } = encoded;
    lines = encoded.lines;
    kinds = kindsIn(lines);
    leastSaving += encoded.leastSaving ?? Number.NEGATIVE_INFINITY;
    nestedRemoved += encoded.nestedRemoved ?? 0;
    notes.push(setting ? { id: engine.id, setting, words } : { id: engine.id, words });
  }
  return { lines, notes, nestedRemoved, leastSaving };
}

function kindsIn(lines: readonly Line[]): Set<LineKind> {
  const kinds = new Set<LineKind>();
  for (const { kind } of lines) kinds.add(kind);
  return kinds;
}

/** Undoes the engines in the frame's own order, so a release is free to reorder `ENGINES`. */
export function decodeFrame({ version, notes, body }: Frame): string {
  let decoded = new Body(body);
  try {
    for (const note of notes.toReversed()) {
      decoded = new Body(decoderOf(note).decode(decoded, { ...note, version }));
    }
    return decoded.text();
  } catch (error) {
    throw error instanceof HeadroomError ? error : corrupt(messageOf(error));
  }
}

function decoderOf({ id }: FrameNote): Decoder {
  const decoder = DECODERS.find((candidate) => candidate.id === id);
  if (decoder) return decoder;
  throw new HeadroomError(
    "UNSUPPORTED_FORMAT",
    `This text uses the notation "${id}", which this release of Headroom does not know.`,
  );
}
