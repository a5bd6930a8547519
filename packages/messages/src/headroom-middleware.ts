import type { Entry } from "./entry.ts";
import { fieldsOf, itemsOf, withEdits } from "./json.ts";
import { type MessagesOptions, resolveOptions } from "./options.ts";
import { planEdits } from "./plan-edits.ts";
import { readHistory } from "./read-history.ts";
import { findServerControl } from "./server-control.ts";
import { providerSettings } from "./shapes/ai-sdk.ts";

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
      const history = readHistory(params.prompt, settings);
      // A provider takes apart the data of the tools that it defines, such as OpenAI's shell.
      const providerTools = itemsOf(fieldsOf(params).tools)
        .map(fieldsOf)
        .flatMap(({ type, name }) => (type === "provider" ? [name] : []));
      const { edits, stats } = await planEdits(
        { ...history, entries: withoutDataOf(providerTools, history.entries) },
        settings,
        providerSettings(params).map(findServerControl).find(Boolean),
      );
      settings.report(stats);
      return { ...params, prompt: withEdits(params.prompt, edits) };
    },
  };
}

function withoutDataOf(tools: readonly unknown[], entries: readonly Entry[]): Entry[] {
  // Emptied and not removed, since an entry may carry the news of a compaction.
  return entries.map((entry) =>
    entry.slot?.kind === "data" && tools.includes(entry.tool) ? { ...entry, output: "" } : entry,
  );
}
