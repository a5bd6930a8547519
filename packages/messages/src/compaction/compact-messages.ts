import { estimateTokens } from "@headroom/core";
import {
  barToWithholding,
  type CompressedMessages,
  editsToRedact,
  readyToSend,
  send,
  uncountedReason,
  withHistoryTerms,
} from "../compress-messages.ts";
import { editsToWrite, withoutCompressed } from "../history/originals.ts";
import { type History, readHistory } from "../history/read-history.ts";
import {
  type Result,
  type Sent,
  type StandIn,
  textAsItStands,
  tokensAsItStands,
  tokensOf,
} from "../history/result.ts";
import { type Edit, inMessage, withEdits } from "../json.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "../options.ts";
import { VOUCHED } from "../request-terms.ts";
import { type MessagesStats, type SetAside, setAsideOf, statsOf } from "../stats.ts";
import { contextCounter } from "./context-size.ts";
import { type Exchange, exchangesOf, folded, runsToFold, tokensOfRun } from "./fold.ts";
import { hasInputStub, type InputString, longStringsIn, withStrings } from "./inputs.ts";
import { Rules } from "./rules.ts";
import { hasStub, inputStubber, isStandIn, resealed, type WayBack } from "./stand-ins.ts";
import {
  afterStep,
  countOld,
  editsToSetAside,
  holdFor,
  isLong,
  REASONING_LEFT_OUT,
  smallerStub,
  tokensWith,
} from "./step.ts";

export interface CompactOptions extends MessagesOptions {
  /** Estimated tokens of the newest calls, which stay whole. Default 8,000. */
  readonly keep?: number | undefined;
  /** Where the uncompacted history is kept, such as a transcript's path. One stub names it. */
  readonly originalsAt?: string | undefined;
}

export interface CompactStats extends MessagesStats {
  /** Estimates of the whole history: words, reasoning, inputs and results. */
  readonly context: { readonly tokensBefore: number; readonly tokensAfter: number };
}

export interface CompactedMessages<Message> extends CompressedMessages<Message> {
  readonly stats: CompactStats;
}

const DEFAULT_KEEP = 8000;
const NOTHING_TO_GAIN =
  "what is old must stay, is set aside already, or is no longer than its stub would be";

/**
 * Makes room in a full context without a summary. Every word of the user and the model stays, and
 * old results and long inputs become stubs. Keep the history that you passed: the recall tool reads
 * from it, and must be among the model's tools. Takes its own output too, with later turns added.
 *
 * @example
 * const { messages, stats } = await compactMessages(history, { keep: 8000 });
 * await retrieveFromMessages(history, { id: stats.setAside[0].id }); // the first result, whole
 */
export async function compactMessages<Message>(
  messages: readonly Message[],
  options?: CompactOptions,
): Promise<CompactedMessages<Message>> {
  const settings = { ...resolveOptions(options, "compact"), budget: undefined };
  const read = readHistory(messages, settings);
  const given = [...messages];
  const history = await readyToSend(read, settings, true);
  const tokensOfContext = contextCounter(history);
  const tokensBefore = tokensOfContext(given);

  const hold =
    barToWithholding(withHistoryTerms(VOUCHED, history)) ??
    holdFor(history.thinking, {
      allowSignedEdits: settings.allowSignedEdits,
      providerDropsThinking: false,
    });
  const step = hold ? undefined : await takeStep(given, history, settings, options ?? {});
  const tokensAfter = step ? tokensOfContext(step.messages) : tokensBefore;
  const isTaken = step !== undefined && tokensAfter < tokensBefore;

  const everyResult = [...history.results, ...history.unpaired, ...history.leftAlone];
  const stats = isTaken
    ? { ...step.stats, context: { tokensBefore, tokensAfter } }
    : {
        ...statsOf(history.results.map(sentAsItStands), history, [
          `no step: ${hold ?? NOTHING_TO_GAIN}`,
        ]),
        context: { tokensBefore, tokensAfter: tokensBefore },
      };
  settings.report(stats);
  const isSent = isTaken && !settings.dryRun;
  return {
    messages: isSent ? step.messages : withEdits(given, everyResult.flatMap(editsToRedact)),
    stats,
  };
}

/** Undefined if it would change no result and no input, and so lose the reasoning for nothing. */
async function takeStep<Message>(
  given: readonly Message[],
  history: History,
  settings: Settings,
  { keep = DEFAULT_KEEP, originalsAt }: CompactOptions,
): Promise<CompressedMessages<Message> | undefined> {
  const plan = new Plan(settings, history, keep);
  plan.make(given, originalsAt);
  if (plan.setAside.length === 0 && followsStep(history)) return undefined;
  const { messages: stubbed, hasLostReasoning } = afterStep(
    given,
    plan.edits,
    history,
    given.length,
  );

  // What stays is compressed as any history is, so that later requests extend this one.
  const staying = history.results
    .filter((result) => result.arrival >= 0 && !plan.removed.has(result))
    .sort((left, right) => left.arrival - right.arrival);
  const read = readHistory(stubbed, settings);
  const marked = read.results.map((result) => ({
    ...result,
    isUntouched: staying[result.arrival]?.isUntouched ?? false,
  }));
  const sending = await send(
    stubbed,
    { ...read, results: marked },
    { ...settings, dryRun: false },
    VOUCHED,
  );

  const sentFor = new Map(
    sending.results.map(({ arrival, sent }) => [staying[arrival], sent as Sent]),
  );
  const results = history.results.map((result): Result => {
    const asItCame = sentAsItStands(result).sent as Sent;
    const sent = plan.withheld.get(result) ?? sentFor.get(result) ?? asItCame;
    return { ...result, sent: { ...sent, tokensBefore: asItCame.tokensBefore } };
  });
  const reasons = [
    ...sending.reasons,
    uncountedReason(given, history),
    hasLostReasoning && REASONING_LEFT_OUT,
  ];
  const stats = statsOf(
    results,
    history,
    reasons.filter((reason) => typeof reason === "string"),
  );
  if (plan.setAside.length === 0 && stats.tokensAfter >= stats.tokensBefore) return undefined;
  return { messages: sending.messages, stats: { ...stats, setAside: plan.setAside } };
}

function followsStep({ results }: History): boolean {
  return results.some((result) => hasStub(result) || hasInputStub(result.call.input));
}

function sentAsItStands(result: Result): Result {
  const texts = result.parts.map(textAsItStands);
  const tokens = tokensAsItStands(result);
  return { ...result, sent: { texts, tokensBefore: tokens, tokens, references: 0, failures: [] } };
}

/** Works out the edits of one step, up to but not including the compression of what stays. */
class Plan {
  readonly edits: Edit[] = [];
  /** Oldest first. */
  readonly setAside: SetAside[] = [];
  readonly withheld = new Map<Result, Sent>();
  /** The results whose places go with a fold. */
  readonly removed = new Set<Result>();
  readonly #history: History;
  readonly #rules: Rules;
  readonly #old: ReadonlySet<Result>;
  #way: WayBack;

  constructor(settings: Settings, history: History, keep: number) {
    const { results, turn } = history;
    this.#history = history;
    this.#rules = new Rules(settings);
    for (const result of results) this.#rules.add(result);
    const withInput = (result: Result): number =>
      tokensOf(result) + (result.firstPart === 0 ? estimateTokens(result.call.input ?? "") : 0);
    const old = results.slice(0, countOld(results, { keep, turn, tokensOf: withInput }));
    this.#old = new Set(old.filter((result) => result.turn !== turn));
    this.#way = { tool: settings.recallToolName, followsStep: followsStep(history) };
  }

  make(messages: readonly unknown[], originalsAt: string | undefined): void {
    const history = this.#history;
    const exchanges = exchangesOf(history);
    // Without anything new to set aside this is a second pass, which changes nothing.
    const hasNews = exchanges.some(
      (exchange) =>
        this.#longStringsOf(exchange).length > 0 ||
        exchange.results.some((result) => this.#isDue(result)),
    );
    const runs = hasNews ? runsToFold(messages, history, this.#old, this.#rules) : [];
    const runFrom = new Map(runs.map((run) => [run[0]?.call, run]));
    const inRuns = new Set(runs.flat().map(({ call }) => call));

    const isNamed = exchanges.some(
      (exchange) =>
        !inRuns.has(exchange.call) && originalsAt !== undefined && names(exchange, originalsAt),
    );
    if (!isNamed) this.#way = { ...this.#way, originalsAt };
    for (const exchange of exchanges) {
      const run = runFrom.get(exchange.call);
      if (run) this.#fold(run);
      else if (!inRuns.has(exchange.call)) this.#setAsideOrKeep(exchange);
    }
    const userTexts = history.results.filter(({ isUserText }) => isUserText).map(withoutCompressed);
    for (const result of [...userTexts, ...history.unpaired, ...history.leftAlone]) {
      this.edits.push(...editsToRedact(result));
    }
  }

  #isDue(result: Result): boolean {
    return this.#old.has(result) && isLong(result) && !this.#rules.staying(result);
  }

  #longStringsOf({ call, place, results }: Exchange): InputString[] {
    const isDue = (result: Result): boolean =>
      this.#old.has(result) && this.#rules.staying(result) !== "call";
    const strings = place.rewrite ? longStringsIn(call.input) : [];
    return strings.length > 0 && results.length > 0 && results.every(isDue) ? strings : [];
  }

  #fold(run: readonly Exchange[]): void {
    const { standIn, edits } = folded(run, this.#way);
    for (const edit of edits) this.edits.push(edit);
    this.#note(setAsideOf(standIn, "calls", (run[0] as Exchange).call, tokensOfRun(run)));
    for (const [index, result] of run.flatMap(({ results }) => results).entries()) {
      if (index > 0) this.removed.add(result);
      this.#withhold(result, index === 0 ? standIn : { ...standIn, text: "" });
    }
  }

  #setAsideOrKeep(exchange: Exchange): void {
    this.#setAsideInput(exchange);
    for (const result of exchange.results) {
      const stub = this.#isDue(result) ? smallerStub(result, this.#way) : undefined;
      if (stub) {
        this.#withhold(result, stub);
        this.#note(setAsideOf(stub, "result", result.call, tokensOf(result)));
        this.edits.push(...editsToSetAside(result, stub.text));
      } else {
        // The check value of an earlier release's stub covers all of the input, which may change.
        const texts = result.parts.map(({ text }) =>
          isStandIn(result.call, text) ? resealed(result.call, text) : text,
        );
        this.edits.push(...editsToWrite(result, texts));
      }
    }
  }

  #setAsideInput(exchange: Exchange): void {
    const { call, place } = exchange;
    const strings = this.#longStringsOf(exchange);
    if (strings.length === 0) return;
    const json = call.input as string;
    const stubFor = inputStubber(json);
    const stubs = strings.flatMap((string): [InputString, string][] => {
      const stub = stubFor(string, this.#way);
      const tokens = estimateTokens(json.slice(string.start, string.end));
      if (estimateTokens(stub.text) >= tokens) return [];
      this.#note(setAsideOf(stub, "input", call, tokens));
      return [[string, stub.text]];
    });
    if (stubs.length === 0) return;
    this.edits.push(
      ...inMessage(place.at, place.rewrite?.({ inputJson: withStrings(json, stubs) }) ?? []),
    );
  }

  #withhold(result: Result, standIn: StandIn): void {
    const tokens = tokensWith(result, standIn);
    this.withheld.set(result, {
      texts: [standIn.text],
      standIn,
      tokensBefore: 0,
      tokens,
      references: 0,
      failures: [],
    });
  }

  #note(setAside: SetAside): void {
    this.setAside.push(setAside);
    // Only the first stand-in names the place of the originals.
    this.#way = { ...this.#way, originalsAt: undefined };
  }
}

/** Whether a stub of this exchange already names the place of the originals. */
function names({ call, results }: Exchange, originalsAt: string): boolean {
  const ending = `${originalsAt}]`;
  const inInput = call.input?.includes(JSON.stringify(ending).slice(1)) ?? false;
  return inInput || results.some(({ parts }) => parts.some(({ text }) => text.includes(ending)));
}
