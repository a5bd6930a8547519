import { type JsonNode, valueAt } from "@headroom/core";
import { defineRetrieveTool, HeadroomError, messageOf } from "headroom";
import { type ClientTraits, clientOf } from "./clients.ts";
import type { Log } from "./log.ts";
import {
  cancelledIdOf,
  documentOf,
  INTERNAL_ERROR,
  idOf,
  isRequest,
  isResponse,
  type Message,
  modernVersionOf,
  responseTo,
} from "./protocol/json-rpc.ts";
import { nodeOf, withMembers, withValueAt } from "./protocol/json-source.ts";
import type { Call } from "./results/part-compressor.ts";
import { type ResultOptions, ResultRewriter } from "./results/result-rewriter.ts";
import { ToolList } from "./tool-list.ts";

const MAX_TASKS = 1000;
const UNKNOWN_CALL: Call = { tool: "" };
const NOT_SENT = "The tool ran, but its result was not sent, because it could not be redacted.";

export interface InterceptorOptions extends ResultOptions {
  /** `false`: also pass on a call that holds shorthand from an earlier result. Default `true`. */
  readonly guard?: boolean;
}

/** A call that the client made, and whether its result is the model's to read. */
interface FollowedCall extends Call {
  readonly isForScript?: boolean;
}

/** Where a server's message holds what a tool gave. */
interface Output {
  readonly path: readonly string[];
  /** Absent if the call was cancelled, or is not known. */
  readonly call: FollowedCall | undefined;
}

/** Follows the conversation, answers the retrieve tool, and rewrites tool lists and results. */
export class Interceptor {
  readonly #rewriter: ResultRewriter;
  readonly #offersRetrieval: boolean;
  readonly #guards: boolean;
  readonly #log: Log;
  /** The client's unanswered requests. The server's have ids of their own and are not followed. */
  readonly #pending = new Map<string, Message>();
  /** Calls whose result the client may fetch, and fetch again, by task id. */
  readonly #tasks = new Map<unknown, FollowedCall>();
  readonly #tools: ToolList;
  #client: ClientTraits = {};

  constructor({ guard = true, ...options }: InterceptorOptions, log: Log) {
    const { references = false, recover = ["tool"] } = options;
    this.#rewriter = new ResultRewriter({ ...options, references, recover }, log);
    this.#offersRetrieval = this.#rewriter.persists && recover.includes("tool");
    this.#guards = guard;
    // Hosts check a call against the schema, and a strict one would demand every argument.
    const { name } = this.#rewriter.headroom.retrieveTool;
    const retrieveTool = defineRetrieveTool({ name, strict: false });
    this.#tools = new ToolList(this.#offersRetrieval ? retrieveTool : undefined);
    this.#log = log;
  }

  get awaitsResponses(): boolean {
    return this.#pending.size > 0;
  }

  get redacts(): boolean {
    return this.#rewriter.redacts;
  }

  /** Our own response, or `undefined` when the message is for the server. */
  async answer(message: Message): Promise<Buffer | undefined> {
    const cancelled = cancelledIdOf(message);
    if (cancelled !== undefined) this.#pending.delete(cancelled);
    // A result may already be on its way when it is cancelled. The model never sees it, so no
    // pointer may lead to it.
    if (cancelled !== undefined || message.value.method === "initialize") this.#rewriter.forget();
    if (!isRequest(message)) return undefined;
    this.#client = clientOf(message) ?? this.#client;

    const answer = message.value.method === "tools/call" && (await this.#answerCall(message));
    if (answer) return answer;
    this.#pending.set(idOf(message), message);
    return undefined;
  }

  /** The server's message as the client should get it, or `undefined` for no change. */
  async rewrite(message: Message): Promise<Buffer | undefined> {
    const request = isResponse(message) ? this.#pending.get(idOf(message)) : undefined;
    if (request) this.#pending.delete(idOf(message));
    if (request?.value.method === "tools/list") return this.#rewriteList(message, request);
    const output = this.#outputIn(message, request);
    if (!output) return undefined;

    let redacted: string | undefined;
    try {
      redacted = await this.#redact(message, output);
    } catch (error) {
      this.#rewriter.forget();
      // The words of the user's own error are left out, as they may quote the secret.
      const cause = error instanceof HeadroomError ? error.message : "redact failed";
      this.#log(`a result was not sent: ${cause}`);
      return withheld(message, request);
    }
    const json = (await this.#compress(message, redacted, output)) ?? redacted;
    return json === undefined ? undefined : Buffer.from(json);
  }

  async #answerCall(request: Message): Promise<Buffer | undefined> {
    const { headroom } = this.#rewriter;
    const call = callOf(request);
    if (this.#offersRetrieval && call.tool === headroom.retrieveTool.name) {
      const { text, isError } = await headroom.tryRetrieve(call.input);
      const mayBeServers = isError && this.#tools.hasOwnRetrieveTool;
      return mayBeServers ? undefined : textResult(request, text, isError);
    }
    const objection = this.#guards ? this.#rewriter.guard(call) : undefined;
    return objection === undefined ? undefined : textResult(request, objection, true);
  }

  #rewriteList(response: Message, request: Message): Buffer | undefined {
    if (this.#client.hasOnlyScripts || !("result" in response.value)) return undefined;
    try {
      const document = documentOf(response);
      const cursor = valueAt(request.value, "params", "cursor");
      const result = this.#tools.rewrite(document.get("result") as JsonNode, cursor, (tool) =>
        this.#dropsSchema(tool),
      );
      return result === undefined ? undefined : Buffer.from(withMembers(document, { result }));
    } catch (error) {
      this.#log(`the list of tools was left as it came: ${messageOf(error)}`);
      return undefined;
    }
  }

  #dropsSchema(tool: string): boolean {
    // Scripts are written against the output schema, so a client that runs them must get it.
    if (this.#client.isScriptCall) return false;
    const readers = { ...this.#tools.traitsOf(tool), client: this.#client };
    return this.#rewriter.dropsStructured(tool, readers);
  }

  #outputIn({ value }: Message, request: Message | undefined): Output | undefined {
    if (String(value.method).startsWith("notifications/tasks")) {
      return valueAt(value, "params", "result")
        ? { path: ["params", "result"], call: undefined }
        : undefined;
    }
    if ("method" in value) return undefined;
    const path = ["result" in value ? "result" : "error"];
    // A late answer to a cancelled call is ignored by most clients, but it must be redacted.
    if (!request) return { path, call: undefined };
    const { method, params } = request.value;
    if (method === "tools/call") {
      const call = this.#follow(request);
      const resultType = valueAt(value, "result", "resultType") ?? "complete";
      const task = resultType === "task" ? value.result : valueAt(value, "result", "task");
      const taskId = valueAt(task, "taskId");
      if (taskId !== undefined) this.#rememberTask(taskId, call);
      return taskId === undefined && resultType === "complete" ? { path, call } : undefined;
    }

    // A task's result is the answer to `tasks/result` or, from 2026-07-28, part of `tasks/get`.
    const field = ["result", "error"].find((key) => valueAt(value, "result", key) !== undefined);
    if (method === "tasks/get" && field) path.push(field);
    else if (method !== "tasks/result") return undefined;
    const taskId = valueAt(params, "taskId");
    const call = this.#tasks.get(taskId);
    if (call) this.#tasks.set(taskId, { ...call, isRepeat: true });
    return { path, call };
  }

  #follow(request: Message): FollowedCall {
    const { hasOnlyScripts, isScriptCall, maxBytes } = this.#client;
    return { ...callOf(request), maxBytes, isForScript: hasOnlyScripts || isScriptCall?.(request) };
  }

  #rememberTask(taskId: unknown, call: FollowedCall): void {
    this.#tasks.set(taskId, call);
    if (this.#tasks.size > MAX_TASKS) this.#tasks.delete(this.#tasks.keys().next().value);
  }

  /** The message with its output redacted, or `undefined` for no change. */
  async #redact(message: Message, { path, call }: Output): Promise<string | undefined> {
    if (!this.redacts) return undefined;
    const document = documentOf(message);
    const output = document.at(path);
    const redacted = output && (await this.#rewriter.redact(output, call ?? UNKNOWN_CALL));
    return redacted && withValueAt(document, path, redacted);
  }

  /** The message with its result compressed, or `undefined` for no change. */
  async #compress(
    message: Message,
    redacted: string | undefined,
    { path, call }: Output,
  ): Promise<string | undefined> {
    if (!call || call.isForScript || path.at(-1) !== "result") return undefined;
    try {
      const document = redacted === undefined ? documentOf(message) : nodeOf(redacted);
      const readers = { ...this.#tools.traitsOf(call.tool), client: this.#client };
      const result = await this.#rewriter.rewrite(document.at(path) as JsonNode, call, readers);
      return result && withValueAt(document, path, result);
    } catch (error) {
      this.#rewriter.forget();
      this.#log(`${call.tool}: the result was left as it came: ${messageOf(error)}`);
      return undefined;
    }
  }
}

function callOf({ value }: Message): Call {
  const name = valueAt(value, "params", "name");
  return {
    tool: typeof name === "string" ? name : "",
    input: valueAt(value, "params", "arguments"),
  };
}

function textResult(request: Message, text: string, isError: boolean): Buffer {
  return responseTo(request, "result", {
    content: [{ type: "text", text }],
    ...(isError && { isError }),
    ...(modernVersionOf(request) && { resultType: "complete" }),
  });
}

/** What the client gets in place of a message that could not be redacted. */
function withheld(message: Message, request: Message | undefined): Buffer {
  if (request?.value.method === "tools/call") return textResult(request, NOT_SENT, true);
  if (isResponse(message)) {
    return responseTo(message, "error", { code: INTERNAL_ERROR, message: NOT_SENT });
  }
  const params = { level: "error", logger: "headroom", data: NOT_SENT };
  return Buffer.from(JSON.stringify({ jsonrpc: "2.0", method: "notifications/message", params }));
}
