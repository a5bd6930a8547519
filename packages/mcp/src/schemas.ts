// This package's own options. `createHeadroom` checks all the others, and refuses unknown ones.

const resultOptions = {
  keepStructured: { type: "boolean" },
};

export const relayOptions = {
  type: "object",
  properties: {
    ...resultOptions,
    guard: { type: "boolean" },
    command: { type: "string", minLength: 1 },
    args: { type: "array", items: { type: "string" } },
    url: { type: "string" },
    // No rule for each header, since its error would quote a name that may be a mistyped key.
    headers: { type: "object" },
    input: { type: "object", mustBe: "a readable stream" },
    output: { type: "object", mustBe: "a writable stream" },
    log: { typeof: "function" },
  },
};

export const toolResultOptions = {
  type: "object",
  required: ["tool"],
  properties: { ...resultOptions, tool: { type: "string" } },
};
