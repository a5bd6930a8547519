export { configSchema } from "../generated/values.ts";
export {
  type Config,
  checkConfig,
  type HistoryConfig,
  historyOptions,
  parseConfig,
  type SessionConfig,
  sessionOptions,
} from "./config.ts";
export { CONFIG_FILE, configFiles, type Environment } from "./files.ts";
export { pluginVia, runConfig, standsAside } from "./one-run.ts";
