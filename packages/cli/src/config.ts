import { existsSync, readFileSync } from "node:fs";
import { HeadroomError, type HeadroomOptions, optionsSchema } from "headroom";
import { fileError } from "./file-error.ts";
import { checked, parseJson } from "./json.ts";
import { textOf, withoutBom } from "./utf8.ts";

const DEFAULT_FILE = "headroom.config.json";

/** Shipped as headroom.config.schema.json, for editors. */
export const configSchema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  ...optionsSchema,
  title: DEFAULT_FILE,
  properties: { $schema: { type: "string" }, ...optionsSchema.properties },
};

export type Config = Omit<HeadroomOptions, "store">;

export interface ConfigFlags extends Config {
  readonly config?: string;
}

/** The config file's options, overridden by those given on the command line. */
export function resolveOptions(flags: ConfigFlags): Config {
  const file = flags.config ?? (existsSync(DEFAULT_FILE) ? DEFAULT_FILE : undefined);
  const given = Object.entries(flags).filter(([name]) => name in optionsSchema.properties);
  return { ...(file === undefined ? {} : readConfig(file)), ...Object.fromEntries(given) };
}

function readConfig(file: string): Config {
  try {
    const text = textOf(readFileSync(file));
    if (text === undefined) throw new HeadroomError("INVALID_INPUT", "not UTF-8 text");
    const value = parseJson(withoutBom(text));
    const { $schema: _, ...config } = checked<Config & { $schema?: string }>(configSchema, value);
    return config;
  } catch (cause) {
    throw new HeadroomError("INVALID_OPTIONS", fileError(file, cause).message, { cause });
  }
}
