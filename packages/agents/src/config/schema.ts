import { optionsSchema } from "headroom";
import { CONFIG_FILE } from "./files.ts";

/** Also shipped as headroom.config.schema.json, for editors. */
export const configSchema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  ...optionsSchema,
  title: CONFIG_FILE,
  properties: {
    $schema: { type: "string" },
    ...optionsSchema.properties,
    budget: {
      description:
        "Estimated tokens for all of a conversation's results. Past it, the oldest are set aside, if the model has the recall tool.",
      type: "number",
      exclusiveMinimum: 0,
    },
    protect: {
      description: "More tools whose results are never set aside. * is a wildcard.",
      type: "array",
      items: { type: "string" },
    },
    allowSignedEdits: {
      description: "false: set nothing aside in a conversation that has signed thinking.",
      type: "boolean",
    },
    enabled: {
      description: "false: leave a coding agent's new results as they are. Recall still works.",
      type: "boolean",
    },
    compact: {
      description: "false: when a coding agent's context is full, let the agent write its summary.",
      type: "boolean",
    },
    guard: {
      description: "false: let a call run even if its input holds Headroom's shorthand.",
      type: "boolean",
    },
    stats: { description: "false: keep no record of savings.", type: "boolean" },
  },
} as const;
