import {
  type Frame,
  type FrameNote,
  HeadroomError,
  hostBlockLines,
  messageOf,
} from "@headroom/core";
import { asText, splitUnclaimed } from "./classify.ts";
import {
  Body,
  type Context,
  corrupt,
  type Decoder,
  type Engine,
  type Line,
  type LineKind,
} from "./engine.ts";
import { json } from "./json/engine.ts";
import { stringLayout } from "./json/layout.ts";
import { names } from "./names/engine.ts";
import { RETIRED } from "./retired.ts";
import { columns } from "./text/columns.ts";
import { crlf } from "./text/crlf.ts";
import { csv } from "./text/csv.ts";
import { escapes } from "./text/escapes.ts";
import { forms } from "./text/forms.ts";
import { gutter } from "./text/gutter.ts";
import { hits } from "./text/hits.ts";
import { lists } from "./text/lists.ts";
import { logNumbers } from "./text/log-numbers.ts";
import { numbers } from "./text/numbers.ts";
import { pairs } from "./text/pairs.ts";
import { repeats } from "./text/repeats.ts";
import { search } from "./text/search.ts";
import { templates } from "./text/templates.ts";

/** Each engine works on what the ones before it left. */
export const ENGINES: readonly Engine[] = [
  crlf,
  json,
  escapes,
  numbers,
  logNumbers,
  gutter,
  search,
  hits,
  csv,
  pairs,
  columns,
  repeats,
  templates,
  lists,
  forms,
  names,
];

const DECODERS: readonly Decoder[] = [stringLayout, ...ENGINES, ...RETIRED];

export interface Routed {
  readonly lines: Line[];
  readonly notes: FrameNote[];
  /** The sum of the engines' `leastSaving`, or negative infinity if one of them gave none. */
  readonly leastSaving: number;
}

/** Not a notation: its setting counts the first lines of the body, which no engine has seen. */
const FENCE_ID = "fence";

/**
 * Runs the engines. A host may fence a tool's words off as untrusted. Definitions hold such words,
 * so the engines start below the line that opens the fence, and write them inside it.
 */
export function encodeLines(source: Line[], context: Context): Routed {
  const inside = source.findIndex(opensFence) + 1;
  if (inside === 0 || inside === source.length) return runEngines(source, context);
  const routed = runEngines(source.slice(inside), context);
  const lead = splitUnclaimed(source.slice(0, inside).map(asText));
  const fence = { id: FENCE_ID, setting: `${lead.length}`, words: "" };
  const notes = routed.notes.length > 0 ? [fence, ...routed.notes] : [];
  return { ...routed, lines: lead.concat(routed.lines), notes };
}

function opensFence({ role, text }: Line): boolean {
  return role === "notice" && !text.includes("</") && hostBlockLines([text]).length > 0;
}

function runEngines(source: Line[], context: Context): Routed {
  let lines = source;
  let leastSaving = 0;
  let kinds = kindsIn(lines);
  const notes: FrameNote[] = [];
  for (const engine of ENGINES) {
    if (context.plain && engine.isIntricate) continue;
    const encoded = engine.reads.some((kind) => kinds.has(kind)) && engine.encode(lines, context);
    if (!encoded) continue;
    const { words, setting } = encoded;
    lines = encoded.lines;
    kinds = kindsIn(lines);
    leastSaving += encoded.leastSaving ?? Number.NEGATIVE_INFINITY;
    notes.push(setting ? { id: engine.id, setting, words } : { id: engine.id, words });
  }
  return { lines, notes, leastSaving };
}

function kindsIn(lines: readonly Line[]): Set<LineKind> {
  const kinds = new Set<LineKind>();
  let last: LineKind | undefined;
  for (const { kind } of lines) {
    if (kind !== last) kinds.add(kind);
    last = kind;
  }
  return kinds;
}

/** Undoes the engines in the frame's own order, so a release is free to reorder `ENGINES`. */
export function decodeFrame({ version, notes, body }: Frame): string {
  const fence = notes.find(({ id }) => id === FENCE_ID);
  const lead = fence ? `${body.split("\n", Number(fence.setting)).join("\n")}\n` : "";
  let decoded = new Body(body.slice(lead.length));
  try {
    for (const note of notes.toReversed()) {
      const text =
        note === fence
          ? lead + decoded.text()
          : decoderOf(note).decode(decoded, { ...note, version });
      decoded = new Body(text);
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
