import { compressInLoop } from "../compress-messages.ts";
import type { History } from "../history/read-history.ts";
import { fieldsOf, itemsOf } from "../json.ts";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import { providerSettings } from "../shapes/ai-sdk.ts";
import { termsOf } from "./request-terms.ts";

/** The AI SDK's `LanguageModelMiddleware`, as far as it is used, so that `ai` is no dependency. */
export interface HeadroomMiddleware {
  readonly specificationVersion: "v3";
  transformParams<Params extends { readonly prompt: readonly unknown[] }>(call: {
    readonly params: Params;
  }): Promise<Params>;
}

/** Middleware for `wrapLanguageModel`. The model gets compressed results; stored ones stay whole. */
export function headroomMiddleware(options?: MessagesOptions): HeadroomMiddleware {
  const settings = resolveOptions(options);
  return {
    specificationVersion: "v3",
    async transformParams({ params }) {
      const { tools } = fieldsOf(params);
      const terms = termsOf(providerSettings(params), tools);
      const { messages } = await compressInLoop(params.prompt, settings, terms, (history) =>
        withoutProviderData(history, tools),
      );
      return { ...params, prompt: messages };
    },
  };
}

/** A provider takes apart the data of the tools that it defines, such as OpenAI's shell. */
function withoutProviderData(history: History, tools: unknown): History {
  const names = itemsOf(tools)
    .map(fieldsOf)
    .flatMap(({ type, name }) => (type === "provider" ? [name] : []));
  // Emptied and not removed, since the call still counts.
  const entries = history.entries.map((entry) =>
    entry.slot?.kind === "data" && names.includes(entry.tool) ? { ...entry, output: "" } : entry,
  );
  return { ...history, entries };
}
