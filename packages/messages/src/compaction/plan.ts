import { estimateTokens } from "@headroom/core";
import { editsToRedact } from "../compress-messages.ts";
import { editsToWrite, withoutCompressed } from "../history/originals.ts";
import type { Call } from "../history/pair-calls.ts";
import type { History } from "../history/read-history.ts";
import { type Result, type Sent, type StandIn, tokensOf } from "../history/result.ts";
import { type Edit, inMessage } from "../json.ts";
import type { Settings } from "../options.ts";
import { type SetAside, setAsideOf } from "../stats.ts";
import { type Exchange, exchangesOf, folded, runsToFold, tokensOfRun } from "./fold.ts";
import { hasInputStub, type InputString, longStringsIn, withStrings } from "./inputs.ts";
import { Rules } from "./rules.ts";
import { hasStub, inputStubber, isStandIn, resealed, type WayBack } from "./stand-ins.ts";
import { countOld, editsToSetAside, isLong, smallerStub, tokensWith } from "./step.ts";

/** Works out the edits of one step, up to but not including the compression of what stays. */
export class Plan {
  readonly edits: Edit[] = [];
  /** Oldest first. */
  readonly setAside: SetAside[] = [];
  readonly withheld = new Map<Result, Sent>();
  /** The results that are removed from the messages, because a fold stands for them. */
  readonly removed = new Set<Result>();
  /** The calls that become calls of the recall tool. */
  readonly folds: Call[] = [];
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
        !inRuns.has(exchange.call) &&
        originalsAt !== undefined &&
        namesOriginals(exchange, originalsAt),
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
    const { call } = run[0] as Exchange;
    this.folds.push(call);
    this.#note(setAsideOf(standIn, "calls", call, tokensOfRun(run)));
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
function namesOriginals({ call, results }: Exchange, originalsAt: string): boolean {
  const ending = `${originalsAt}]`;
  const inInput = call.input?.includes(JSON.stringify(ending).slice(1)) ?? false;
  return inInput || results.some(({ parts }) => parts.some(({ text }) => text.includes(ending)));
}

/** Whether a history has been through a step. */
export function followsStep({ results }: History): boolean {
  return results.some((result) => hasStub(result) || hasInputStub(result.call.input));
}
