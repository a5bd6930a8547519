import { stripVTControlCharacters } from "node:util";
import type { Excerpt, Lines } from "../lines.ts";

/** A cheap first pass over the whole text. Only what it finds is ranked. */
const HINT =
  /err|fail|fatal|panic|exception|traceback|critical|not ok|denied|refused|fault|abort|killed|timed out|undefined ref|warn|deprecat|[✗✘✖]/gi;

/** Most telling first: a tool's own error label, then error words in prose, then warnings. */
const RANKS = [
  /\b(?:ERROR|ERR!|FATAL|CRITICAL|PANIC|FAIL(?:ED|URE)?\b)|\b(?:[Ee]rror|[Ff]atal|panic)(?: ?\[?[A-Z]+\d+\]?)?:|[a-z](?:Error|Exception)(?::|$)|[[="](?:error|fatal)(?:]|"?[, ])|Traceback \(|^\s*not ok\b|Segmentation fault|[✗✘✖]/,
  /(?<![\w/.-]|\b(?:0|no|without) )(?:errors?|fail(?:s|ed|ing|ures?)?|fatal|panic(?:ked)?|exception|denied|refused|aborted|killed|timed out|undefined reference)(?![\w/-]|\.\w|"?[:=] ?(?:0|null|false)\b)/i,
  /(?<![/.-]|\b(?:0|no) )(?:warn(?:ings?)?|deprecated)(?![\w/-]|\.\w)/i,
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
  let examined = 0;
  for (const { index } of lines.text.matchAll(HINT)) {
    if (index < examined) continue;
    const { line, start, end } = lines.excerpt(lines.lineAt(index), width, index);
    const text = stripVTControlCharacters(lines.text.slice(start, end));
    const rank = RANKS.findIndex((pattern) => pattern.test(text));
    // The window may have cut a word in two, so in a long line the next one overlaps it.
    examined = rank >= 0 || end === lines.endOf(line) ? end : index + width / 4;
    if (rank < 0) continue;

    const position = start + text.search(RANKS[rank] as RegExp);
    const kind = text.replace(/\d[\da-f]*/g, "0");
    const known = problems.get(kind);
    if (known) known.count++;
    else
      problems.set(kind, {
        excerpt: lines.excerpt(line, width, position),
        position,
        rank,
        count: 1,
      });
  }
  return [...problems.values()].sort((a, b) => a.rank - b.rank || a.count - b.count);
}
