import { Ajv, type ErrorObject } from "ajv";
import { HeadroomError, messageOf } from "headroom";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Like `JSON.parse`, but the error names the line, counted from `firstLine`. */
export function parseJson(text: string, firstLine = 1): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const fault = firstFault(text);
    const before = text.trimEnd().slice(0, fault?.offset ?? 0);
    const line = firstLine + before.split("\n").length - 1;
    const words = fault
      ? printParseErrorCode(fault.error).replace(/\B[A-Z]/g, " $&")
      : messageOf(cause);
    const message = `line ${line}: not valid JSON (${words.toLowerCase()})`;
    throw new HeadroomError("INVALID_INPUT", message, { cause });
  }
}

function firstFault(text: string): ParseError | undefined {
  const faults: ParseError[] = [];
  try {
    parse(text, faults, { disallowComments: true });
  } catch {
    // Nesting too deep for this parser: the caller uses the words of JSON.parse.
  }
  return faults[0];
}

const ajv = new Ajv({ allowUnionTypes: true });

/** Returns `value` if it fits the JSON Schema, and otherwise names the field that does not. */
export function checked<T>(schema: object, value: unknown): T {
  const validate = ajv.compile<T>(schema);
  if (validate(value)) return value;
  throw new HeadroomError("INVALID_INPUT", describe(validate.errors?.[0] as ErrorObject));
}

function describe({ instancePath, params, message }: ErrorObject): string {
  if (params.additionalProperty !== undefined) return `unknown key "${params.additionalProperty}"`;
  const field = instancePath
    .slice(1)
    .replace(/\/(\d+)/g, "[$1]")
    .replaceAll("/", ".");
  const allowed = params.allowedValues ? `: ${params.allowedValues.join(", ")}` : "";
  return `${field || "the top level"} ${message}${allowed}`;
}
