import { failureIndex, failureKind, onlyMentionsFailure } from "@headroom/core";
import type { Lines } from "../lines.ts";

/**
 * A long line is searched in stretches. They overlap, so that a word cut by one is whole in the
 * next.
 */
const STRETCH_CHARS = 400;
const OVERLAP_CHARS = 60;
/** Far more than a preview can show, and few enough to hold for a text of any size. */
const MAX_PROBLEMS_OF_A_KIND = 2000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
const COLOUR_CODES = /\x1b\[[\d;]{0,40}[A-Za-z]/g;

/**
 * A pattern for `words` in prose: not in a path, a flag or a name, nor in "0 errors" or "no
 * errors".
 */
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

/** A test runner's verdict, or a crash, says more than an error that a program logged. */
const VERDICTS = new Set(["failedTest", "failedVerdict", "crash"]);

/** An error or warning, standing for all that differ from it only in their numbers. */
export interface Problem {
  readonly line: number;
  readonly position: number;
  /** 0 for a line that a tool labelled as a failure. */
  readonly rank: number;
  count: number;
}

/**
 * The problems in the lines with these `numbers`, most telling first. Each kind of failure gets a turn
 * before any gets a second, and rare lines come before common ones, so that neither noise nor a
 * hundred failed tests can crowd out the cause.
 */
export function findProblems(
  lines: Lines,
  numbers: Iterable<number>,
): { problems: Problem[]; total: number } {
  const kinds = new Map<string, Map<string, Problem>>();
  let total = 0;
  for (const line of numbers) {
    const lineEnd = lines.endOf(line);
    for (let start = lines.startOf(line); start < lineEnd; ) {
      const end = lineEnd - start > STRETCH_CHARS ? lines.cutAt(start + STRETCH_CHARS) : lineEnd;
      const text = lines.shown({ line, start, end }).replace(COLOUR_CODES, "");
      const rank = RANKS.findIndex((find) => find(text) >= 0);
      if (rank >= 0 && !onlyMentionsFailure(text)) {
        total++;
        const kind = failureKind(text) ?? String(rank);
        const alike = kinds.get(kind) ?? new Map<string, Problem>();
        kinds.set(kind, alike);
        const shape = text.replace(/\d[\da-f]*/g, "0");
        // Escapes and colour codes were taken out, so the position is scaled back.
        const position = start + Math.floor((RANKS[rank]!(text) * (end - start)) / text.length);
        const problem = alike.get(shape) ?? { line, position, rank, count: 0 };
        if (alike.size < MAX_PROBLEMS_OF_A_KIND) alike.set(shape, problem);
        problem.count++;
      }
      start = rank >= 0 || end === lineEnd ? end : lines.cutAt(end - OVERLAP_CHARS);
    }
  }

  const problems = [...kinds]
    .sort(([a, as], [b, bs]) => +VERDICTS.has(b) - +VERDICTS.has(a) || as.size - bs.size)
    .flatMap(([, alike]) =>
      [...alike.values()]
        .sort((a, b) => a.count - b.count)
        .map((problem, turn) => ({ problem, turn })),
    )
    .sort((a, b) => a.problem.rank - b.problem.rank || a.turn - b.turn)
    .map(({ problem }) => problem);
  return { problems, total };
}
