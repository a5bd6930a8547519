import { retrieveTool, retrieveWith } from "../compaction/retrieve.ts";
import { type MessagesOptions, resolveOptions } from "../options.ts";

export { type HeadroomMiddleware, headroomMiddleware } from "./headroom-middleware.ts";

/** A Standard Schema with its JSON Schema, which the AI SDK takes in place of its own kind. */
interface StandardSchema {
  readonly "~standard": {
    readonly version: 1;
    readonly vendor: string;
    validate(value: unknown): { value: unknown };
    readonly jsonSchema: Record<"input" | "output", () => Record<string, unknown>>;
  };
}

/** The AI SDK's `Tool`, as far as it is used, so that `ai` is no dependency. */
export interface AiSdkTool {
  readonly description: string;
  readonly inputSchema: StandardSchema;
  execute(input: unknown, call: { readonly messages: readonly unknown[] }): Promise<string>;
}

/**
 * The retrieve tool under its name, to spread into `tools`. It reads the call's own messages.
 * Give it the middleware's options.
 */
export function headroomTools(options?: MessagesOptions): { headroom_recall: AiSdkTool } {
  const settings = resolveOptions(options);
  // A copy each time, since the SDK edits the schema that it is given.
  const schema = (): Record<string, unknown> => structuredClone(retrieveTool.inputSchema);
  return {
    headroom_recall: {
      description: retrieveTool.description,
      inputSchema: {
        "~standard": {
          version: 1,
          vendor: "headroom",
          // Mistakes are answered in words by the retrieval, which helps a model more than a throw.
          validate: (value) => ({ value }),
          jsonSchema: { input: schema, output: schema },
        },
      },
      execute: async (input, { messages }) => (await retrieveWith(messages, input, settings)).text,
    },
  };
}
