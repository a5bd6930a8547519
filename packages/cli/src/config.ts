import {
  type Config,
  checkConfig,
  configSchema,
  loadConfig,
  type SessionConfig,
  sessionOptions,
} from "@headroom/agents/config";

export interface ConfigFlags extends Config {
  readonly config?: string;
}

/** The config files' options, overridden by those given on the command line. */
export function resolveConfig(flags: ConfigFlags): Config {
  const given = Object.entries(flags).filter(([name]) => name in configSchema.properties);
  return {
    ...loadConfig({ file: flags.config }),
    ...checkConfig(Object.fromEntries(given), "the command line"),
  };
}

/** Like `resolveConfig`, but only the options that `createHeadroom` takes. */
export function resolveOptions(flags: ConfigFlags): SessionConfig {
  return sessionOptions(resolveConfig(flags));
}
