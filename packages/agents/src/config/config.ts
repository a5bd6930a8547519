import { HeadroomError, readJson } from "@headroom/core";
import type { HeadroomOptions } from "headroom";
import { validateConfig } from "../generated/validators.ts";

export type SessionConfig = Omit<HeadroomOptions, "store" | "onResult">;

/** What headroom.config.json may hold. */
export interface Config extends SessionConfig {
  readonly budget?: number;
  readonly allowSignedEdits?: boolean;
  readonly stats?: boolean;
}

export type HistoryConfig = Omit<Config, "stats" | "persist" | "maxChars" | "recover">;

/** The options that `createHeadroom` takes. */
export function sessionOptions(config: Config): SessionConfig {
  const { budget, allowSignedEdits, stats, ...options } = config;
  return options;
}

/** The options that `compressMessages` and the proxy take. They never persist. */
export function historyOptions(config: Config): HistoryConfig {
  const { stats, persist, maxChars, recover, ...options } = config;
  return options;
}

/** Throws an error that names the file, and the line or the key at fault. */
export function parseConfig(source: string, file: string): Config {
  const text = source.replace(/^\uFEFF/, "");
  // JSON.parse would keep the last of two equal keys, and say nothing.
  const { fault } = readJson(text);
  if (!fault) return checkConfig(JSON.parse(text), file);
  const line = text.trimEnd().slice(0, fault.offset).split("\n").length;
  const message = `${file}: line ${line}: not valid JSON (${fault.message})`;
  throw new HeadroomError("INVALID_OPTIONS", message);
}

/** `origin` says in an error where the options came from. */
export function checkConfig(value: unknown, origin: string): Config {
  if (!validateConfig(value)) {
    const cause = describe(validateConfig.errors?.[0] as SchemaError);
    throw new HeadroomError("INVALID_OPTIONS", `${origin}: ${cause}`);
  }
  const { $schema, ...config } = value as Config & { $schema?: string };
  return config;
}

interface SchemaError {
  readonly instancePath: string;
  readonly params: { additionalProperty?: string; allowedValues?: readonly unknown[] };
  readonly message?: string;
}

function describe({ instancePath, params, message }: SchemaError): string {
  if (params.additionalProperty !== undefined) return `unknown key "${params.additionalProperty}"`;
  const field = instancePath.slice(1).replace(/\/(\d+)/g, "[$1]");
  const allowed = params.allowedValues ? `: ${params.allowedValues.join(", ")}` : "";
  return `${field || "the top level"} ${message}${allowed}`;
}
