// Notations that are no longer written. Users keep text that holds them, so they always decode.
import type { Decoder } from "./engine.ts";
import { decodeSections } from "./text/sections.ts";

const TREE_HEADING = /^\[(\d+) lines, each starting with "(.*)" after its indent:\]$/s;

/** Formats 1 and 2 stated once what every node of an indented tree starts with. */
const tree: Decoder = {
  id: "tree",
  decode: (body) =>
    decodeSections(body.lines(), TREE_HEADING, ([, count, lead], section) => {
      const nodes = section.take(Number(count));
      section.skip("[end of tree]");
      return nodes.map((text) => text.replace(/^ */, (indent) => indent + lead));
    }),
};

export const RETIRED: readonly Decoder[] = [tree];

const CUT_HEADING = /^(.*); (\d{1,4}) cut at ([\d,]{1,9999})$/s;

/**
 * The path for each line number under a search's heading of format 1 or 2. There,
 * `PATH; 9 cut at 3,7` said that lines 3 and 7 had the path without its first 9 characters.
 */
export function pathsUnderCutHeading(heading: string): (lineNumber: string) => string {
  const [, path = heading, cut, numbers] = CUT_HEADING.exec(heading) ?? [];
  const shortAt = new Set(numbers?.split(","));
  return (lineNumber) => (shortAt.has(lineNumber) ? path.slice(Number(cut)) : path);
}
