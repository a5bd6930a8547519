const toolNames = (description: string): object => ({
  description,
  type: "array",
  items: { type: "string", minLength: 1 },
});

/** The JSON Schema of every option that can be written in JSON, which is all but stores, stages and functions. */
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
    exclude: toolNames(
      "Tools whose results are left untouched, and never persisted. * is a wildcard.",
    ),
    verbatim: toolNames("More tools whose output is a file. * is a wildcard."),
    lineNumbers: {
      description: "sparse: a file read shows every tenth line number. all: every one.",
      enum: ["sparse", "all"],
    },
    plain: { description: "true: only the simplest notations, for small models.", type: "boolean" },
    scope: {
      description: "A tenant's name. What is saved under one scope cannot be found from another.",
      type: "string",
      minLength: 1,
    },
  },
} as const;

const FUNCTION = { typeof: "function" } as const;

/** The JSON Schema of the option `stages`. */
const stagesSchema = {
  type: "array",
  items: {
    type: "object",
    required: ["name", "apply", "undo"],
    properties: { name: { type: "string", minLength: 1 }, apply: FUNCTION, undo: FUNCTION },
  },
} as const;

/** All that `createHeadroom` takes. */
export const headroomOptionsSchema = {
  ...optionsSchema,
  properties: {
    ...optionsSchema.properties,
    store: {
      type: "object",
      required: ["save", "load"],
      properties: { save: FUNCTION, load: FUNCTION, pathOf: FUNCTION },
    },
    retrieveToolName: { type: "string" },
    stages: stagesSchema,
    redact: FUNCTION,
    onResult: FUNCTION,
  },
} as const;

export const sessionOptionsSchema = {
  type: "object",
  additionalProperties: false,
  properties: { seen: true },
} as const;

export const processOptionsSchema = {
  type: "object",
  additionalProperties: false,
  properties: { maxChars: { typeof: "number" }, alone: { type: "boolean" }, onStage: FUNCTION },
} as const;

export const restoreOptionsSchema = {
  type: "object",
  additionalProperties: false,
  properties: { onError: FUNCTION },
} as const;
