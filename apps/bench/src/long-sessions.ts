import { compressMessages, listToolCalls, type MessagesOptions } from "@headroom/messages";
import { countTokens } from "@headroom/report";
import type { ToolCall } from "headroom";
import type { Recording } from "./corpus.ts";
import { count, percent, type Table } from "./table.ts";

const LONG_TOKENS = 30_000;
const BUDGET = 20_000;
const KEPT_RESULTS = 10;
/** Prices of cached input, as shares of the plain price. */
const CACHE_READ = 0.1;
const CACHE_WRITE = 1.25;

/** The results as one request holds them. */
interface Request {
  readonly results: readonly string[];
  isWithheld(index: number): boolean;
}

type Way = (calls: readonly ToolCall[]) => Request | Promise<Request>;

const WAYS: Record<string, Way> = {
  Raw: (calls) => ({ results: calls.map(({ output }) => output), isWithheld: () => false }),
  Compressed: throughHeadroom({}),
  [`Only the last ${KEPT_RESULTS} results`](calls) {
    const isWithheld = (index: number): boolean => index < calls.length - KEPT_RESULTS;
    const results = calls.map(({ output }, index) => (isWithheld(index) ? "[cleared]" : output));
    return { results, isWithheld };
  },
  [`Compressed, budget of ${count(BUDGET)}`]: throughHeadroom({ budget: BUDGET }),
};

function throughHeadroom(options: MessagesOptions): Way {
  return async (calls) => {
    const history = calls.flatMap(({ tool: name, input, output, isError }, index) => {
      const id = `call_${index}`;
      const result = { type: "tool_result", tool_use_id: id, content: output, is_error: isError };
      return [
        { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
        { role: "user", content: [result] },
      ];
    });
    const { messages, stats } = await compressMessages(history, options);
    return {
      results: listToolCalls(messages).map(({ output }) => output),
      isWithheld: (index) => stats.all[index]?.lossless === false,
    };
  };
}

interface Totals {
  /** The results' tokens, summed over every request. */
  carried: number;
  /** The tokens removed from results that were set aside or cleared, summed likewise. */
  withheld: number;
  /** The tokens that compression removed from the others. */
  saved: number;
  cost: number;
  requests: number;
  cacheMisses: number;
}

/** A request after each call of the long sessions, with their compactions ignored. */
export async function benchLongSessions(corpus: readonly Recording[]): Promise<Table> {
  const counted = new Map<string, number>();
  const tokensOf = (text: string): number => {
    if (!counted.has(text)) counted.set(text, countTokens(text));
    return counted.get(text) as number;
  };
  const sessions = corpus
    .filter(({ set, calls }) => set === "sessions" && calls.length > 1)
    .map(({ calls }) => calls)
    .filter((calls) => calls.reduce((sum, { output }) => sum + tokensOf(output), 0) > LONG_TOKENS);

  const rows = [
    ["Way", "Carried", "Saved without loss", "Withheld", "Cost", "Turns that lose the cache"],
  ];
  let raw: Totals | undefined;
  for (const [name, way] of sessions.length > 0 ? Object.entries(WAYS) : []) {
    const totals = { carried: 0, withheld: 0, saved: 0, cost: 0, requests: 0, cacheMisses: 0 };
    for (const calls of sessions) await addSession(calls, way, tokensOf, totals);
    raw ??= totals;
    rows.push([
      name,
      percent(totals.carried, raw.carried),
      percent(totals.saved, raw.carried),
      percent(totals.withheld, raw.carried),
      percent(totals.cost, raw.cost),
      percent(totals.cacheMisses, totals.requests),
    ]);
  }
  const title = `${sessions.length} sessions with over ${count(LONG_TOKENS)} tokens of results, against raw`;
  return { title, rows };
}

/** The cost counts inputs too. A request reads from the cache up to the first result that changed. */
async function addSession(
  calls: readonly ToolCall[],
  way: Way,
  tokensOf: (text: string) => number,
  totals: Totals,
): Promise<void> {
  const inputs = calls.map(({ input }) => tokensOf(JSON.stringify(input) ?? ""));
  let before: readonly string[] = [];
  for (let length = 1; length <= calls.length; length++) {
    const { results, isWithheld } = await way(calls.slice(0, length));
    const firstChanged = results.findIndex((result, index) => result !== before[index]);
    for (const [index, result] of results.entries()) {
      const sent = tokensOf(result);
      const removed = tokensOf((calls[index] as ToolCall).output) - sent;
      totals.carried += sent;
      totals[isWithheld(index) ? "withheld" : "saved"] += removed;
      const price = index < firstChanged ? CACHE_READ : CACHE_WRITE;
      totals.cost += (sent + (inputs[index] as number)) * price;
    }
    totals.requests++;
    if (firstChanged < before.length) totals.cacheMisses++;
    before = results;
  }
}
