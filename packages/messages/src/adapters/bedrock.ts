import { fieldsOf, isRecord, messageOf, valueAt } from "@headroom/core";
import { retrieveTool } from "../compaction/retrieve.ts";
import type { JsonObject } from "../json.ts";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import { Adapter } from "./adapter.ts";
import { recall } from "./recall-answers.ts";
import { compressorFor } from "./request-compressor.ts";
import { termsOf } from "./request-terms.ts";
import { isSignatureRefusal } from "./signature-refusal.ts";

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

/** `content` also holds the images and documents of the result, as they stood there. */
export interface ToolResultBlock {
  toolResult: { toolUseId: string | undefined; content: { text: string }[] };
}

type Send<Output> = (input: JsonObject) => Promise<Output>;

/**
 * A plugin for the AWS SDK. It runs before a request is signed, on Converse and InvokeModel with
 * their streaming and token-counting forms. Your own messages keep the originals.
 *
 * @example
 * client.middlewareStack.use(headroomPlugin());
 */
export function headroomPlugin(options?: MessagesOptions): BedrockPlugin {
  const adapter = new Adapter(options);
  const compressor = compressorFor(adapter);

  async function sendBody<Output>(input: JsonObject, send: Send<Output>): Promise<Output> {
    const original = await bytesOf(input.body);
    if (original === undefined) return send(input);
    const head = { method: "POST", url: "/model/any/invoke", headers: new Headers() };
    // Always bytes, since CountTokens puts the body into JSON as base64.
    const sendWith = (body: string): Promise<Output> =>
      send({ ...input, body: new TextEncoder().encode(body) });
    const compressed = await compressor.compress(head, original);
    try {
      return await (compressed === undefined ? send(input) : sendWith(compressed));
    } catch (error) {
      const recovered =
        isSignatureRefusal(error) && (await compressor.recover(head, original, messageOf(error)));
      if (!recovered) throw error;
      return sendWith(recovered);
    }
  }

  function sendCommand<Output>(input: JsonObject, send: Send<Output>): Promise<Output> {
    // CountTokens wraps the request that it counts.
    for (const key of ["converse", "invokeModel"]) {
      const counted = valueAt(input.input, key);
      if (!isRecord(counted)) continue;
      return sendCommand(counted, (sent) => send({ ...input, input: { [key]: sent } }));
    }
    const { messages, additionalModelRequestFields, toolConfig } = input;
    if (!Array.isArray(messages)) return sendBody(input, send);
    const terms = termsOf(
      [additionalModelRequestFields],
      valueAt(toolConfig, "tools"),
      messages,
      adapter.settings.recallToolName,
    );
    return adapter.send({ messages, terms }, (sent) => send({ ...input, messages: sent }));
  }

  const middleware: Middleware = (next) => (args) =>
    sendCommand(fieldsOf(args.input), (input) => next({ ...args, input }));
  return {
    applyToStack: (stack) => stack.add(middleware, { step: "initialize", name: "headroom" }),
  };
}

/**
 * A body's content. Undefined if there is none, or if it is a bidirectional call's audio stream.
 */
async function bytesOf(body: unknown): Promise<string | Uint8Array | undefined> {
  if (typeof body === "string" || body instanceof Uint8Array) return body;
  if (body instanceof ArrayBuffer) return new Uint8Array(body);
  return body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : undefined;
}

/** The recall tool, for `toolConfig.tools`. */
export const retrieveToolSpec = {
  toolSpec: {
    name: retrieveTool.name,
    description: retrieveTool.description,
    inputSchema: { json: retrieveTool.inputSchema as Json },
  },
};

/**
 * The block that answers a `toolUse` of the recall tool, from the original messages.
 *
 * @example
 * messages.push({ role: "user", content: [await answerToolUse(messages, toolUse, options)] });
 */
export async function answerToolUse(
  messages: readonly unknown[],
  { toolUseId, input }: { readonly toolUseId: string | undefined; readonly input: unknown },
  options?: MessagesOptions,
): Promise<ToolResultBlock> {
  const { text, parts } = await recall(messages, input, resolveOptions(options));
  const content = [{ text }, ...parts] as ToolResultBlock["toolResult"]["content"];
  return { toolResult: { toolUseId, content } };
}
