import { isRecord } from "@headroom/core";
import { retrieveTool, retrieveWith } from "../compaction/retrieve.ts";
import { compressInLoop } from "../compress-messages.ts";
import { fieldsOf, type JsonObject } from "../json.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "../options.ts";
import { createRequestCompressor } from "./request-compressor.ts";
import { termsOf } from "./request-terms.ts";

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

type Middleware = <Args extends { input: object }, Output>(
  next: (args: Args) => Promise<Output>,
) => (args: Args) => Promise<Output>;

/** The AWS SDK's `Pluggable`, as far as it is used, so that the SDK is no dependency. */
export interface BedrockPlugin {
  applyToStack(stack: {
    add(middleware: Middleware, options: { step: "initialize"; name: string }): void;
  }): void;
}

export interface ToolResultBlock {
  toolResult: { toolUseId: string | undefined; content: { text: string }[] };
}

/**
 * For `client.middlewareStack.use`. It runs before a request is signed, on Converse, its streaming
 * and token-counting forms, and the body of InvokeModel. Your own messages keep the originals.
 */
export function headroomPlugin(options?: MessagesOptions): BedrockPlugin {
  const settings = resolveOptions(options);
  const compressor = createRequestCompressor(options);

  async function rewrite(input: JsonObject): Promise<JsonObject> {
    const { body } = input;
    if (typeof body === "string" || body instanceof Uint8Array) {
      const head = { method: "POST", url: "/model/any/invoke", headers: new Headers() };
      return { ...input, body: (await compressor.compress(head, body)) ?? body };
    }
    const { converse } = fieldsOf(input.input);
    return isRecord(converse)
      ? { ...input, input: { converse: await compressConverse(converse, settings) } }
      : compressConverse(input, settings);
  }

  const middleware: Middleware = (next) => async (args) =>
    next({ ...args, input: await rewrite(fieldsOf(args.input)) });
  return {
    applyToStack: (stack) => stack.add(middleware, { step: "initialize", name: "headroom" }),
  };
}

async function compressConverse(request: JsonObject, settings: Settings): Promise<JsonObject> {
  if (!Array.isArray(request.messages)) return request;
  const terms = termsOf([request.additionalModelRequestFields], fieldsOf(request.toolConfig).tools);
  const { messages } = await compressInLoop(request.messages, settings, terms);
  return { ...request, messages };
}

/** The retrieve tool, for `toolConfig.tools`. */
export const retrieveToolSpec = {
  toolSpec: {
    name: retrieveTool.name,
    description: retrieveTool.description,
    inputSchema: { json: retrieveTool.inputSchema as Json },
  },
};

/** The block that answers a `toolUse` of the retrieve tool, from the original messages. */
export async function answerToolUse(
  messages: readonly unknown[],
  { toolUseId, input }: { readonly toolUseId: string | undefined; readonly input: unknown },
  options?: MessagesOptions,
): Promise<ToolResultBlock> {
  const { text } = await retrieveWith(messages, input, resolveOptions(options));
  return { toolResult: { toolUseId, content: [{ text }] } };
}
