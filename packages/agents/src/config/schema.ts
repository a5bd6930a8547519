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
        "Estimated tokens for all of a history's results. Past it, the oldest are set aside, if the model has the retrieve tool.",
      type: "number",
      exclusiveMinimum: 0,
    },
    allowSignedEdits: {
      description: "Let the budget edit a history that has signed thinking in it.",
      type: "boolean",
    },
    stats: { description: "false: keep no record of savings.", type: "boolean" },
  },
} as const;
