import { homedir } from "node:os";
import { join } from "node:path";
import type { Environment } from "../config/index.ts";

/** The folder that a variable names, or else the usual one. Either may start with `~`. */
export function folderFrom(env: Environment, variable: string, usual: string): string {
  return join((env[variable] || usual).replace(/^~(?=[/\\]|$)/, () => env.HOME || homedir()));
}
