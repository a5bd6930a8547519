/** The numbers that bound a check. */
export const checkOptionsSchema = {
  type: "object",
  properties: {
    questions: { type: "integer", minimum: 1, maximum: 1000 },
    excerptChars: { type: "integer", minimum: 1000, maximum: 200_000 },
    seed: { type: "integer", minimum: 0 },
    ask: { typeof: "function" },
    timeoutSeconds: { type: "number", exclusiveMinimum: 0, maximum: 86_400 },
    concurrency: { type: "integer", minimum: 1, maximum: 32 },
  },
};
