import type { Edit, JsonObject, Path } from "./json.ts";
import { locate, minify, type Spans, spliceEdits } from "./json-source.ts";
import type { Entry } from "./read-history.ts";
import { traceSpans } from "./trace-spans.ts";

export interface OpenBody {
  /** The entries as the request spells them. */
  readonly entries: readonly Entry[];
  /** The body with these edits made, and every other byte as it was. */
  write(edits: readonly Edit[]): string;
}

/** Prepares a request's JSON for edits to the history at `base`. */
export function openBody(
  json: string,
  parsed: JsonObject,
  base: Path,
  entries: readonly Entry[],
): OpenBody {
  const paths = entries.flatMap(({ slot }) =>
    slot.kind === "data" ? [slot.path, slot.valuePath] : [slot.path],
  );
  const spans = traceSpans(json, parsed, base, entries) ?? locate(json, base, paths);
  return {
    entries: entries.map((entry) => withSpelledNumbers(entry, json, spans)),
    write: (edits) => spliceEdits(json, spans, edits),
  };
}

/** Takes a result that is data from the request's text, since parsing rounds large numbers. */
function withSpelledNumbers(entry: Entry, json: string, spans: Spans): Entry {
  const span = entry.slot.kind === "data" && spans.get(entry.slot.valuePath);
  const source = span && json.slice(span.start, span.end);
  return !source || source === entry.output ? entry : { ...entry, output: minify(source) };
}
