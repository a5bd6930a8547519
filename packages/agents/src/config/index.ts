export { configSchema } from "../generated/values.ts";
export {
  type Config,
  checkConfig,
  type HistoryConfig,
  historyOptions,
  isEnabled,
  parseConfig,
  type SessionConfig,
  sessionOptions,
} from "./config.ts";
export { CONFIG_FILE, type Environment } from "./files.ts";
export { pluginVia, runConfig } from "./one-run.ts";
