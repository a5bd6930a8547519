const toolNames = (description: string): object => ({
  description,
  type: "array",
  items: { type: "string", minLength: 1 },
});

/** The JSON Schema of every option that can be written in JSON, which is all but `store` and `onResult`. */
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
  },
} as const;
