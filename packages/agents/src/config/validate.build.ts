import { compileSchema } from "../../../../scripts/build-time.js";
import { configSchema } from "./schema.ts";

export const validateConfig = compileSchema(configSchema);
