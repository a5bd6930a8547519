import { fieldsOf, parseJson, stringOf, valueAt } from "@headroom/core";
import { retrieveTool } from "../compaction/retrieve.ts";
import { itemsOf, type JsonObject } from "../json.ts";
import type { MessagesOptions, Settings } from "../options.ts";
import { Adapter, type HistoryRequest } from "./adapter.ts";
import { noteCall, type RecallAnswer, recall, takeAnswer } from "./recall-answers.ts";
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
  invoke(run: { readonly context: unknown }, input: string, details?: unknown): Promise<string>;
  needsApproval(): Promise<boolean>;
  isEnabled(): Promise<boolean>;
}

/** The SDK's `Model`, as far as it is used. */
export interface AgentsModel {
  getResponse(request: never): Promise<unknown>;
  getStreamedResponse(request: never): AsyncIterable<unknown>;
}

/**
 * The recall tool's placeholder answer. The SDK gives a tool no history, so the tool has two ways
 * to get an answer. With `headroomModel`, the answer was worked out when the model made the call.
 * With the filter, it reads the last history under the run's context. Runs may share a context, so
 * that serves only a whole id, which names the same text in all of them. In any other case, and for
 * images, the tool returns this line, which is replaced by the real answer each time the history is
 * sent.
 */
const ANSWERED_WHEN_SENT =
  "No result is stored here: Headroom puts the answer in when it sends the conversation.";

/** What the filter last saw under each context. */
interface LastRequest {
  readonly input: readonly unknown[];
  readonly setAsideIds: ReadonlySet<unknown>;
  readonly settings: Settings;
}

const lastRequests = new WeakMap<object, LastRequest>();

/**
 * Wraps a model of the Agents SDK. It gets compressed results, and the run and its session keep the
 * originals.
 *
 * @example
 * const model = headroomModel(new OpenAIResponsesModel(new OpenAI(), "gpt-5.5"));
 * const agent = new Agent({ name: "Support", model, tools });
 */
export function headroomModel<Model extends AgentsModel>(
  model: Model,
  options?: MessagesOptions,
): Model {
  const adapter = new Adapter(options);
  const read = requestReader(adapter.settings);

  async function noteCalls(response: unknown, { messages }: HistoryRequest): Promise<void> {
    for (const item of itemsOf(fieldsOf(response).output).map(fieldsOf)) {
      const input = parseJson(stringOf(item.arguments) ?? "");
      await noteCall({ id: item.callId, tool: item.name, input }, messages, adapter.settings);
    }
  }

  const overrides = {
    async getResponse(request: JsonObject): Promise<unknown> {
      if (!Array.isArray(request.input)) return model.getResponse(request as never);
      const history = await read(request.input, request);
      const response = await adapter.send(history, (input) =>
        model.getResponse({ ...request, input } as never),
      );
      await noteCalls(response, history);
      return response;
    },

    async *getStreamedResponse(request: JsonObject): AsyncIterable<unknown> {
      if (!Array.isArray(request.input)) return yield* model.getStreamedResponse(request as never);
      const history = await read(request.input, request);
      // A refusal comes in place of the first event.
      const { events, first } = await adapter.send(history, async (input) => {
        const stream = model.getStreamedResponse({ ...request, input } as never);
        const events = stream[Symbol.asyncIterator]();
        return { events, first: await events.next() };
      });
      try {
        for (let next = first; !next.done; next = await events.next()) {
          const { type, response } = fieldsOf(next.value);
          if (type === "response_done") await noteCalls(response, history);
          yield next.value;
        }
      } finally {
        await events.return?.();
      }
    },
  };
  // The SDK also reads a model's other members, which may use its private fields.
  return new Proxy(model, {
    get(target, key) {
      const member = Reflect.get(Object.hasOwn(overrides, key) ? overrides : target, key);
      return typeof member === "function" && key !== "constructor" ? member.bind(target) : member;
    },
  });
}

/**
 * For `callModelInputFilter`, in a run without a `session`: the SDK saves a run's own input there as
 * a filter left it. `headroomModel` suits any run.
 *
 * @example
 * await run(agent, "Why does checkout fail?", { callModelInputFilter: headroomInputFilter() });
 */
export function headroomInputFilter(options?: MessagesOptions): InputFilter {
  const adapter = new Adapter(options);
  const { settings } = adapter;
  const read = requestReader(settings);

  const filter: InputFilter = async ({ modelData, agent, context }) => {
    const history = await read(modelData.input, fieldsOf(agent));
    const { messages, stats } = await adapter.prepare(history);
    const setAsideIds = new Set(stats.setAside.map(({ id }) => id));
    // `Object()` wraps a primitive context anew each time, so its entry is never found again.
    if (setAsideIds.size > 0) {
      lastRequests.set(Object(context), { input: history.messages, setAsideIds, settings });
    }
    return { ...modelData, input: messages };
  };
  // No item is changed in place, so the SDK need not copy the history first.
  return Object.assign(filter, { preserveInputIdentity: true });
}

/** Gives a function that reads an input, with the request or the agent that has its settings and tools. */
function requestReader(
  settings: Settings,
): (input: readonly unknown[], request: JsonObject) => Promise<HistoryRequest> {
  /** Answers by the item that holds their placeholder, so that each call is answered only once. */
  const answers = new WeakMap<object, RecallAnswer>();

  async function withAnswers(input: readonly unknown[]): Promise<unknown[]> {
    const items = [...input];
    for (const [at, item] of input.map(fieldsOf).entries()) {
      if ((valueAt(item.output, "text") ?? item.output) !== ANSWERED_WHEN_SENT) continue;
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

  return async (input, { modelSettings, tools, previousResponseId, conversationId }) => {
    // If the history cannot be read, the adapter fails in the same way, and deals with that.
    const messages = await withAnswers(input).catch(() => input);
    const onServer = { previousResponseId, conversation: conversationId };
    const sources = [onServer, modelSettings, valueAt(modelSettings, "providerData")];
    return { messages, terms: termsOf(sources, tools, messages, settings.recallToolName) };
  };
}

function isCallWithId({ type, callId }: JsonObject, id: unknown): boolean {
  return type === "function_call" && callId === id;
}

function outputOf({ text, parts }: RecallAnswer): unknown {
  return parts.length > 0 ? [{ type: "input_text", text }, ...parts] : { type: "text", text };
}

/**
 * The recall tool, for an agent that runs with `headroomModel` or `headroomInputFilter`.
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
    async invoke({ context }, input, details) {
      const args = parseJson(input);
      const last = lastRequests.get(Object(context));
      const answer = last?.setAsideIds.has(valueAt(args, "id"))
        ? await recall(last.input, args, last.settings)
        : takeAnswer({ id: valueAt(details, "toolCall", "callId"), input: args });
      return answer?.parts.length === 0 ? answer.text : ANSWERED_WHEN_SENT;
    },
    needsApproval: async () => false,
    isEnabled: async () => true,
  };
}
