import { compileSchema } from "../../../scripts/build-time.js";
import { optionsSchema } from "./options-schema.ts";

/** What JSON cannot hold is let through here, and checked where it is used. */
export const validateOptions = compileSchema<object>({
  ...optionsSchema,
  properties: { ...optionsSchema.properties, store: { type: "object" }, onResult: true },
});
