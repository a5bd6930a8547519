import { compileSchema } from "../../../../scripts/build-time.js";
import { configSchema } from "./schema.ts";

// As plain data, so that reading a config does not load the chain.
export { configSchema };

export const validateConfig = compileSchema(configSchema);
