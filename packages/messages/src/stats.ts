import { readFrame } from "@headroom/core";
import { groupBy } from "./group-by.ts";
import type { Item } from "./replay/context-window.ts";
import { isOwnPointer } from "./replay/stored-pointers.ts";

/** Estimates. What was saved without loss is `tokensBefore - tokensAfter - tokensWithheld`. */
export interface TokenFigures {
  readonly tokensBefore: number;
  /** As sent, stubs and previews included. */
  readonly tokensAfter: number;
  /** Removed by a budget: the originals, less their stubs and previews. */
  readonly tokensWithheld: number;
}

/** One result, with all its text parts. */
export interface ResultStats extends TokenFigures {
  /** Its call's id. */
  readonly id?: string;
  readonly tool: string;
  /** False if a budget withheld any of it. */
  readonly lossless: boolean;
  /** It came in as Headroom's own output. */
  readonly alreadyCompressed?: true;
}

/** The results that the model has not answered yet. Summed over requests, each counts once. */
export interface NewStats extends TokenFigures {
  readonly results: readonly ResultStats[];
  readonly byTool: Readonly<Record<string, TokenFigures & { readonly results: number }>>;
}

/** A text that a budget withheld. */
export interface SetAside {
  /** What the retrieve tool takes. */
  readonly id: string;
  readonly callId?: string;
  readonly tool: string;
  /** An estimate of the original. */
  readonly tokens: number;
  /** What the model has in its place. */
  readonly sentAs: "stub" | "preview";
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

interface Context {
  readonly turn: number;
  readonly unpaired: number;
  readonly reasons: readonly string[];
}

export function statsOf(
  items: readonly Item[],
  { turn, unpaired, reasons }: Context,
): MessagesStats {
  const texts = items
    .filter(({ job }) => job.arrival >= 0)
    .sort((left, right) => left.job.arrival - right.job.arrival);
  const results = [...groupBy(texts, ({ job }) => job.arrival).values()];
  const all = results.map(resultStatsOf);
  return {
    results: texts.length,
    compressed: texts.filter(({ outcome }) => outcome.text !== undefined && !outcome.standIn)
      .length,
    references: sum(texts, ({ outcome }) => outcome.references),
    unpaired,
    charsBefore: sum(texts, ({ job }) => job.output.length),
    charsAfter: sum(texts, ({ job, outcome }) => (outcome.text ?? job.output).length),
    ...totalOf(all),
    all,
    new: newStatsOf(all.filter((_, index) => results[index]?.[0]?.job.turn === turn)),
    setAside: texts.flatMap(setAsideOf),
    reasons: [...reasons, ...texts.flatMap(({ outcome }) => outcome.failures)],
  };
}

export function untouchedStats(reason: string): MessagesStats {
  return statsOf([], { turn: 0, unpaired: 0, reasons: [`sent as it came: ${reason}`] });
}

function resultStatsOf(parts: readonly Item[]): ResultStats {
  const { id, tool } = (parts[0] as Item).job;
  const before = ({ tokensBefore }: Item): number => Math.round(tokensBefore);
  const after = ({ outcome }: Item): number => Math.round(outcome.tokens);
  const withheld = parts.filter(({ outcome }) => outcome.standIn);
  const isOwn = parts.some(({ job }) => readFrame(job.output) || isOwnPointer(job));
  return {
    ...(id !== undefined && { id }),
    tool,
    tokensBefore: sum(parts, before),
    tokensAfter: sum(parts, after),
    tokensWithheld: sum(withheld, before) - sum(withheld, after),
    lossless: withheld.length === 0,
    ...(isOwn && { alreadyCompressed: true }),
  };
}

function newStatsOf(results: readonly ResultStats[]): NewStats {
  const byTool = [...groupBy(results, ({ tool }) => tool)].map(([tool, own]) => [
    tool,
    { results: own.length, ...totalOf(own) },
  ]);
  return { ...totalOf(results), results, byTool: Object.fromEntries(byTool) };
}

function setAsideOf({ job: { id, tool }, outcome: { standIn }, tokensBefore }: Item): SetAside[] {
  if (!standIn) return [];
  const call = { ...(id !== undefined && { callId: id }), tool };
  return [{ id: standIn.id, ...call, tokens: Math.round(tokensBefore), sentAs: standIn.kind }];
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
