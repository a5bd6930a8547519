import { estimateTokens } from "@headroom/core";
import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { lenientRetrieveTool, retrieveTool } from "../compaction/retrieve.ts";
import { createMessageReader } from "../history/message-reader.ts";
import { fieldsOf, itemsOf, stringOf, toJson } from "../json.ts";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import { VOUCHED } from "../request-terms.ts";
import { textSlots } from "../shapes/shape.ts";
import { Adapter } from "./adapter.ts";
import { answerCall, noteCall } from "./recall-answers.ts";
import { termsOf } from "./request-terms.ts";

/** LangChain's `AgentMiddleware`, as far as it is used, so that `langchain` is no dependency. */
export interface LangChainMiddleware {
  readonly name: string;
  readonly tools: StructuredToolInterface[];
  wrapModelCall<Request extends { readonly messages: readonly unknown[] }, Reply>(
    request: Request,
    handler: (request: Request) => Reply | Promise<Reply>,
  ): Promise<Reply>;
}

/** For its role and the marks around it. */
const TOKENS_PER_MESSAGE = 4;

/**
 * Middleware for `createAgent`. The model gets compressed results; the agent's state keeps the
 * originals. With a budget it brings the recall tool along.
 *
 * @example
 * const agent = createAgent({ model, tools, middleware: [headroomMiddleware({ budget: 20_000 })] });
 */
export function headroomMiddleware(options?: MessagesOptions): LangChainMiddleware {
  const adapter = new Adapter(options);
  const { budget, dryRun } = adapter.settings;
  const addsTool = budget !== undefined && !dryRun;
  return {
    name: "HeadroomMiddleware",
    tools: addsTool ? [headroomRetrieveTool(options)] : [],
    async wrapModelCall(request, handler) {
      const { model, modelSettings, tools } = fieldsOf(request);
      const { modelKwargs, invocationKwargs, defaultOptions } = fieldsOf(model);
      const { messages } = request;
      const terms = termsOf(
        [modelSettings, model, modelKwargs, invocationKwargs, defaultOptions],
        // A dry run adds no tool, and reports as if it had.
        dryRun ? [...itemsOf(tools), retrieveTool] : tools,
        messages,
      );
      const reply = await adapter.send({ messages, terms, addsTool }, (sent) =>
        handler({ ...request, messages: sent }),
      );
      for (const { id, name, args } of itemsOf(fieldsOf(reply).tool_calls).map(fieldsOf)) {
        await noteCall({ id, tool: name, input: args }, messages, adapter.settings);
      }
      return reply;
    },
  };
}

/**
 * The recall tool for a graph of your own. It reads `messages` in the graph's state.
 *
 * @example
 * const tools = new ToolNode([headroomRetrieveTool(options), ...ownTools]);
 */
export function headroomRetrieveTool(options?: MessagesOptions): StructuredToolInterface {
  const settings = resolveOptions(options);
  const { name, description, inputSchema } = lenientRetrieveTool;
  const recallTool = tool(
    async (input: unknown, runtime: unknown): Promise<unknown> => {
      const { state, toolCall } = fieldsOf(runtime);
      const stored = itemsOf(fieldsOf(state).messages ?? state);
      const { id, args = input } = fieldsOf(toolCall);
      const { text, parts } = await answerCall({ id, input: args }, stored, settings);
      return parts.length > 0 ? [{ type: "text", text }, ...parts] : text;
    },
    { name, description, schema: inputSchema },
  );
  return recallTool;
}

/**
 * Estimates messages as the middleware would send them. Give it the middleware's options.
 *
 * @example
 * await trimMessages(messages, { maxTokens: 100_000, tokenCounter: headroomTokenCounter(options) });
 */
export function headroomTokenCounter(
  options?: MessagesOptions,
): (messages: readonly unknown[]) => Promise<number> {
  // Counting is no request, so it reports nothing.
  const adapter = new Adapter({ ...options, onResult: undefined });
  return async (given) => {
    const { messages } = await adapter.prepare({ messages: oldestFirst(given), terms: VOUCHED });
    return Math.ceil(messages.reduce((sum: number, message) => sum + tokensOf(message), 0));
  };
}

/** `trimMessages` counts its messages newest first, where no result would find its call. */
function oldestFirst(messages: readonly unknown[]): readonly unknown[] {
  const reversed = messages.toReversed();
  const unpaired = unpairedIn(messages);
  return unpaired > 0 && unpairedIn(reversed) < unpaired ? reversed : messages;
}

function unpairedIn(messages: readonly unknown[]): number {
  const reader = createMessageReader();
  const events = messages.flatMap((message) => reader.read(message));
  return events.filter((event) => event.kind === "result" && !event.call).length;
}

function tokensOf(message: unknown): number {
  const { content, tool_calls: calls, tool_call_id: id } = fieldsOf(message);
  const texts = [
    ...textSlots(content, []).map(({ text }) => text),
    ...itemsOf(calls).map(toJson),
    stringOf(id),
  ];
  return texts.reduce((sum, text = "") => sum + estimateTokens(text), TOKENS_PER_MESSAGE);
}
