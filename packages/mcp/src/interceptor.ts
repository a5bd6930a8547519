import { type JsonNode, valueAt } from "@headroom/core";
import { messageOf } from "headroom";
import { type ClientTraits, clientOf } from "./clients.ts";
import {
  cancelledIdOf,
  idOf,
  isRequest,
  isResponse,
  type Message,
  modernVersionOf,
  responseTo,
} from "./json-rpc.ts";
import { nodeOf, withMembers } from "./json-source.ts";
import type { Log } from "./log.ts";
import type { Call } from "./part-compressor.ts";
import { type ResultOptions, ResultRewriter } from "./result-rewriter.ts";
import { ToolList } from "./tool-list.ts";

const MAX_TASKS = 1000;

/** Follows the conversation, answers the retrieve tool, and rewrites tool lists and results. */
export class Interceptor {
  readonly #rewriter: ResultRewriter;
  readonly #offersRetrieval: boolean;
  readonly #log: Log;
  /** The client's unanswered requests. The server's have ids of their own and are not followed. */
  readonly #pending = new Map<string, Message>();
  /** Calls whose result the client may fetch, and fetch again, by task id. */
  readonly #tasks = new Map<unknown, Call>();
  readonly #tools: ToolList;
  #client: ClientTraits = {};

  constructor(options: ResultOptions, log: Log) {
    const { references = false, recover = ["tool"] } = options;
    this.#rewriter = new ResultRewriter({ ...options, references, recover }, log);
    this.#offersRetrieval = options.persist !== false && recover.includes("tool");
    this.#tools = new ToolList(
      this.#offersRetrieval ? this.#rewriter.headroom.retrieveTool : undefined,
    );
    this.#log = log;
  }

  get awaitsResponses(): boolean {
    return this.#pending.size > 0;
  }

  /** Our own response, or `undefined` when the message is for the server. */
  async answer(message: Message): Promise<string | undefined> {
    const cancelled = cancelledIdOf(message);
    if (cancelled !== undefined) this.#pending.delete(cancelled);
    // A cancellation may have crossed its result on the way, and the model then never saw that.
    if (cancelled !== undefined || message.value.method === "initialize") this.#rewriter.forget();
    if (!isRequest(message)) return undefined;
    this.#client = clientOf(message) ?? this.#client;

    const retrieved = await this.#retrieve(message);
    if (retrieved === undefined) this.#pending.set(idOf(message), message);
    return retrieved;
  }

  /** The server's message as the client should get it, or `undefined` for no change. */
  async rewrite(message: Message): Promise<string | undefined> {
    const request = isResponse(message) && this.#pending.get(idOf(message));
    if (!request) return undefined;
    this.#pending.delete(idOf(message));
    const rewriteResult = this.#rewriteFor(request, message.value.result);
    if (!rewriteResult) return undefined;
    try {
      const response = nodeOf(message.source);
      const result = await rewriteResult(response.get("result") as JsonNode);
      return result && withMembers(response, { result });
    } catch (error) {
      this.#rewriter.forget();
      this.#log(`a ${request.value.method} result was left as it came: ${messageOf(error)}`);
      return undefined;
    }
  }

  #rewriteFor(
    request: Message,
    result: unknown,
  ): ((result: JsonNode) => Promise<string | undefined>) | undefined {
    if (result === undefined) return undefined;
    const { method, params } = request.value;
    if (method === "tools/list") {
      return async (page) =>
        this.#tools.rewrite(page, valueAt(params, "cursor"), (tool) => this.#dropsSchema(tool));
    }
    if (method === "tools/call") {
      if (this.#client.isScriptCall?.(request)) return undefined;
      const call = { ...callOf(request), maxBytes: this.#client.maxBytes };
      const resultType = valueAt(result, "resultType") ?? "complete";
      const taskId = valueAt(resultType === "task" ? result : valueAt(result, "task"), "taskId");
      if (taskId !== undefined) this.#rememberTask(taskId, call);
      if (taskId !== undefined || resultType !== "complete") return undefined;
      return (toolResult) => this.#rewriteResult(toolResult, call);
    }

    // A task's result is the answer to `tasks/result` or, from 2026-07-28, part of `tasks/get`.
    const isInsideTask = method === "tasks/get" && valueAt(result, "result") !== undefined;
    const taskId = valueAt(params, "taskId");
    const call = (method === "tasks/result" || isInsideTask) && this.#tasks.get(taskId);
    if (!call) return undefined;
    this.#tasks.set(taskId, { ...call, isRepeat: true });
    if (!isInsideTask) return (toolResult) => this.#rewriteResult(toolResult, call);
    return async (task) => {
      const toolResult = await this.#rewriteResult(task.get("result") as JsonNode, call);
      return toolResult && withMembers(task, { result: toolResult });
    };
  }

  #rewriteResult(result: JsonNode, call: Call): Promise<string | undefined> {
    return this.#rewriter.rewrite(result, call, this.#tools.traitsOf(call.tool));
  }

  #dropsSchema(tool: string): boolean {
    // A script is written against the schema.
    if (this.#client.isScriptCall) return false;
    return this.#rewriter.dropsStructured(tool, this.#tools.traitsOf(tool));
  }

  #rememberTask(taskId: unknown, call: Call): void {
    this.#tasks.set(taskId, call);
    if (this.#tasks.size > MAX_TASKS) this.#tasks.delete(this.#tasks.keys().next().value);
  }

  async #retrieve(request: Message): Promise<string | undefined> {
    if (!this.#offersRetrieval || request.value.method !== "tools/call") return undefined;
    const { headroom } = this.#rewriter;
    const { tool, input } = callOf(request);
    if (tool !== headroom.retrieveTool.name) return undefined;
    const { text, isError } = await headroom.tryRetrieve(input);
    if (isError && this.#tools.hasOwnRetrieveTool) return undefined;
    return responseTo(request, "result", {
      content: [{ type: "text", text }],
      ...(isError && { isError }),
      ...(modernVersionOf(request) && { resultType: "complete" }),
    });
  }
}

function callOf({ value }: Message): Call {
  const name = valueAt(value, "params", "name");
  return {
    tool: typeof name === "string" ? name : "",
    input: valueAt(value, "params", "arguments"),
  };
}
