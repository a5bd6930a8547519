import {
  compressMessages,
  headroomFetch,
  type MessagesOptions,
  retrieveTool,
} from "@headroom/messages";
import { agentHistory, type HistoryShape } from "./agent-history.ts";
import { millisecondsOf, percentile } from "./sample-times.ts";
import { count, type Table } from "./table.ts";

const RESULTS = 200;
const BUDGET = 20_000;
const ROUNDS = 3;
/** One of each kind of result in the history. */
const TURNS = 4;

/** Prepares a call on a history of that many results, and gives the part to be timed. */
type Prepare = (results: number, options: MessagesOptions) => () => Promise<unknown>;

function asList(shape: HistoryShape): Prepare {
  return (results, options) => {
    const messages = agentHistory(shape, results);
    return () => compressMessages(messages, options);
  };
}

function asRequest(shape: HistoryShape, path: string, key: string): Prepare {
  return (results, options) => {
    const body = JSON.stringify({ tools: [retrieveTool], [key]: agentHistory(shape, results) });
    const response = new Response();
    const send = headroomFetch({ ...options, fetch: async () => response });
    return () => send(path, { method: "POST", body });
  };
}

const CASES: Record<string, Prepare> = {
  "compressMessages, Anthropic (text)": asList("anthropic"),
  "compressMessages, AI SDK (text and objects)": asList("ai-sdk"),
  "headroomFetch, Anthropic": asRequest("anthropic", "/v1/messages", "messages"),
  "headroomFetch, Gemini": asRequest("gemini", "/v1/models/m:generateContent", "contents"),
};

/** What one more turn costs, against compressing the same history with nothing cached. */
export async function benchHistoryCost(): Promise<Table> {
  const rows = [["Entry point", "Budget", "Cold, ms", "One more turn, ms", "Share of cold"]];
  const cases = [undefined, BUDGET].flatMap((budget) =>
    Object.entries(CASES).map(([name, prepare]) => ({ name, prepare, budget })),
  );
  for (const { name, prepare, budget } of cases) {
    const cold: number[] = [];
    const warm: number[] = [];
    // Round 0 warms the JIT up, which would otherwise inflate the cold time.
    for (let round = 0; round <= ROUNDS; round++) {
      // The cache is keyed by the options, so excluding a tool that is never called makes it miss.
      const options = { budget, exclude: [crypto.randomUUID()] };
      const times: number[] = [];
      for (let turn = 0; turn <= TURNS; turn++) {
        times.push(await millisecondsOf(prepare(RESULTS + turn, options)));
      }
      if (round === 0) continue;
      cold.push(...times.slice(0, 1));
      warm.push(...times.slice(1));
    }
    const [coldTime, warmTime] = [percentile(cold, 0.5), percentile(warm, 0.5)];
    const share = `${((100 * warmTime) / coldTime).toFixed(1)}%`;
    rows.push([
      name,
      budget ? count(budget) : "off",
      coldTime.toFixed(1),
      warmTime.toFixed(1),
      share,
    ]);
  }
  const megabytes = (JSON.stringify(agentHistory("anthropic", RESULTS)).length / 1e6).toFixed(1);
  return { title: `One more turn on ${RESULTS} results (${megabytes} MB), medians`, rows };
}
