/** Reads results that a store holds. */
export const RETRIEVE_TOOL_NAME = "headroom_retrieve";
/** Reads results that a budget set aside, from the history itself. */
export const RECALL_TOOL_NAME = "headroom_recall";

export interface RetrieveTool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: {
    type: "object";
    properties: Record<string, object>;
    required: string[];
    additionalProperties: false;
  };
}

const position = (description: string): object => ({ type: "integer", minimum: 1, description });
const words = (maxLength: number, description: string): object => ({
  type: "string",
  minLength: 1,
  maxLength,
  description,
});

export const retrieveTool: RetrieveTool = {
  name: RETRIEVE_TOOL_NAME,
  description:
    "Read more of a tool result that was too large and was shown as a <persisted-output> preview. " +
    "Gives a range of lines, search hits with context, or part of a JSON result. " +
    "The first line of each answer has the arguments for the next page.",
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "The result id in the preview." },
      offset: position("The line to start at, counted from 1."),
      limit: position("The most lines to return; with search, the most hits."),
      column: position("The character of that line to start at, for very long lines."),
      search: words(250, "Plain text to find, in any letter case. Not a regular expression."),
      context: {
        type: "integer",
        minimum: 0,
        maximum: 100,
        description: "Lines to show on each side of a search hit. Default 2.",
      },
      jsonPath: words(
        500,
        "Part of a JSON result, like $.items[3].name or $.items[*].id. The other arguments then apply to that part.",
      ),
    },
    required: ["id"],
    additionalProperties: false,
  },
};
