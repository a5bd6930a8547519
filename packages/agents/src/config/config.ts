import { checkOptions, HeadroomError, readJson } from "@headroom/core";
import type { HeadroomOptions } from "headroom";
import stripJsonComments from "strip-json-comments";
import { validateConfig } from "../generated/validators.ts";
import { type Environment, meansOff } from "./files.ts";

export type SessionConfig = Omit<
  HeadroomOptions,
  "store" | "onResult" | "stages" | "redact" | "retrieveToolName"
>;

/** The keys that matter only where there is a whole history. */
interface HistoryKeys {
  readonly budget?: number;
  readonly protect?: readonly string[];
  readonly allowSignedEdits?: boolean;
}

/** What headroom.config.json may hold. `schema.ts` describes each key. */
export interface Config extends SessionConfig, HistoryKeys {
  readonly enabled?: boolean;
  readonly compact?: boolean;
  readonly guard?: boolean;
  readonly stats?: boolean;
}

export type HistoryConfig = HistoryKeys &
  Pick<Config, "references" | "exclude" | "verbatim" | "lineNumbers" | "plain">;

/**
 * The options that `createHeadroom` takes.
 *
 * @example
 * createHeadroom(sessionOptions(loadConfig()));
 */
export function sessionOptions(config: Config): SessionConfig {
  const { budget, protect, allowSignedEdits, enabled, compact, guard, stats, ...options } = config;
  return options;
}

/**
 * The options that `compressMessages` and the proxy take. They never persist.
 *
 * @example
 * await compressMessages(history, historyOptions(loadConfig()));
 */
export function historyOptions(config: Config): HistoryConfig {
  const { enabled, compact, guard, stats, persist, maxChars, recover, scope, ...options } = config;
  return options;
}

/**
 * Whether a coding agent's new results are compressed. Either of two switches turns that off.
 *
 * @example
 * isEnabled({}, { HEADROOM: "off" }); // false
 */
export function isEnabled(config: Config, env: Environment): boolean {
  return config.enabled !== false && !meansOff(env.HEADROOM);
}

/**
 * Reads a config, which may have comments and trailing commas. An error names the file, and the
 * line or the key at fault.
 *
 * @example
 * parseConfig('{ "budget": 40000, }', "headroom.config.json"); // { budget: 40000 }
 */
export function parseConfig(source: string, file: string): Config {
  const text = stripJsonComments(source.replace(/^\uFEFF/, ""), { trailingCommas: true });
  if (text.trim() === "") return {};
  // JSON.parse would keep the last of two equal keys, and say nothing.
  const { fault } = readJson(text);
  if (!fault) return checkConfig(JSON.parse(text), file);
  const line = text.trimEnd().slice(0, fault.offset).split("\n").length;
  const message = `${file}: line ${line}: not valid JSON (${fault.message})`;
  throw new HeadroomError("INVALID_OPTIONS", message);
}

/**
 * `origin` says in an error where the options came from.
 *
 * @example
 * checkConfig({ budget: 0 }, "the command line"); // throws
 */
export function checkConfig(value: unknown, origin: string): Config {
  checkOptions(validateConfig, value, origin);
  const { $schema, ...config } = value as Config & { $schema?: string };
  return config;
}
