import { estimateTokens, fieldsOf } from "@headroom/core";
import { groupBy } from "../group-by.ts";
import type { Call } from "../history/pair-calls.ts";
import type { CallPlace, History } from "../history/read-history.ts";
import { type Result, tokensOf } from "../history/result.ts";
import { type Edit, inMessage, stringsWithPaths, toJson, withEdits } from "../json.ts";
import { isEmptyMessage } from "../shapes/plain.ts";
import { hasSignedThinking, withoutSignedReasoning } from "../shapes/signed-thinking.ts";
import { MAX_RUN_CALLS, markOf } from "./ids.ts";
import { hasInputStub } from "./inputs.ts";
import { blocksThatStay, type Rules } from "./rules.ts";
import { type Fold, foldOf, hasStub, readFold, subjectOf, type WayBack } from "./stand-ins.ts";
import { thinkingRemovals } from "./step.ts";

/**
 * In a long conversation the stubs themselves would fill the context. So a step replaces each run
 * of calls that an earlier step has already handled with one call of the recall tool: a fold.
 */

/** A call with all its answers. */
export interface Exchange {
  readonly call: Call;
  readonly place: CallPlace;
  readonly results: readonly Result[];
}

/** What a call and its result cost beside their texts: their ids, and the marks around them. */
const TOKENS_PER_EXCHANGE = 30;
/** A cheaper run is left as it is: its own calls tell the model more, for about the price of a fold. */
const MIN_RUN_TOKENS = 115;

export function exchangesOf({ calls, results }: History): Exchange[] {
  const answers = groupBy(
    results.filter(({ arrival }) => arrival >= 0),
    ({ call }) => call,
  );
  return [...calls].map(([call, place]) => ({ call, place, results: answers.get(call) ?? [] }));
}

export function tokensOfRun(run: readonly Exchange[]): number {
  return run
    .flatMap(({ call, results }) => [
      TOKENS_PER_EXCHANGE,
      estimateTokens(call.input ?? ""),
      ...results.map(tokensOf),
    ])
    .reduce((sum, tokens) => sum + tokens, 0);
}

/**
 * The runs to fold: consecutive calls that an earlier step has passed over, with nothing between
 * them that must stay. A run's first call becomes the recall tool's, and the others are removed.
 * They only ever leave whole turns empty, so the user and the model still take turns.
 */
export function runsToFold(
  messages: readonly unknown[],
  history: History,
  old: ReadonlySet<Result>,
  rules: Rules,
): Exchange[][] {
  const exchanges = exchangesOf(history);
  const passedOver = exchanges.findLastIndex(
    ({ call, results }) => hasInputStub(call.input) || results.some(hasStub),
  );
  const isFoldable = (result: Result): boolean =>
    old.has(result) &&
    result.isReplaceable &&
    !rules.staying(result) &&
    blocksThatStay(result).length === 0;
  const foldable = new Set(
    exchanges
      .slice(0, passedOver + 1)
      .filter(
        ({ place, results }) =>
          place.rewrite &&
          !needsItsId(messages, place.at) &&
          results.length > 0 &&
          results.every(isFoldable),
      ),
  );
  const remaining = countRemaining(messages, [
    ...[...foldable].flatMap(editsToRemove),
    ...thinkingRemovals(messages, history, messages.length),
  ]);
  const turnEnds = new Map<number, number>();
  for (const { place, results } of exchanges) {
    const ends = [
      turnEnds.get(place.turn) ?? 0,
      place.at,
      ...results.map((result) => result.place?.at ?? 0),
    ];
    turnEnds.set(place.turn, Math.max(...ends));
  }

  const runs: Exchange[][] = [];
  let calls = 0;
  for (const [index, exchange] of exchanges.entries()) {
    if (!foldable.has(exchange)) continue;
    const before = exchanges[index - 1];
    const own = exchange.results.map(readFold)[0]?.calls ?? 1;
    const { turn } = exchange.place;
    const goesOn =
      before !== undefined &&
      foldable.has(before) &&
      (before.place.turn === turn ||
        (calls + own <= MAX_RUN_CALLS &&
          remaining[turnEnds.get(turn) as number] === remaining[before.place.at]));
    if (goesOn) runs.at(-1)?.push(exchange);
    else runs.push([exchange]);
    calls = own + (goesOn ? calls : 0);
  }
  const isFolded = ([first, second]: readonly Exchange[]): boolean =>
    !second && first?.results.some(readFold) === true;
  return runs.filter((run) => !isFolded(run) && tokensOfRun(run) > MIN_RUN_TOKENS);
}

/**
 * Whether the call at `at` cannot be folded because it must keep its item id. OpenAI requires
 * stored reasoning to be followed by the item that it led to, and only a function call keeps its id
 * in a fold.
 */
function needsItsId(messages: readonly unknown[], at: number): boolean {
  const before = fieldsOf(messages[at - 1]);
  const staysBefore = before.type === "reasoning" && !hasSignedThinking(before);
  return staysBefore && fieldsOf(messages[at]).type !== "function_call";
}

/**
 * For each position, how many messages up to it would still hold something once these edits are made
 * and the reasoning is left out. Equal counts at two positions mean that nothing stays between them.
 */
function countRemaining(messages: readonly unknown[], removals: readonly Edit[]): number[] {
  const byMessage = groupBy(removals, ({ path }) => path[0]);
  let count = 0;
  return messages.map((message, at) => {
    const own = byMessage
      .get(at)
      ?.map(({ path, value }) => ({ path: [0, ...path.slice(1)], value }));
    const [left] = withoutSignedReasoning(own ? withEdits([message], own) : [message]);
    if (left === message || (left !== undefined && !isEmptyMessage(fieldsOf(left)))) count++;
    return count;
  });
}

/**
 * Describes a run as one fold. An earlier fold inside it counts as all the calls that it stands
 * for.
 */
function foldFor(run: readonly Exchange[]): Fold {
  const folds = run.map(({ call, results: [result] }): Fold => {
    const earlier = result && readFold(result);
    const mark = earlier ? "" : markOf(call);
    return earlier ?? { first: mark, last: mark, calls: 1, subjects: [subjectOf(call)] };
  });
  return {
    first: (folds[0] as Fold).first,
    last: (folds.at(-1) as Fold).last,
    calls: Math.min(
      MAX_RUN_CALLS,
      folds.reduce((sum, { calls }) => sum + calls, 0),
    ),
    subjects: folds.flatMap(({ subjects }) => subjects),
  };
}

/** The stand-in for a run, and the edits that put it in the run's place. */
export function folded(
  run: readonly Exchange[],
  way: WayBack,
): { standIn: ReturnType<typeof foldOf>; edits: Edit[] } {
  const standIn = foldOf(foldFor(run), way);
  const [{ place, results }, ...others] = run as [Exchange, ...Exchange[]];
  const { inputJson, text } = standIn;
  const edits = [
    ...inMessage(place.at, place.rewrite?.({ tool: way.tool, inputJson }) ?? []),
    ...results.flatMap((result, index) =>
      editsToRewrite(result, index === 0 ? { tool: way.tool, text } : undefined),
    ),
    ...others.flatMap(editsToRemove),
  ];
  return { standIn, edits };
}

/**
 * The ids that Anthropic, Bedrock and OpenAI give calls. These providers accept any other id too.
 */
const PROVIDERS_ID = /^(toolu|tooluse|call)_[\w-]{12,}$/;
const ID_KEY = /^(id|(tool_?)?(use|call)_?id)$/i;
/** The id of an item that OpenAI has stored, and holds together with its call's id. */
const STORED_ITEM = /["|](fc|ctc)_/;

/**
 * Gives each of the `folds` a short call id. A provider's long id stands in both the call and its
 * result, and makes up a quarter of a fold's cost. `changed` says which messages the step has
 * rewritten.
 */
export function withShortIds<Message>(
  messages: readonly Message[],
  folds: readonly Call[],
  { calls }: History,
  changed: (message: Message) => boolean,
): Message[] {
  const callsWithId = groupBy([...calls.keys()], ({ id }) => id);
  const shortIds = new Map<string, string>();
  for (const call of folds) {
    const { id = "" } = call;
    const short = markOf(call);
    const isUnique = callsWithId.get(id)?.length === 1 && !callsWithId.has(short);
    if (!isUnique || !PROVIDERS_ID.test(id)) continue;
    shortIds.set(id, short);
    callsWithId.set(short, [call]);
  }
  if (shortIds.size === 0) return [...messages];

  // A framework may keep a call in several forms, so its id is looked for in the whole message.
  const places = messages
    .flatMap((message, at) => (changed(message) ? stringsWithPaths(message, [at]) : []))
    .filter(({ path, text }) => shortIds.has(text) && ID_KEY.test(String(path.at(-1))));
  for (const { path, text } of places) {
    if (STORED_ITEM.test(toJson(messages[path[0] as number]) ?? "")) shortIds.delete(text);
  }
  const edits = places.map(({ path, text }) => ({ path, value: shortIds.get(text) ?? text }));
  return withEdits(messages, edits);
}

function editsToRemove({ place, results }: Exchange): Edit[] {
  return [
    ...inMessage(place.at, place.rewrite?.() ?? []),
    ...results.flatMap((result) => editsToRewrite(result)),
  ];
}

function editsToRewrite({ place }: Result, to?: { tool: string; text: string }): Edit[] {
  return place?.rewrite ? inMessage(place.at, place.rewrite(to)) : [];
}
