export {
  type Config,
  type HistoryConfig,
  historyOptions,
  parseConfig,
  type SessionConfig,
  sessionOptions,
} from "./config.ts";
export { CONFIG_FILE, configFiles, type Environment } from "./files.ts";
export { configSchema } from "./schema.ts";
