import { createScanner } from "jsonc-parser";
import type { Edit, Path } from "./json.ts";

/** Where a value is written in JSON text. */
export interface Span {
  start: number;
  end: number;
}

/** Keyed by the very paths that were looked for. */
export type Spans = ReadonlyMap<Path, Span>;

interface Place extends Span {
  readonly children: Map<string | number, Place>;
}

interface Frame {
  readonly place: Place | undefined;
  /** A position in an array; in an object a key, or undefined while the key is still to come. */
  key: string | number | undefined;
}

/**
 * Finds the values at `paths`, each starting from `base`, in valid JSON of any depth. Of duplicate
 * keys the last counts, as in `JSON.parse`.
 */
export function locate(json: string, base: Path, paths: readonly Path[]): Spans {
  const root = newPlace();
  const origin = base.reduce(childOf, root);
  const spans = new Map(paths.map((path) => [path, path.reduce(childOf, origin)]));
  if (spans.size === 0) return spans;

  const scanner = createScanner(json, true);
  const frames: Frame[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < json.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const first = json[start];
    const frame = frames.at(-1);
    if (first === ":") continue;
    if (frame && first === ",") {
      frame.key = typeof frame.key === "number" ? frame.key + 1 : undefined;
    } else if (frame && (first === "}" || first === "]")) {
      if (frame.place) frame.place.end = start + 1;
      frames.pop();
    } else if (frame && frame.key === undefined) {
      frame.key = scanner.getTokenValue();
    } else {
      const place = frame ? frame.place?.children.get(frame.key as string | number) : root;
      if (place) Object.assign(place, { start, end: scanner.getPosition() });
      if (first === "{" || first === "[")
        frames.push({ place, key: first === "[" ? 0 : undefined });
    }
  }
  return spans;
}

function newPlace(): Place {
  return { start: 0, end: 0, children: new Map() };
}

function childOf(parent: Place, key: string | number): Place {
  const child = parent.children.get(key) ?? newPlace();
  parent.children.set(key, child);
  return child;
}

/** Makes the edits in the text itself, so that every other byte stays as it was written. */
export function spliceEdits(json: string, spans: Spans, edits: readonly Edit[]): string {
  const splices = edits
    .map(({ path, value }) => {
      const { start, end } = spans.get(path) as Span;
      return { start, end, value };
    })
    .sort((left, right) => left.start - right.start);
  let spliced = "";
  let position = 0;
  for (const { start, end, value } of splices) {
    spliced += json.slice(position, start) + JSON.stringify(value);
    position = end;
  }
  return spliced + json.slice(position);
}

/** Valid JSON as `JSON.stringify` would write it, except that numbers keep their spelling. */
export function minify(json: string): string {
  const scanner = createScanner(json, true);
  const tokens: string[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < json.length; scanner.scan()) {
    const token = json.slice(scanner.getTokenOffset(), scanner.getPosition());
    tokens.push(token[0] === '"' ? JSON.stringify(scanner.getTokenValue()) : token);
  }
  return tokens.join("");
}
