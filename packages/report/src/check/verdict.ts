// Turns marks into a verdict. Each question is asked on the raw and on the sent text, and only
// those that are right in one and wrong in the other are evidence of a difference.
import { count } from "../wording.ts";
import type { CheckPlan, Question } from "./plan.ts";

/** A model that gets less than this share right on the raw text shows nothing about ours. */
const MIN_RAW_SHARE = 0.5;
const SIGNIFICANT = 0.05;
/** The significance level for blaming one notation. It is stricter, since a dozen are tested. */
const STANDS_OUT = 0.01;
const Z_95 = 1.96;

export interface Mark {
  /** Absent if the reply had no line for the question. */
  readonly given?: string | undefined;
  readonly isRight: boolean;
}

export interface Marked extends Question {
  readonly source: string;
  readonly raw: Mark;
  readonly sent: Mark;
}

export interface PromptFailure {
  readonly source: string;
  readonly version: "raw" | "sent";
  readonly cause: string;
}

export interface Score {
  readonly questions: number;
  readonly raw: { readonly right: number };
  readonly sent: { readonly right: number };
}

/** Its score counts the questions that got a reply in both versions. */
export interface CheckResult extends Score {
  readonly outcome: "no loss seen" | "worse" | "unknown";
  readonly verdict: string;
  /** The share right on the sent text less that on the raw, in points, and its 95% interval. */
  readonly difference?: { readonly points: number; readonly low: number; readonly high: number };
  /** The notation in which the misses cluster, if they do. */
  readonly weakNotation?: string | undefined;
  /** The misses cluster in what `plain: true` leaves out. */
  readonly plainWouldHelp: boolean;
  readonly notations: ReadonlyArray<Score & { readonly name: string }>;
  /** The questions on values that the agent copied into a later call. */
  readonly copied: Score;
  readonly uncovered: readonly string[];
  /** Each question that was missed in either version. */
  readonly misses: readonly Marked[];
  /** Questions that were not marked, because a prompt failed or the check gave up. */
  readonly unanswered: number;
  readonly failures: readonly PromptFailure[];
}

export function judge(
  { pairs, uncovered }: CheckPlan,
  marked: readonly Marked[],
  failures: readonly PromptFailure[],
): CheckResult {
  const names = [...new Set(marked.flatMap(({ notations }) => notations))].sort();
  const uses = (name: string) => (question: Marked) => question.notations.includes(name);
  const [weakest] = names
    .map((name) => ({ name, chance: chanceOfCluster(marked, uses(name)) }))
    .filter(({ chance }) => chance < STANDS_OUT)
    .sort((a, b) => a.chance - b.chance);
  const findings = {
    ...scoreOf(marked),
    ...(marked.length > 0 && { difference: differenceOf(marked) }),
    weakNotation: weakest?.name,
    plainWouldHelp: chanceOfCluster(marked, ({ isBeyondPlain }) => isBeyondPlain) < STANDS_OUT,
    notations: names.map((name) => ({ name, ...scoreOf(marked.filter(uses(name))) })),
    copied: scoreOf(marked.filter(({ wasCopied }) => wasCopied)),
    uncovered,
    misses: marked.filter(({ raw, sent }) => !raw.isRight || !sent.isRight),
    unanswered: pairs.flatMap(({ questions }) => questions).length - marked.length,
    failures,
  };
  const outcome = outcomeOf(findings, marked);
  return { outcome, verdict: sentenceFor({ ...findings, outcome }), ...findings };
}

function scoreOf(marked: readonly Marked[]): Score {
  return {
    questions: marked.length,
    raw: { right: marked.filter(({ raw }) => raw.isRight).length },
    sent: { right: marked.filter(({ sent }) => sent.isRight).length },
  };
}

const isLost = ({ raw, sent }: Marked): boolean => raw.isRight && !sent.isRight;
const isGained = ({ raw, sent }: Marked): boolean => !raw.isRight && sent.isRight;

function outcomeOf({ questions, raw }: Score, marked: readonly Marked[]): CheckResult["outcome"] {
  // The sign test: if the text made no difference, a question would be lost or gained as by a coin.
  const lost = marked.filter(isLost).length;
  const tosses = lost + marked.filter(isGained).length;
  const chance = sumOver(lost, tosses, (k) => Math.exp(logChoose(tosses, k) - tosses * Math.LN2));
  if (chance < SIGNIFICANT) return "worse";
  return raw.right > 0 && raw.right >= questions * MIN_RAW_SHARE ? "no loss seen" : "unknown";
}

/** Agresti and Min's interval for paired shares, which holds also where nothing was missed. */
function differenceOf(marked: readonly Marked[]): NonNullable<CheckResult["difference"]> {
  const [gained, lost] = [marked.filter(isGained).length, marked.filter(isLost).length];
  const size = marked.length + 2;
  const centre = (gained - lost) / size;
  const margin = (Z_95 * Math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / size)) / size;
  const inPoints = (share: number): number =>
    Math.round(1000 * Math.max(-1, Math.min(1, share))) / 10;
  return {
    points: inPoints((gained - lost) / marked.length),
    low: inPoints(centre - margin),
    high: inPoints(centre + margin),
  };
}

/** Fisher's exact test: how likely this many of the lost questions fall in one group by luck. */
function chanceOfCluster(marked: readonly Marked[], isInGroup: (each: Marked) => boolean): number {
  const known = marked.filter(({ raw }) => raw.isRight);
  const group = known.filter(isInGroup);
  const lost = known.filter(isLost).length;
  return sumOver(group.filter(isLost).length, Math.min(lost, group.length), (k) =>
    Math.exp(
      logChoose(group.length, k) +
        logChoose(known.length - group.length, lost - k) -
        logChoose(known.length, lost),
    ),
  );
}

function sumOver(from: number, to: number, term: (k: number) => number): number {
  let sum = 0;
  for (let k = from; k <= to; k++) sum += term(k);
  return sum;
}

function logChoose(n: number, k: number): number {
  return sumOver(1, k, (i) => Math.log((n - k + i) / i));
}

function sentenceFor(result: Omit<CheckResult, "verdict">): string {
  const { outcome, questions, raw, sent, difference, failures, unanswered } = result;
  if (!difference) {
    return failures.length > 0
      ? `No verdict: no prompt got a reply in both versions (${failures[0]!.cause}).`
      : "No verdict: no question could be made from what Headroom rewrites in these files.";
  }
  const marks = `${count(sent.right)} of ${count(questions)} right, against ${count(raw.right)} on the raw text`;
  const signed = (points: number): string => `${points > 0 ? "+" : ""}${points.toFixed(1)}`;
  const range = `the true difference is likely between ${signed(difference.low)} and ${signed(difference.high)} points (95%)`;
  const opening = {
    "no loss seen": `This check found no clear loss on Headroom's text: ${marks}; ${range}.`,
    worse: `The model reads Headroom's text worse: ${marks}; ${range}.`,
    unknown: `No verdict: the model misses most questions even without Headroom (${marks}).`,
  }[outcome];
  return [
    opening,
    result.weakNotation && `Its misses cluster in the notation "${result.weakNotation}".`,
    result.plainWouldHelp && "They lie in what `plain` leaves out, so check again with --plain.",
    unanswered > 0 && `${count(unanswered, "more question")} got no reply, and did not count.`,
  ]
    .filter(Boolean)
    .join(" ");
}
