const flag = { type: "boolean" };
const callable = { typeof: "function" };
const name = { type: "string", minLength: 1 };
const toolNames = { type: "array", items: name };

const properties = {
  references: flag,
  exclude: toolNames,
  verbatim: toolNames,
  lineNumbers: { enum: ["sparse", "all"] },
  plain: flag,
  stages: { type: "array", items: { type: "object" } },
  redact: callable,
  include: { type: "array", items: { enum: ["tool", "user"] } },
  budget: { type: "number", exclusiveMinimum: 0, mustBe: "a positive number of tokens" },
  protect: toolNames,
  recallToolName: name,
  allowSignedEdits: flag,
  untouched: callable,
  shapes: { type: "array", items: callable },
  dryRun: flag,
  cacheBytes: {
    anyOf: [{ type: "number", minimum: 0 }, { const: Number.POSITIVE_INFINITY }],
    mustBe: "a number of bytes, 0 or more",
  },
  fetch: callable,
  onResult: callable,
};

const schemaWith = (more: object): object => ({
  type: "object",
  additionalProperties: false,
  properties: { ...properties, ...more },
});

const compaction = {
  keep: { type: "number", minimum: 0, mustBe: "a number of tokens, 0 or more" },
  originalsAt: name,
};

export const optionsSchema = schemaWith({});
export const restoreOptionsSchema = schemaWith({ ...compaction, onError: callable });
export const compactOptionsSchema = schemaWith(compaction);
