import { compileSchema } from "../../../../scripts/build-time.js";
import type { RetrieveArgs } from "./query.ts";
import { retrieveTool } from "./tool.ts";

export const validateArguments = compileSchema<RetrieveArgs>(retrieveTool.inputSchema);
