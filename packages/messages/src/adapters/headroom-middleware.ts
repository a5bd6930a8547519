import { fieldsOf, parseJson, stringOf } from "@headroom/core";
import { itemsOf } from "../json.ts";
import type { MessagesOptions } from "../options.ts";
import { providerSettings } from "../shapes/ai-sdk.ts";
import { Adapter, type HistoryRequest } from "./adapter.ts";
import { noteCall } from "./recall-answers.ts";
import { termsOf } from "./request-terms.ts";

interface CallParams {
  readonly prompt: readonly unknown[];
}

/** The AI SDK's `LanguageModelMiddleware`, as far as it is used, so that `ai` is no dependency. */
export interface HeadroomMiddleware {
  readonly specificationVersion: "v3";
  transformParams<Params extends CallParams>(call: { readonly params: Params }): Promise<Params>;
  wrapGenerate<Params extends CallParams, Reply>(call: {
    readonly params: Params;
    readonly model: { doGenerate(params: Params): PromiseLike<Reply> };
  }): Promise<Reply>;
  wrapStream<Params extends CallParams, Reply extends { stream: ReadableStream }>(call: {
    readonly params: Params;
    readonly model: { doStream(params: Params): PromiseLike<Reply> };
  }): Promise<Reply>;
}

/**
 * Middleware for the AI SDK. The model gets compressed results; stored messages keep the originals.
 *
 * @example
 * const model = wrapLanguageModel({ model: base, middleware: headroomMiddleware() });
 */
export function headroomMiddleware(options?: MessagesOptions): HeadroomMiddleware {
  const adapter = new Adapter(options);
  /** The SDK gives the wrappers only what `transformParams` returned. */
  const originals = new WeakMap<object, HistoryRequest>();

  async function sendOrRecover<Params extends CallParams, Reply>(
    params: Params,
    send: (params: Params) => PromiseLike<Reply>,
  ): Promise<Reply> {
    try {
      return await send(params);
    } catch (error) {
      const request = originals.get(params);
      const prompt = request && (await adapter.recover(request, error));
      if (!prompt) throw error;
      return send({ ...params, prompt });
    }
  }

  async function notePart(part: unknown, params: CallParams): Promise<void> {
    const { type, toolCallId: id, toolName: tool, input } = fieldsOf(part);
    const request = originals.get(params);
    if (type !== "tool-call" || !request?.terms.hasRecallTool) return;
    const call = { id, tool, input: parseJson(stringOf(input) ?? "") };
    await noteCall(call, request.messages, adapter.settings);
  }

  return {
    specificationVersion: "v3",
    async transformParams({ params }) {
      const terms = termsOf(
        providerSettings(fieldsOf(params)),
        fieldsOf(params).tools,
        params.prompt,
        adapter.settings.recallToolName,
      );
      const request = { messages: params.prompt, terms };
      const transformed = { ...params, prompt: (await adapter.prepare(request)).messages };
      originals.set(transformed, request);
      return transformed;
    },
    async wrapGenerate({ params, model }) {
      const reply = await sendOrRecover(params, (params) => model.doGenerate(params));
      for (const part of itemsOf(fieldsOf(reply).content)) await notePart(part, params);
      return reply;
    },
    async wrapStream({ params, model }) {
      const reply = await sendOrRecover(params, (params) => model.doStream(params));
      const noteParts = new TransformStream({
        async transform(part, controller) {
          await notePart(part, params);
          controller.enqueue(part);
        },
      });
      return { ...reply, stream: reply.stream.pipeThrough(noteParts) };
    },
  };
}
