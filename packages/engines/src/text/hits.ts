import { estimateTokens } from "@headroom/core";
import { type Engine, type Line, line } from "../engine.ts";
import { headingsIn } from "../shorthand.ts";
import { hitPathOf } from "../source-code.ts";
import { decodeSections } from "./sections.ts";

const HEADING = /^\[(\d{1,9}) in (.{1,302}):\]$/;
/** Before format 3, a line with a space in that place was text. */
const HEADING_WITHOUT_SPACES = /^\[(\d{1,9}) in (\S{1,302}):\]$/;
const HEADING_TOKENS = 4;
const MIN_SAVING = 20;

/** States each file's path once, above the hits that `grep -r` prints without their numbers. */
export const hits: Engine = {
  id: "hits",
  reads: ["quotable"],

  encode(lines, { origin }) {
    if (origin.kind === "file") return undefined;
    const paths = lines.map(({ kind, role, text }) =>
      kind === "quotable" && role === "content"
        ? hitPathOf(text, origin.kind === "hits")
        : undefined,
    );
    if (!paths.some(Boolean)) return undefined;
    const grouped: Line[] = [];
    let saving = 0;
    for (let start = 0, end = 1; start < lines.length; start = end++) {
      const path = paths[start];
      if (path === undefined) {
        grouped.push(lines[start]!);
        continue;
      }
      while (paths[end] === path) end++;
      saving += (estimateTokens(path) + 1) * (end - start - 1) - HEADING_TOKENS;
      grouped.push(line(`[${end - start} in ${path}:]`, "fixed", "definition"));
      for (const { text } of lines.slice(start, end)) {
        grouped.push(line(text.slice(path.length + 1), "quotable", "content"));
      }
    }
    if (saving < MIN_SAVING || lines.some(({ text }) => HEADING.test(text))) return undefined;
    return { lines: grouped, words: "[N in FILE:] heads N lines of that file" };
  },

  decode(body, { version }) {
    return decodeSections(
      body.lines(),
      version < 3 ? HEADING_WITHOUT_SPACES : HEADING,
      ([, count, path], section) => section.take(Number(count)).map((text) => `${path}:${text}`),
    );
  },

  shorthandIn: (lines) => headingsIn(lines, HEADING, "names the file of the lines below it"),
};
