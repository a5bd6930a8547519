// What this package accepts from users and from models. `generate.json` makes a validator of each.

const count = { type: "integer", minimum: 1 };
const text = { type: "string" };
const flag = { type: "boolean" };
const objectOf = (properties: object): object => ({
  type: "object",
  properties,
  additionalProperties: false,
});

/** The tool's own schema has no limits, since some providers' strict modes refuse those. */
export const retrieveArguments = objectOf({
  id: text,
  offset: count,
  limit: count,
  column: count,
  // As long as the longest line of a preview.
  search: { type: "string", maxLength: 4000 },
  context: { type: "integer", minimum: 0, maximum: 100 },
  jsonPath: { type: "string", maxLength: 500 },
});

export const fileStoreOptions = objectOf({ dir: text, maxBytes: count, graceSeconds: count });
export const memoryStoreOptions = objectOf({ maxChars: count });
export const redisStoreOptions = objectOf({ ttl: count, prefix: text, maxBytes: count });

export const withholdOptions = objectOf({
  maxChars: { type: "number", minimum: 0 },
  recover: { type: "array", items: { enum: ["path", "tool"] } },
  isError: flag,
  tool: text,
  asPage: flag,
});
