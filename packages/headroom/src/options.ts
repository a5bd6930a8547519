import { HeadroomError } from "@headroom/core";
import { DEFAULT_MAX_RESULT_SIZE_CHARS, type ResultStore } from "@headroom/persist";
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";

export interface HeadroomOptions {
  /** Persist what is still longer than this after compression. Default 50,000. */
  readonly maxChars?: number;
  /** `false`: never withhold anything. Default `true`. */
  readonly persist?: boolean;
  /** Where withheld results are saved. Default: private files in the temporary folder. */
  readonly store?: ResultStore;
  /** What a preview may offer. Default `["path"]`, or `["tool"]` for a store without paths. */
  readonly recover?: readonly ("path" | "tool")[] | "path" | "tool";
  /** `false`: each result stands alone. Default `true`. */
  readonly references?: boolean;
  /** Tools whose results are left untouched, and never persisted. */
  readonly exclude?: readonly string[];
  /** More tools whose output is a file, so that no line of it may be altered. */
  readonly verbatim?: readonly string[];
}

export interface Settings {
  readonly maxChars: number;
  readonly persist: boolean;
  readonly store: ResultStore | undefined;
  readonly recover: readonly ("path" | "tool")[] | undefined;
  readonly references: boolean;
  readonly exclude: ReadonlySet<string>;
  readonly verbatim: ReadonlySet<string>;
}

const toolNames = (description: string): object => ({
  description,
  type: "array",
  items: { type: "string", minLength: 1 },
});

/** The JSON Schema of every option that can be written in JSON, which is all but `store`. */
export const optionsSchema = {
  type: "object",
  additionalProperties: false,
  properties: {
    maxChars: {
      description: "Persist a result that is still longer than this after compression.",
      type: "integer",
      minimum: 1,
    },
    persist: { description: "false: never withhold anything.", type: "boolean" },
    recover: {
      description: "The means that a preview may offer for getting the rest.",
      type: "array",
      minItems: 1,
      items: { enum: ["path", "tool"] },
    },
    references: { description: "false: each result stands alone.", type: "boolean" },
    exclude: toolNames("Tools whose results are left untouched, and never persisted."),
    verbatim: toolNames("More tools whose output is a file."),
  },
} as const;

let validate: ValidateFunction | undefined;

export function settle(options: HeadroomOptions): Settings {
  const recover = typeof options?.recover === "string" ? [options.recover] : options?.recover;
  validate ??= new Ajv({ allErrors: true, meta: false, validateSchema: false }).compile({
    ...optionsSchema,
    properties: { ...optionsSchema.properties, store: { type: "object" } },
  });
  if (!validate(recover === undefined ? options : { ...options, recover })) {
    throw new HeadroomError("INVALID_OPTIONS", (validate.errors ?? []).map(explain).join(" "));
  }
  return {
    maxChars: options.maxChars ?? DEFAULT_MAX_RESULT_SIZE_CHARS,
    persist: options.persist ?? true,
    store: options.store,
    recover: recover && [...recover],
    references: options.references ?? true,
    exclude: new Set(options.exclude?.map(toolKey)),
    verbatim: new Set(options.verbatim?.map(toolKey)),
  };
}

function toolKey(tool: string): string {
  return tool.toLowerCase();
}

/** Whether `names` has the tool, in any case, with or without its `mcp__server__` prefix. */
export function namesTool(names: ReadonlySet<string>, tool: string): boolean {
  if (names.size === 0) return false;
  const key = toolKey(tool);
  return (
    names.has(key) || (key.startsWith("mcp__") && names.has(key.slice(key.lastIndexOf("__") + 2)))
  );
}

function explain({ keyword, params, instancePath, message }: ErrorObject): string {
  if (keyword === "additionalProperties") {
    const known = [...Object.keys(optionsSchema.properties), "store"].join(", ");
    return `Unknown option "${params.additionalProperty}". The options are: ${known}.`;
  }
  const [, name, item] = instancePath.split("/");
  if (name === undefined) return "The options must be an object.";
  const rule = keyword === "enum" ? 'must be "path" or "tool"' : message;
  return `Option "${name}"${item === undefined ? "" : `, item ${item},`} ${rule}.`;
}
