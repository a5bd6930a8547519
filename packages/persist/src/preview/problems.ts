import { failureIndex } from "@headroom/core";
import type { Excerpt, Lines } from "../lines.ts";

/** A long line is searched in stretches that overlap, so that none cuts every copy of a word. */
const STRETCH_CHARS = 400;
const OVERLAP_CHARS = 60;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
const COLOUR_CODES = /\x1b\[[\d;]{0,40}[A-Za-z]/g;

/** `words` where they stand alone: not in a path, a flag or a name, and not counted as none. */
function inProse(words: string): RegExp {
  const notAfter = /(?<![\w/.-]|\b(?:0|no|without) )/.source;
  const notBefore = /(?![\w/-]|\.\w|"?[:=] ?(?:0|null|false)\b)/.source;
  return new RegExp(`(?=${words})${notAfter}(?:${words})${notBefore}`, "i");
}

const ERROR_WORDS = inProse(
  "errors?|fail(?:s|ed|ing|ures?)?|fatal|panic(?:ked)?|exception|denied|refused|aborted|killed|timed out|undefined reference",
);
const WARNING_WORDS = inProse("(?:deprecation|future|runtime|user)?warn(?:ings?)?|deprecated");

/** Most telling first: a tool's own failure label, then error words in prose, then warnings. */
const RANKS: readonly ((text: string) => number)[] = [
  failureIndex,
  (text) => text.search(ERROR_WORDS),
  (text) => text.search(WARNING_WORDS),
];

/** An error or warning, standing for all that differ from it only in their numbers. */
export interface Problem {
  readonly excerpt: Excerpt;
  readonly position: number;
  readonly rank: number;
  count: number;
}

/** Errors before warnings and rare ones before common, so that noise cannot crowd out the cause. */
export function findProblems(lines: Lines, width: number): Problem[] {
  const problems = new Map<string, Problem>();
  for (let line = 1; line <= lines.count; line++) {
    const lineEnd = lines.endOf(line);
    for (let start = lines.startOf(line); start < lineEnd; ) {
      const end = Math.min(lineEnd, start + STRETCH_CHARS);
      const text = lines.text.slice(start, end).replace(COLOUR_CODES, "");
      const rank = RANKS.findIndex((find) => find(text) >= 0);
      if (rank >= 0) {
        const position = start + RANKS[rank]!(text);
        const kind = text.replace(/\d[\da-f]*/g, "0");
        const excerpt = lines.excerpt(line, width, position);
        const problem = problems.get(kind) ?? { excerpt, position, rank, count: 0 };
        problems.set(kind, problem);
        problem.count++;
      }
      start = rank >= 0 || end === lineEnd ? end : end - OVERLAP_CHARS;
    }
  }
  return [...problems.values()].sort((a, b) => a.rank - b.rank || a.count - b.count);
}
