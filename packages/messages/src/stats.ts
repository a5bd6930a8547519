import { readFrame } from "@headroom/core";
import { isOwnReference } from "headroom";
import { hasStandIn } from "./compaction/stand-ins.ts";
import { groupBy } from "./group-by.ts";
import type { History } from "./history/read-history.ts";
import {
  type Result,
  type Sent,
  type StandIn,
  textAsItStands,
  toToolCalls,
} from "./history/result.ts";

/** Estimates. What was saved without loss is `tokensBefore - tokensAfter - tokensWithheld`. */
export interface TokenFigures {
  readonly tokensBefore: number;
  /** As sent, stubs and previews included. */
  readonly tokensAfter: number;
  /** Set aside: the originals, less their stubs and previews. */
  readonly tokensWithheld: number;
}

/** One result, with all its text parts. */
export interface ResultStats extends TokenFigures {
  /** Its call's id. */
  readonly id?: string;
  readonly tool: string;
  /** The length of its texts as they came. */
  readonly charsBefore: number;
  /** False if it was set aside. */
  readonly lossless: boolean;
  /** It came in as Headroom's own output: compressed text, a stub, a preview or a fold. */
  readonly alreadyCompressed?: true;
}

/** The results that the model has not answered yet. Summed over requests, each counts once. */
export interface NewStats extends TokenFigures {
  readonly results: readonly ResultStats[];
  readonly byTool: Readonly<Record<string, TokenFigures & { readonly results: number }>>;
}

/** Something that a step or a preview withheld. */
export interface SetAside {
  /** What the recall tool takes. */
  readonly id: string;
  readonly callId?: string;
  readonly tool: string;
  /** An estimate of the original. */
  readonly tokens: number;
  /** What the model has in its place. */
  readonly sentAs: StandIn["kind"];
  /** A result, a long string in a call's input, or a run of calls that is now folded into one. */
  readonly of: "result" | "input" | "calls";
}

/** What became of one history. Sizes count its results and nothing else. */
export interface MessagesStats extends TokenFigures {
  /** Texts that were considered. A result with several text parts counts once for each. */
  readonly results: number;
  /** How many of those were rewritten without loss. */
  readonly compressed: number;
  /** Pointers to lines that the model already has. */
  readonly references: number;
  /** Results left alone because no call by the model in this history asked for them. */
  readonly unpaired: number;
  readonly charsBefore: number;
  readonly charsAfter: number;
  /** Every result, oldest first. */
  readonly all: readonly ResultStats[];
  readonly new: NewStats;
  /** Oldest first. */
  readonly setAside: readonly SetAside[];
  /** Why something went as it came, references were off, or a step was held back. Usually empty. */
  readonly reasons: readonly string[];
}

/** The figures for a history. Each of `results` must have its `sent`. */
export function statsOf(
  results: readonly Result[],
  { turn, unpaired }: Pick<History, "turn" | "unpaired">,
  reasons: readonly string[],
): MessagesStats {
  const answers = results
    .filter((result): result is Answer => result.parts.length + result.media.length > 0)
    .sort((left, right) => left.arrival - right.arrival);
  const all = answers.map(resultStatsOf);
  const charsOf = (texts: readonly string[]): number => sum(texts, ({ length }) => length);
  return {
    results: sum(answers, ({ parts }) => parts.length),
    compressed: sum(answers, compressedPartsOf),
    references: sum(answers, ({ sent }) => sent.references),
    unpaired: unpaired.length,
    charsBefore: sum(all, ({ charsBefore }) => charsBefore),
    charsAfter: sum(answers, ({ sent }) => charsOf(sent.texts)),
    ...totalOf(all),
    all,
    new: newStatsOf(all.filter((_, index) => answers[index]?.turn === turn)),
    setAside: answers.flatMap(({ call, sent: { standIn, tokensBefore } }) =>
      standIn && standIn.kind !== "fold" ? [setAsideOf(standIn, "result", call, tokensBefore)] : [],
    ),
    reasons: [...reasons, ...answers.flatMap(({ sent }) => sent.failures)],
  };
}

export function untouchedStats(reason: string): MessagesStats {
  return statsOf([], { turn: 0, unpaired: [] }, [`sent as it came: ${reason}`]);
}

type Answer = Result & { readonly sent: Sent };

function compressedPartsOf({ parts, sent }: Answer): number {
  if (sent.standIn) return 0;
  return parts.filter((part, index) => sent.texts[index] !== textAsItStands(part)).length;
}

function resultStatsOf(answer: Answer): ResultStats {
  const { call, sent } = answer;
  const [tokensBefore, tokensAfter] = [Math.round(sent.tokensBefore), Math.round(sent.tokens)];
  // This runs for every result of every request, and object spreads would take most of its time.
  const stats: { -readonly [Field in keyof ResultStats]: ResultStats[Field] } = {
    tool: call.tool,
    charsBefore: sum(answer.parts, (part) => textAsItStands(part).length),
    tokensBefore,
    tokensAfter,
    tokensWithheld: sent.standIn ? tokensBefore - tokensAfter : 0,
    lossless: !sent.standIn,
  };
  if (call.id !== undefined) stats.id = call.id;
  if (cameCompressed(answer)) stats.alreadyCompressed = true;
  return stats;
}

function cameCompressed(result: Result): boolean {
  const hasHeader = result.parts.some((part) => textAsItStands(part).startsWith("[headroom "));
  if (!hasHeader) return hasStandIn(result);
  return toToolCalls(result).some((call) => readFrame(call.output) || isOwnReference(call));
}

function newStatsOf(results: readonly ResultStats[]): NewStats {
  const byTool = [...groupBy(results, ({ tool }) => tool)].map(([tool, own]) => [
    tool,
    { results: own.length, ...totalOf(own) },
  ]);
  return { ...totalOf(results), results, byTool: Object.fromEntries(byTool) };
}

export function setAsideOf(
  { id, kind }: StandIn,
  of: SetAside["of"],
  { id: callId, tool }: Result["call"],
  tokens: number,
): SetAside {
  return {
    id,
    ...(callId !== undefined && { callId }),
    tool,
    tokens: Math.round(tokens),
    sentAs: kind,
    of,
  };
}

function totalOf(list: readonly TokenFigures[]): TokenFigures {
  return {
    tokensBefore: sum(list, ({ tokensBefore }) => tokensBefore),
    tokensAfter: sum(list, ({ tokensAfter }) => tokensAfter),
    tokensWithheld: sum(list, ({ tokensWithheld }) => tokensWithheld),
  };
}

function sum<Value>(list: readonly Value[], amountOf: (value: Value) => number): number {
  return list.reduce((total, value) => total + amountOf(value), 0);
}
