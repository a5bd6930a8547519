import type { Config } from "./config.ts";
import type { Environment } from "./files.ts";

/** `wrap` declares this at the top of the copy of a plugin that it writes. Nothing else has it. */
declare const HEADROOM_RUN: Config | undefined;

/** The line that builds these options into a copy of a plugin. */
export function declareRunConfig(config: Config): string {
  return `const HEADROOM_RUN = ${JSON.stringify(config)};\n`;
}

/**
 * In the copy of a plugin that `wrap` loaded, the options of that run. No config file is read then.
 *
 * @example
 * const config = runConfig() ?? loadConfig({ cwd });
 */
export function runConfig(): Config | undefined {
  return typeof HEADROOM_RUN === "undefined" ? undefined : HEADROOM_RUN;
}

/**
 * Under `wrap`, an installed plugin leaves the work to the copy that `wrap` loaded.
 *
 * @example
 * if (standsAside("pi", process.env)) return;
 */
export function standsAside(agent: string, env: Environment): boolean {
  return env.HEADROOM_WRAP === agent && runConfig() === undefined;
}

/**
 * How this copy of a plugin was turned on, for the savings record.
 *
 * @example
 * openRecord({ agent: "pi", via: pluginVia() }, config);
 */
export function pluginVia(): "plugin" | "wrap" {
  return runConfig() ? "wrap" : "plugin";
}
