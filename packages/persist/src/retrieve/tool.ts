import { HeadroomError } from "@headroom/core";

/** Reads results that a store holds. */
export const RETRIEVE_TOOL_NAME = "headroom_retrieve";
/** Reads results that compaction set aside, from the history itself. */
export const RECALL_TOOL_NAME = "headroom_recall";

// These are type aliases with mutable arrays, since that is what the SDKs' schema types accept.
type ValueType = "string" | "integer";
type Property = { type: ValueType | (ValueType | "null")[]; description: string };

export type RetrieveTool = {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: {
    type: "object";
    properties: Record<string, Property>;
    required: string[];
    additionalProperties: false;
  };
};

export interface RetrieveToolOptions {
  /** Default: `headroom_retrieve`. */
  readonly name?: string | undefined;
  readonly description?: string | undefined;
  /** Where the model finds an id. */
  readonly idDescription?: string | undefined;
  /** False for a tool that can search without an id. Default: true. */
  readonly needsId?: boolean | undefined;
  /**
   * By default every argument is required and may be null, as OpenAI's strict mode demands. False
   * makes them optional, for a host that refuses a call which leaves a required argument out.
   */
  readonly strict?: boolean | undefined;
}

const DESCRIPTION =
  "Read more of a tool result that was too large and was shown as a <persisted-output> preview. " +
  "Gives a range of lines, search hits with context, or part of a JSON result. " +
  "The first line of each answer has the arguments for the next page.";

const OPTIONAL_ARGUMENTS: readonly (readonly [string, ValueType, string])[] = [
  ["offset", "integer", "The line to start at, counted from 1."],
  ["limit", "integer", "The most lines to return; with search, the most hits."],
  ["column", "integer", "The character of that line to start at, for very long lines."],
  ["search", "string", "A phrase or words to find; a|b finds either. Not a regular expression."],
  ["context", "integer", "Lines to show on each side of a search hit. Default 2."],
  [
    "jsonPath",
    "string",
    "Part of a JSON result, like $.items[3].name or $.items[*].id. The other arguments then apply to that part.",
  ],
];

/**
 * The retrieve tool's definition, under another name or for another kind of host.
 *
 * @example
 * const { name, description, inputSchema } = defineRetrieveTool({ name: "docs_retrieve" });
 */
export function defineRetrieveTool({
  name = RETRIEVE_TOOL_NAME,
  description = DESCRIPTION,
  idDescription = "The result id in the preview.",
  needsId = true,
  strict = true,
}: RetrieveToolOptions = {}): RetrieveTool {
  const optional = (type: ValueType, words: string): Property => ({
    type: strict ? [type, "null"] : type,
    description: words,
  });
  const properties: Record<string, Property> = {
    id: needsId
      ? { type: "string", description: idDescription }
      : optional("string", idDescription),
  };
  for (const [key, type, words] of OPTIONAL_ARGUMENTS) properties[key] = optional(type, words);
  const required = Object.keys(properties).filter((key) => strict || (key === "id" && needsId));
  return {
    name: checkedToolName(name),
    description,
    inputSchema: { type: "object", properties, required, additionalProperties: false },
  };
}

/** Gives `name` back, or throws if some provider would refuse it as a tool's name. */
export function checkedToolName(name: string): string {
  if (typeof name === "string" && /^[\w-]{1,64}$/.test(name)) return name;
  const message =
    "The retrieve tool's name must be 1 to 64 letters, digits, underscores or dashes.";
  throw new HeadroomError("INVALID_OPTIONS", message);
}

/** The definition of `headroom_retrieve`, the tool that a preview names. */
export const retrieveTool: RetrieveTool = defineRetrieveTool();
