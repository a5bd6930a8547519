import { parseJson, valueAt } from "@headroom/core";
import { retrieveTool } from "../compaction/retrieve.ts";
import { fieldsOf, type JsonObject, stringOf } from "../json.ts";
import type { MessagesOptions, Settings } from "../options.ts";
import { Adapter } from "./adapter.ts";
import { type RecallAnswer, recall } from "./recall-answers.ts";
import { termsOf } from "./request-terms.ts";

/** The SDK's `CallModelInputFilter`, as far as it is used, so that the SDK is no dependency. */
export type InputFilter = <Data extends { input: unknown[] }>(call: {
  readonly modelData: Data;
  readonly agent: unknown;
  readonly context: unknown;
}) => Promise<Data>;

/** The SDK's `FunctionTool`. */
export interface AgentsTool {
  readonly type: "function";
  readonly name: string;
  readonly description: string;
  readonly parameters: typeof retrieveTool.inputSchema;
  readonly strict: false;
  invoke(run: { readonly context: unknown }, input: string): Promise<string>;
  needsApproval(): Promise<boolean>;
  isEnabled(): Promise<boolean>;
}

/*
 * The SDK shows a tool no history. All that the tool shares with the filter is the run's context,
 * and several runs may share that. A whole id names the same text in any of them, so the tool
 * answers that itself. For anything else, such as a search, it gives this line, and the filter puts
 * the answer in its place from the history that the call is part of.
 */
const ANSWERED_BY_FILTER =
  "No result is stored here: headroomInputFilter puts the answer in when it sends the conversation.";

/** What the filter last saw under each context. */
interface LastRequest {
  readonly input: readonly unknown[];
  readonly setAsideIds: ReadonlySet<unknown>;
  readonly settings: Settings;
}

const lastRequests = new WeakMap<object, LastRequest>();

/**
 * For `callModelInputFilter`. The model gets compressed results; the run keeps the originals.
 *
 * @example
 * await run(agent, "Why does checkout fail?", { callModelInputFilter: headroomInputFilter() });
 */
export function headroomInputFilter(options?: MessagesOptions): InputFilter {
  const adapter = new Adapter(options);
  const { settings } = adapter;
  /** By the item that waits for it, so that a run searches once for each call. */
  const answers = new WeakMap<object, RecallAnswer>();

  async function withAnswers(input: readonly unknown[]): Promise<unknown[]> {
    const items = [...input];
    for (const [at, item] of input.map(fieldsOf).entries()) {
      if ((valueAt(item.output, "text") ?? item.output) !== ANSWERED_BY_FILTER) continue;
      const before = items.slice(0, at);
      const call = fieldsOf(before.findLast((other) => isCallWithId(fieldsOf(other), item.callId)));
      const args = stringOf(call.arguments);
      if (args === undefined) continue;
      const answer = answers.get(item) ?? (await recall(before, parseJson(args), settings));
      answers.set(item, answer);
      items[at] = { ...item, output: outputOf(answer) };
    }
    return items;
  }

  const filter: InputFilter = async ({ modelData, agent, context }) => {
    const { modelSettings, tools } = fieldsOf(agent);
    // If the history cannot be read, `prepare` fails in the same way, and deals with that.
    const input = await withAnswers(modelData.input).catch(() => modelData.input);
    const terms = termsOf(
      [modelSettings, valueAt(modelSettings, "providerData")],
      tools,
      input,
      settings.recallToolName,
    );
    const { messages, stats } = await adapter.prepare({ messages: input, terms });
    const setAsideIds = new Set(stats.setAside.map(({ id }) => id));
    // A context that is no object gets a key that nothing else has.
    if (setAsideIds.size > 0) lastRequests.set(Object(context), { input, setAsideIds, settings });
    return { ...modelData, input: messages };
  };
  // No item is changed in place, so the SDK need not copy the history first.
  return Object.assign(filter, { preserveInputIdentity: true });
}

function isCallWithId({ type, callId }: JsonObject, id: unknown): boolean {
  return type === "function_call" && callId === id;
}

function outputOf({ text, parts }: RecallAnswer): unknown {
  return parts.length > 0 ? [{ type: "input_text", text }, ...parts] : { type: "text", text };
}

/**
 * The recall tool, for an agent that runs with `headroomInputFilter`.
 *
 * @example
 * const agent = new Agent({ name: "Support", tools: [headroomRetrieveTool(), ...ownTools] });
 */
export function headroomRetrieveTool(): AgentsTool {
  const { name, description, inputSchema: parameters } = retrieveTool;
  return {
    type: "function",
    name,
    description,
    parameters,
    strict: false,
    async invoke({ context }, input) {
      const args = parseJson(input);
      const last = lastRequests.get(Object(context));
      if (!last?.setAsideIds.has(valueAt(args, "id"))) return ANSWERED_BY_FILTER;
      const { text, parts } = await recall(last.input, args, last.settings);
      return parts.length > 0 ? ANSWERED_BY_FILTER : text;
    },
    needsApproval: async () => false,
    isEnabled: async () => true,
  };
}
