import { createHeadroom, estimateTokens, messageOf, type ToolCall } from "headroom";

export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { type: "object"; properties: Record<string, object>; required: string[] };
}

export interface Tool extends ToolDefinition {
  run(input: unknown): Promise<string>;
}

/** A call that the model asks for. */
export interface ToolRequest {
  readonly id: string;
  readonly tool: string;
  readonly input: unknown;
}

/** Plain JSON. Each call's `output` is the text that the model was sent. */
export interface Turn {
  readonly role: "user" | "model";
  readonly text: string;
  readonly calls: readonly (ToolRequest & ToolCall)[];
}

export type Model = (
  history: readonly Turn[],
  tools: readonly ToolDefinition[],
) => Promise<{ text: string; requests: ToolRequest[] }>;

export interface AgentOptions {
  readonly model: Model;
  readonly tools: readonly Tool[];
  /** When the results in the history pass this many tokens, the oldest are dropped. */
  readonly maxResultTokens: number;
}

/**
 * Goes on from `history` until the model asks for no more tools. After each turn it yields the
 * history to store, and the turn's original outputs. Any history that it yielded can be given to a
 * new process.
 */
export async function* runAgent(
  history: readonly Turn[],
  { model, tools, maxResultTokens }: AgentOptions,
): AsyncGenerator<{ history: readonly Turn[]; originals: string[] }> {
  const headroom = createHeadroom({ maxChars: 20_000, recover: ["tool"] });
  const session = headroom.session({ seen: callsIn(history) });
  const retrieve: Tool = {
    ...headroom.retrieveTool,
    run: (input) => headroom.retrieve(Object(input)),
  };
  const offered = [...tools, retrieve];

  async function run(request: ToolRequest): Promise<ToolRequest & ToolCall> {
    // A model may copy a pointer or a short name into a file. Such a call must not run.
    const objection = session.guard(request);
    if (objection) return { ...request, output: objection, isError: true };
    try {
      const tool = offered.find(({ name }) => name === request.tool);
      if (!tool) throw new Error(`There is no tool called ${request.tool}.`);
      return { ...request, output: await tool.run(request.input) };
    } catch (error) {
      return { ...request, output: messageOf(error), isError: true };
    }
  }

  /** Later results may point at the dropped ones, so the session writes those anew. */
  async function trimmed(turns: readonly Turn[]): Promise<Turn[]> {
    const sent = callsIn(turns);
    // Down to half, so that the prompt cache is lost seldom. The model has yet to see the last turn.
    const latest = sent.length - turns.at(-1)!.calls.length;
    let from = 0;
    while (from < latest && tokensIn(sent.slice(from)) > maxResultTokens / 2) from++;
    const outputs = await session.trim(sent, from);
    const survivors = new Map(sent.slice(from).map((call, at) => [call, outputs[at]!]));
    return turns.map((turn) => ({
      ...turn,
      calls: turn.calls.flatMap((call) => {
        const output = survivors.get(call);
        return output === undefined ? [] : { ...call, output };
      }),
    }));
  }

  for (;;) {
    const { text, requests } = await model(history, offered);
    const finished = await Promise.all(requests.map(run));
    const results = await session.processAll(finished);
    const calls = finished.map((call, at) => ({ ...call, output: results[at]!.text }));
    history = [...history, { role: "model", text, calls }];
    if (tokensIn(callsIn(history)) > maxResultTokens) history = await trimmed(history);
    yield { history, originals: finished.map(({ output }) => output) };
    if (requests.length === 0) return;
  }
}

export function callsIn(history: readonly Turn[]): Turn["calls"] {
  return history.flatMap(({ calls }) => calls);
}

function tokensIn(calls: readonly ToolCall[]): number {
  return calls.reduce((sum, { output }) => sum + estimateTokens(output), 0);
}
