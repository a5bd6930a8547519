import { compactJson, type JsonNode, readJson, spliceText } from "@headroom/core";
import type { Entry } from "../history/entry.ts";
import type { Edit, Path } from "../json.ts";

export interface OpenBody {
  /** The entries as the request spells them. */
  readonly entries: readonly Entry[];
  /** The body with these edits made, and every other byte as it was. */
  write(edits: readonly Edit[]): string;
}

/** Prepares a request's JSON for edits to the history at `base`. */
export function openBody(json: string, base: Path, entries: readonly Entry[]): OpenBody {
  const { root } = readJson(json, { maxDepth: Number.POSITIVE_INFINITY, duplicateKeys: "keep" });
  const history = root?.at(base);
  const nodeAt = (path: Path): JsonNode => history?.at(path) as JsonNode;
  return {
    entries: entries.map((entry) => {
      if (entry.slot?.kind !== "data") return entry;
      // Taken from the request's text, since parsing rounds large numbers.
      const node = nodeAt(entry.slot.valuePath);
      if (node.source === entry.output) return entry;
      return { ...entry, output: compactJson(node), content: entry.content ?? entry.output };
    }),
    write: (edits) =>
      spliceText(
        json,
        edits.map(({ path, value }) => {
          const { start, end } = nodeAt(path);
          return { start, end, text: JSON.stringify(value) };
        }),
      ),
  };
}
