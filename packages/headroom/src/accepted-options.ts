import { optionsSchema } from "./options-schema.ts";

/** All that `createHeadroom` takes: the options that JSON can hold, and the rest. */
export const acceptedOptions = {
  ...optionsSchema,
  properties: { ...optionsSchema.properties, store: { type: "object" }, onResult: true },
};
