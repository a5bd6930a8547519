import { HeadroomError } from "@headroom/core";
import type { ErrorObject } from "ajv";
import { validateOptions } from "./generated/validators.ts";
import { optionsSchema } from "./options-schema.ts";
import { type HeadroomOptions, type Settings, withDefaults } from "./settings.ts";

/** Throws if an option is unknown or ill-typed. */
export function settle(options: HeadroomOptions): Settings {
  const recover = typeof options?.recover === "string" ? [options.recover] : options?.recover;
  if (!validateOptions(recover === undefined ? options : { ...options, recover })) {
    throw new HeadroomError(
      "INVALID_OPTIONS",
      (validateOptions.errors ?? []).map(explain).join(" "),
    );
  }
  if (options.onResult !== undefined && typeof options.onResult !== "function") {
    throw new HeadroomError("INVALID_OPTIONS", 'Option "onResult" must be a function.');
  }
  return withDefaults(options);
}

function explain({ keyword, params, instancePath, message }: ErrorObject): string {
  if (keyword === "additionalProperties") {
    const known = [...Object.keys(optionsSchema.properties), "store", "onResult"].join(", ");
    return `Unknown option "${params.additionalProperty}". The options are: ${known}.`;
  }
  const [, name, item] = instancePath.split("/");
  if (name === undefined) return "The options must be an object.";
  const rule = keyword === "enum" ? `must be "${params.allowedValues.join('" or "')}"` : message;
  return `Option "${name}"${item === undefined ? "" : `, item ${item},`} ${rule}.`;
}
