import {
  estimateTokens,
  fieldsOf,
  HeadroomError,
  isRecord,
  messageOf,
  stringOf,
} from "@headroom/core";
import { ToolMessage } from "@langchain/core/messages";
import { DynamicStructuredTool, type StructuredToolInterface } from "@langchain/core/tools";
import { retrieveTool } from "../compaction/retrieve.ts";
import { guardMessages } from "../guard-messages.ts";
import { createMessageReader } from "../history/message-reader.ts";
import { itemsOf, type JsonObject, toJson } from "../json.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "../options.ts";
import { ASSUMED_TERMS } from "../request-terms.ts";
import { textSlots } from "../shapes/shape.ts";
import { Adapter, isRedactFailure } from "./adapter.ts";
import { answerCall, noteCall } from "./recall-answers.ts";
import { termsOf } from "./request-terms.ts";

export interface LangChainOptions extends MessagesOptions {
  /** False: a call that holds Headroom's shorthand runs all the same. Default true. */
  readonly guard?: boolean | undefined;
}

interface ToolCallRequest {
  readonly toolCall: {
    readonly id?: string | undefined;
    readonly name: string;
    readonly args: unknown;
  };
  readonly state: { readonly messages: readonly unknown[] };
}

/** LangChain's `AgentMiddleware`, as far as it is used, so that `langchain` is no dependency. */
export interface LangChainMiddleware {
  readonly name: string;
  readonly tools: StructuredToolInterface[];
  wrapModelCall<Request extends { readonly messages: readonly unknown[] }, Reply>(
    request: Request,
    handler: (request: Request) => Reply | Promise<Reply>,
  ): Promise<Reply>;
  wrapToolCall?<Request extends ToolCallRequest, Answer>(
    request: Request,
    handler: (request: Request) => Answer | Promise<Answer>,
  ): Promise<Answer | ToolMessage>;
}

/** The tokens of a message's role and of the syntax around it. */
const TOKENS_PER_MESSAGE = 4;

/**
 * Middleware for `createAgent`. The model gets compressed results; the agent's state keeps the
 * originals. A call that holds our shorthand is answered with an error, and never runs. With a
 * budget it brings the recall tool along.
 *
 * @example
 * const agent = createAgent({ model, tools, middleware: [headroomMiddleware({ budget: 20_000 })] });
 */
export function headroomMiddleware(options?: LangChainOptions): LangChainMiddleware {
  const shared = withoutGuard(options);
  const adapter = new Adapter(shared);
  const { budget, dryRun, recallToolName } = adapter.settings;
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
        dryRun ? [...itemsOf(tools), { name: recallToolName }] : tools,
        messages,
        recallToolName,
      );
      const reply = await adapter.send({ messages, terms }, (sent) =>
        handler({ ...request, messages: sent }),
      );
      for (const { id, name, args } of itemsOf(fieldsOf(reply).tool_calls).map(fieldsOf)) {
        await noteCall({ id, tool: name, input: usedArguments(args) }, messages, adapter.settings);
      }
      return reply;
    },
    ...(options?.guard !== false && !dryRun && { wrapToolCall: guardWith(shared) }),
  };
}

function withoutGuard(options: LangChainOptions = {}): MessagesOptions {
  if (!isRecord(options)) return options;
  const { guard = true, ...shared } = options;
  if (typeof guard === "boolean") return shared;
  throw new HeadroomError("INVALID_OPTIONS", 'Option "guard" must be true or false.');
}

function guardWith(options: MessagesOptions): NonNullable<LangChainMiddleware["wrapToolCall"]> {
  return async (request, handler) => {
    const { id = "", name, args } = request.toolCall;
    const call = { tool: name, input: args };
    const objection = await guardMessages(request.state.messages, call, options).catch((error) => {
      // A history that cannot be compressed was sent as it came, with no shorthand in it.
      if (isRedactFailure(error)) throw error;
    });
    if (objection) {
      return new ToolMessage({ tool_call_id: id, name, content: objection, status: "error" });
    }
    try {
      return await handler(request);
    } catch (error) {
      throw asToolError(error);
    }
  };
}

/**
 * LangChain tells the model when a tool throws. Once any middleware wraps tool calls, it ends the
 * run instead, unless the error has this brand. Answering here would hide the error from
 * middleware further out, such as one that retries.
 */
function asToolError(thrown: unknown): Error {
  const isUsable = thrown instanceof Error && Object.isExtensible(thrown);
  const error = isUsable ? thrown : new Error(messageOf(thrown), { cause: thrown });
  if ("~brand" in error) return error;
  return Object.defineProperty(error, "~brand", { value: "ToolInvocationError" });
}

/**
 * The recall tool for a graph of your own. It reads `messages` in the graph's state.
 *
 * @example
 * const tools = new ToolNode([headroomRetrieveTool(options), ...ownTools]);
 */
export function headroomRetrieveTool(options?: LangChainOptions): StructuredToolInterface {
  return new RecallTool(resolveOptions(withoutGuard(options)));
}

/*
 * LangChain sends one schema to every provider. OpenAI's strict mode wants each argument required,
 * and Gemini refuses one that may be null, so an argument that is not used is "" or 0.
 */
const ARGUMENTS = Object.entries(retrieveTool.inputSchema.properties).map(([name, property]) => {
  const { type, description } = fieldsOf(property);
  const isText = [type].flat().includes("string");
  const unused = isText ? "" : 0;
  const words = `${description} ${JSON.stringify(unused)} leaves it out.`;
  return {
    name,
    unused,
    schema: { type: isText ? "string" : "integer", description: words } as const,
  };
});

class RecallTool extends DynamicStructuredTool {
  constructor(settings: Settings) {
    super({
      name: settings.recallToolName,
      description: retrieveTool.description,
      schema: {
        type: "object",
        properties: Object.fromEntries(ARGUMENTS.map(({ name, schema }) => [name, schema])),
        required: ARGUMENTS.map(({ name }) => name),
        additionalProperties: false,
      },
      async func(args: unknown, _run: unknown, config: unknown): Promise<unknown> {
        const { state, toolCall } = fieldsOf(config);
        const stored = itemsOf(fieldsOf(state).messages ?? state);
        const call = { id: fieldsOf(toolCall).id, input: usedArguments(args) };
        const { text, parts } = await answerCall(call, stored, settings);
        return parts.length > 0 ? [{ type: "text", text }, ...parts] : text;
      },
    });
  }

  /** LangChain checks a call against the schema, but a model outside strict mode omits arguments. */
  override call(...[args, ...rest]: Parameters<DynamicStructuredTool["call"]>): Promise<unknown> {
    const unused = Object.fromEntries(ARGUMENTS.map(({ name, unused }) => [name, unused]));
    return super.call({ ...unused, ...usedArguments(args) }, ...rest);
  }
}

/**
 * The arguments that are set, sorted by name, so that two spellings of one call get the same key.
 */
function usedArguments(args: unknown): JsonObject {
  const used = Object.entries(fieldsOf(args)).filter(([, value]) => value);
  return Object.fromEntries(used.sort(([left], [right]) => (left < right ? -1 : 1)));
}

/**
 * Estimates messages as the middleware would send them. Give it the middleware's options.
 *
 * @example
 * await trimMessages(messages, { maxTokens: 100_000, tokenCounter: headroomTokenCounter(options) });
 */
export function headroomTokenCounter(
  options?: LangChainOptions,
): (messages: readonly unknown[]) => Promise<number> {
  // Counting is no request, so it reports nothing.
  const adapter = new Adapter({ ...withoutGuard(options), onResult: undefined });
  return async (given) => {
    const { messages } = await adapter.prepare({
      messages: oldestFirst(given),
      terms: ASSUMED_TERMS,
    });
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
