import type { ToolCall } from "headroom";

export interface SessionFile {
  readonly calls: readonly ToolCall[];
  readonly compactedBefore?: readonly number[];
}

export const sessionFileSchema = {
  type: "object",
  properties: {
    compactedBefore: { type: "array", items: { type: "integer", minimum: 0 } },
    calls: {
      type: "array",
      items: {
        type: "object",
        required: ["tool", "output"],
        properties: {
          id: { type: "string" },
          tool: { type: "string" },
          output: { type: "string" },
          isError: { type: "boolean" },
          staysJson: { type: "boolean" },
        },
      },
    },
  },
};
