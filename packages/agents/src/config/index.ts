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
export { configSchema } from "./validate.build.ts";
