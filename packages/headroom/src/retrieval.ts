import { messageOf } from "@headroom/core";
import {
  RETRIEVE_TOOL_NAME,
  type ResultStore,
  type RetrieveArgs,
  retrieveResult,
} from "@headroom/persist";
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";

export type { RetrieveArgs };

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

export interface RetrieveOutcome {
  readonly text: string;
  /** `text` explains a mistake or a failure, and holds no content. */
  readonly isError: boolean;
}

const MAX_PROBLEMS = 4;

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

let validate: ValidateFunction<RetrieveArgs> | undefined;

/** Answers a model's call of the retrieve tool, within `maxChars`. Never throws. */
export async function retrieveOutcome(
  store: ResultStore,
  args: unknown,
  maxChars?: number,
): Promise<RetrieveOutcome> {
  validate ??= new Ajv({ allErrors: true }).compile<RetrieveArgs>(retrieveTool.inputSchema);
  const given = withoutNulls(args);
  if (!validate(given)) {
    const problems = (validate.errors ?? []).slice(0, MAX_PROBLEMS).map(explain).join("; ");
    const names = Object.keys(retrieveTool.inputSchema.properties).join(", ");
    return { text: `Invalid arguments: ${problems}. The arguments are: ${names}.`, isError: true };
  }
  try {
    return { text: await retrieveResult(store, given, maxChars), isError: false };
  } catch (thrown) {
    return { text: messageOf(thrown), isError: true };
  }
}

export async function retrieve(
  store: ResultStore,
  args: unknown,
  maxChars?: number,
): Promise<string> {
  return (await retrieveOutcome(store, args, maxChars)).text;
}

/** Models in a strict tool mode send null for each argument that they do not use. */
function withoutNulls(args: unknown): unknown {
  if (typeof args !== "object" || args === null || Array.isArray(args)) return args;
  const used = Object.entries(args).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(used);
}

function explain({ keyword, params, instancePath, message }: ErrorObject): string {
  if (keyword === "required") return '"id" is missing; copy the result id from the preview';
  if (keyword === "additionalProperties") {
    return `${JSON.stringify(params.additionalProperty.slice(0, 40))} is unknown`;
  }
  if (instancePath === "") return 'they must be an object, like {"id":"..."}';
  const problem = keyword === "minLength" ? "is empty; fill it in or leave it out" : message;
  return `"${instancePath.slice(1)}" ${problem}`;
}
