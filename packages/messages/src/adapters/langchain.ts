import { estimateTokens } from "@headroom/core";
import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { retrieveTool, retrieveWith } from "../compaction/retrieve.ts";
import { compressInLoop } from "../compress-messages.ts";
import { readHistory } from "../history/read-history.ts";
import { fieldsOf, itemsOf, stringOf, toJson } from "../json.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "../options.ts";
import { textSlots } from "../shapes/shape.ts";
import { termsOf, VOUCHED } from "./request-terms.ts";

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
 * originals. With a budget it brings the retrieve tool along.
 */
export function headroomMiddleware(options?: MessagesOptions): LangChainMiddleware {
  const settings = resolveOptions(options);
  const needsTool = settings.budget !== undefined && !settings.dryRun;
  return {
    name: "HeadroomMiddleware",
    tools: needsTool ? [headroomRetrieveTool(options)] : [],
    async wrapModelCall(request, handler) {
      const { model, modelSettings, tools } = fieldsOf(request);
      const { modelKwargs, invocationKwargs, defaultOptions } = fieldsOf(model);
      const terms = termsOf(
        [modelSettings, model, modelKwargs, invocationKwargs, defaultOptions],
        // A dry run adds no tool, and reports as if it had.
        settings.dryRun ? [retrieveTool] : tools,
      );
      const { messages } = await compressInLoop(request.messages, settings, terms);
      return handler({ ...request, messages });
    },
  };
}

/** The retrieve tool for a graph of your own. It reads `messages` in the graph's state. */
export function headroomRetrieveTool(options?: MessagesOptions): StructuredToolInterface {
  const settings = resolveOptions(options);
  const { name, description, inputSchema } = retrieveTool;
  return tool(
    async (args: unknown, runtime: unknown): Promise<string> => {
      const { state } = fieldsOf(runtime);
      const messages = itemsOf(fieldsOf(state).messages ?? state);
      return (await retrieveWith(messages, args, settings)).text;
    },
    { name, description, schema: inputSchema },
  );
}

/**
 * Estimates messages as the middleware would send them, for `summarizationMiddleware` and
 * `trimMessages`. Give it the middleware's options.
 */
export function headroomTokenCounter(
  options?: MessagesOptions,
): (messages: readonly unknown[]) => Promise<number> {
  // Counting is no request, so it reports nothing.
  const settings = { ...resolveOptions(options), report() {} };
  return async (given) => {
    const { messages } = await compressInLoop(oldestFirst(given, settings), settings, VOUCHED);
    return Math.ceil(messages.reduce((sum: number, message) => sum + tokensOf(message), 0));
  };
}

/** `trimMessages` counts its messages newest first, where no result would find its call. */
function oldestFirst(messages: readonly unknown[], settings: Settings): readonly unknown[] {
  const reversed = messages.toReversed();
  const unpairedIn = (list: readonly unknown[]): number => readHistory(list, settings).unpaired;
  const unpaired = unpairedIn(messages);
  return unpaired > 0 && unpairedIn(reversed) < unpaired ? reversed : messages;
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
