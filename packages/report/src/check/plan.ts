// Turns a user's recordings into prompts, each in two versions: the raw text, and what Headroom sends.
import { checkOptions } from "@headroom/core";
import { checkValue, type HeadroomOptions, type ToolCall } from "headroom";
import { countTokens } from "../figures/count-tokens.ts";
import { isCheckOptions } from "../generated/validators.ts";
import type { ReadOptions } from "../read/read-windows.ts";
import { type Candidate, findCandidates } from "./candidates.ts";
import { excerptsOf } from "./excerpts.ts";
import { notationsAround, sendAll } from "./notations.ts";
import { writePrompt } from "./prompt.ts";
import { type Fact, factsIn } from "./questions.ts";

const DEFAULT_QUESTIONS = 120;
const DEFAULT_EXCERPT_CHARS = 20_000;
const QUESTIONS_PER_PROMPT = 6;
/** The most questions in one prompt on copied values. The rest are on the prompt's notation. */
const MOST_COPIED = 3;
/** Bounds the work on an excerpt that has thousands of values. */
const MOST_FACTS_TRIED = 300;
/** An answer this short may stand in another question by chance, and gives nothing away. */
const SHORT_ANSWER_CHARS = 3;

export interface PlanOptions extends ReadOptions {
  /** Options for the chain. A check never withholds anything. */
  readonly headroom?: Omit<HeadroomOptions, "store"> | undefined;
  /** The most questions to ask. Default 120, and at most 1,000. */
  readonly questions?: number | undefined;
  /** The most characters of calls and results in one prompt. Default 20,000. */
  readonly excerptChars?: number | undefined;
  /** The same seed and files give the same prompts. Default 1. */
  readonly seed?: number | undefined;
}

export interface Question {
  readonly text: string;
  readonly answer: string;
  /** The notations that must be read to find the answer, by their ids in a header. */
  readonly notations: readonly string[];
  /** The agent copied this value from the result into a later call. */
  readonly wasCopied: boolean;
  /** With `plain: true` the answer would be easier to find. */
  readonly isBeyondPlain: boolean;
  /** The lines of the sent text that are nearest to the answer. */
  readonly sentLines: string;
}

export interface PromptPair {
  /** The session, and the call in it that the questions are about. */
  readonly source: string;
  readonly raw: string;
  readonly sent: string;
  readonly questions: readonly Question[];
}

/** All that a check will ask, with the answers. It is plain data, so it can be saved as JSON. */
export interface CheckPlan {
  readonly pairs: readonly PromptPair[];
  /** The number of prompts, raw and sent together. */
  readonly prompts: number;
  readonly tokens: number;
  /** Notations that the recordings use, but that no question could be made for. */
  readonly uncovered: readonly string[];
}

/**
 * Makes the prompts of a reading check, and sends nothing.
 *
 * @example
 * const plan = await planCheck(["chat.json"], { questions: 60 });
 * console.log(`${plan.prompts} prompts, ${plan.tokens} tokens`);
 */
export async function planCheck(
  paths: readonly string[],
  options: PlanOptions = {},
): Promise<CheckPlan> {
  const { questions = DEFAULT_QUESTIONS, excerptChars = DEFAULT_EXCERPT_CHARS, seed = 1 } = options;
  checkOptions(isCheckOptions, { questions, excerptChars, seed }, "check");
  const settings: Settings = {
    // Results are redacted as they are read, so that the raw version holds no secret either.
    chain: { ...options.headroom, persist: false, redact: undefined },
    excerptChars,
    askedAlready: new Set(),
    sortKeyOf: (text) => Number(checkValue(`${seed} ${text}`)),
  };
  const candidates = await findCandidates(paths, options, settings.chain, settings.sortKeyOf);
  const asked = new Map([...candidates.keys()].map((notation) => [notation, 0]));
  const pairs: PromptPair[] = [];
  // Where there are few results, each is asked about again, with other questions.
  for (let room = questions; room > 0; ) {
    const round = await oneRound(candidates, asked, room, settings);
    if (round.length === 0) break;
    pairs.push(...round);
    room -= round.flatMap((pair) => pair.questions).length;
  }
  return {
    pairs,
    prompts: 2 * pairs.length,
    tokens: pairs.reduce((sum, { raw, sent }) => sum + countTokens(raw) + countTokens(sent), 0),
    uncovered: [...asked].flatMap(([notation, times]) => (times === 0 ? notation : [])),
  };
}

interface Settings {
  readonly chain: HeadroomOptions;
  readonly excerptChars: number;
  /** An agent often gets the same lines twice, and a second question on them would prove nothing. */
  readonly askedAlready: Set<string>;
  /** A number to sort by, which is arbitrary but follows from the seed. */
  readonly sortKeyOf: (text: string) => number;
}

/**
 * At most one prompt for each result. Each notation gets one before any gets a second, and then the
 * common ones get more. `asked` counts the questions on each notation.
 */
async function oneRound(
  candidates: ReadonlyMap<string, readonly Candidate[]>,
  asked: Map<string, number>,
  questions: number,
  settings: Settings,
): Promise<PromptPair[]> {
  const queues = new Map([...candidates].map(([notation, all]) => [notation, [...all]]));
  const served = (notation: string): number =>
    asked.get(notation)! / Math.sqrt(candidates.get(notation)!.length);
  const used = new Set<string>();
  const pairs: PromptPair[] = [];
  for (let room = questions; room > 0 && queues.size > 0; ) {
    const open = [...queues.keys()];
    const notation = open.reduce((least, next) => (served(next) < served(least) ? next : least));
    const candidate = queues.get(notation)!.shift();
    if (!candidate) queues.delete(notation);
    // A result that was used already is used again only for a notation that has no question yet.
    if (!candidate || (used.has(candidate.digest) && asked.get(notation)! > 0)) continue;

    const waiting = open.filter((each) => asked.get(each) === 0).length;
    const most = Math.min(Math.ceil(room / Math.max(waiting, 1)), QUESTIONS_PER_PROMPT);
    let pair: PromptPair | undefined;
    for (const calls of excerptsOf(candidate.calls, settings.excerptChars)) {
      pair ??= await pairFor({ ...candidate, calls }, notation, most, settings);
    }
    if (!pair) continue;
    used.add(candidate.digest);
    pairs.push(pair);
    room -= pair.questions.length;
    for (const question of pair.questions) {
      settings.askedAlready.add(keyOf(question));
      for (const each of question.notations) asked.set(each, (asked.get(each) ?? 0) + 1);
    }
  }
  return pairs;
}

/** Nothing if the last of the calls has no question that needs this notation. */
async function pairFor(
  { source, calls, copied }: Candidate,
  notation: string,
  most: number,
  { chain, askedAlready, sortKeyOf }: Settings,
): Promise<PromptPair | undefined> {
  const sent = await sendAll(calls, chain);
  const result = sent.at(-1)!;
  if (!result.layers.some((layer) => layer.notation === notation)) return undefined;
  const plain = (await sendAll(calls, { ...chain, plain: true })).at(-1)!;

  const facts = factsIn(calls.at(-1)!.output, copied)
    .filter((fact) => !askedAlready.has(keyOf(fact)))
    .map((fact) => ({ fact, rank: sortKeyOf(fact.text) }))
    .sort((a, b) => Number(b.fact.wasCopied) - Number(a.fact.wasCopied) || a.rank - b.rank)
    .slice(0, MOST_FACTS_TRIED)
    .map(({ fact }) => ({ ...fact, notations: notationsAround(fact, result) }));
  const onNotation = facts.filter(({ notations }) => notations.includes(notation));
  if (onNotation.length === 0) return undefined;
  const wanted = [
    ...facts.filter(({ wasCopied }) => wasCopied).slice(0, Math.min(MOST_COPIED, most - 1)),
    ...onNotation.filter(({ wasCopied }) => !wasCopied),
    ...onNotation,
  ];

  const questions = independent(wanted, most).map((fact): Question => {
    const { text, answer, wasCopied, notations } = fact;
    const inPlain = notationsAround(fact, plain);
    const isBeyondPlain =
      notations.some((each) => !inPlain.includes(each)) ||
      (plain.text.includes(answer) && !result.text.includes(answer));
    const sentLines = nearestLines(result.text, fact);
    return { text, answer, notations, wasCopied, isBeyondPlain, sentLines };
  });
  if (questions.length === 0) return undefined;
  const asSent = calls.map((call, at): ToolCall => ({ ...call, output: sent[at]!.text }));
  return {
    source,
    raw: writePrompt(calls, questions),
    sent: writePrompt(asSent, questions),
    questions,
  };
}

/** A key for a fact. A long answer alone identifies it, and a short one needs its question too. */
function keyOf({ text, answer }: Pick<Fact, "text" | "answer">): string {
  return answer.length > SHORT_ANSWER_CHARS ? answer : `${text} ${answer}`;
}

/**
 * Picks up to `most` facts, such that no two share an answer and no question gives an answer away.
 */
function independent<Each extends Fact>(facts: readonly Each[], most: number): Each[] {
  const reveals = ({ text }: Fact, { answer }: Fact): boolean =>
    answer.length > SHORT_ANSWER_CHARS && text.includes(answer);
  const chosen: Each[] = [];
  for (const fact of facts) {
    const clashes = (other: Fact): boolean =>
      other.answer === fact.answer || reveals(other, fact) || reveals(fact, other);
    if (chosen.length < most && !reveals(fact, fact) && !chosen.some(clashes)) chosen.push(fact);
  }
  return chosen;
}

/** The two lines that share most with a fact. Failing that, the pointers that stand for it. */
function nearestLines(sent: string, { answer, context }: Fact): string {
  const words = [...new Set(`${answer} ${context}`.match(/[\p{L}\p{N}]{2,}/gu))];
  const lines = sent.split("\n").map((text, at) => ({
    text,
    at,
    shared:
      words.reduce((sum, word) => sum + (text.includes(word) ? word.length : 0), 0) ||
      Number(text.includes("[same as")),
  }));
  return lines
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, 2)
    .sort((a, b) => a.at - b.at)
    .map(({ text }) => text)
    .join("\n");
}
