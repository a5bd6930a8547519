import { retrieveTool } from "../compaction/retrieve.ts";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import { answerCall, type RecallAnswer } from "./recall-answers.ts";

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
  /** A string, unless images or files come back with it. */
  execute(
    input: unknown,
    call: { readonly toolCallId?: string; readonly messages: readonly unknown[] },
  ): Promise<string | RecallAnswer>;
  toModelOutput(call: { readonly output: string | RecallAnswer }): ModelOutput;
}

/**
 * A tool's output for the model. `value` may also hold media, whose types vary with the SDK's
 * version.
 */
type ModelOutput =
  { type: "text"; value: string } | { type: "content"; value: { type: "text"; text: string }[] };

/**
 * The recall tool under its name. Give it the middleware's options. With `recallToolName`, put
 * it under that name yourself.
 *
 * @example
 * await generateText({ model, prompt, tools: { ...tools, ...headroomTools(options) } });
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
          // Mistakes are answered in words by recall, which helps a model more than a throw.
          validate: (value) => ({ value }),
          jsonSchema: { input: schema, output: schema },
        },
      },
      async execute(input, { toolCallId: id, messages }) {
        const answer = await answerCall({ id, input }, messages, settings);
        return answer.parts.length > 0 ? answer : answer.text;
      },
      toModelOutput({ output }) {
        if (typeof output === "string") return { type: "text", value: output };
        const value = [{ type: "text", text: output.text }, ...output.parts];
        return { type: "content", value } as ModelOutput;
      },
    },
  };
}
