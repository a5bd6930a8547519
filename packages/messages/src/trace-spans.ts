import { type JsonObject, type Path, toJson, withEdits } from "./json.ts";
import type { Span, Spans } from "./json-source.ts";
import type { Entry } from "./read-history.ts";

/** How `JSON.stringify` writes the marks that stand in for the results. */
const MARK = /"\\u0000(\d+)"/;

/**
 * Finds the results in a body that `JSON.stringify` wrote, as an SDK's is, much faster than a scan:
 * writes the body again without them, and follows that outline. Gives up on any other body.
 */
export function traceSpans(
  json: string,
  parsed: JsonObject,
  base: Path,
  entries: readonly Entry[],
): Spans | undefined {
  const marks = entries.map(({ slot }, index) => ({
    path: [0, ...base, ...slot.path],
    value: `\0${index}`,
  }));
  const outline = toJson(withEdits([parsed], marks)[0])?.split(MARK);
  // Any more, and the request holds something that looks like a mark.
  if (outline?.length !== 2 * entries.length + 1) return undefined;

  const spans = new Map<Path, Span>();
  let at = 0;
  const follows = (text: string): boolean => {
    at += text.length;
    return json.slice(at - text.length, at) === text;
  };
  for (let index = 1; index < outline.length; index += 2) {
    const { slot, output } = entries[Number(outline[index])] as Entry;
    if (!follows(outline[index - 1] as string)) return undefined;
    const start = at;
    if (slot.kind === "text" && json[start] === '"') at = endOfString(json, start);
    else if (slot.kind !== "data" || slot.valuePath !== slot.path || !follows(output))
      return undefined;
    spans.set(slot.path, { start, end: at });
  }
  return json.slice(at) === outline.at(-1) ? spans : undefined;
}

function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); ; quote = json.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (json[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}
