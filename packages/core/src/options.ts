import { HeadroomError } from "./error.ts";

/** The parts of a JSON Schema that are put into words. `typeof` is for what JSON cannot hold. */
export interface Schema {
  readonly type?: string | readonly string[];
  readonly typeof?: string;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: boolean | Schema;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly minItems?: number;
  readonly pattern?: string;
  /** Words for "must be …", where those made from the rules would not help. */
  readonly mustBe?: string;
}

/** One failed rule, as ajv reports it. */
export interface SchemaError {
  readonly keyword: string;
  readonly instancePath: string;
  readonly schemaPath: string;
  readonly params: Record<string, unknown>;
  readonly message?: string;
}

/** A schema that ajv compiled ahead of time, so that checking needs neither ajv nor `eval`. */
export interface Validator {
  <T>(value: unknown): value is T;
  readonly schema: Schema;
  /** What the last call found. */
  readonly errors?: readonly SchemaError[] | null;
}

const MAX_PROBLEMS = 4;
const MAX_NAME_CHARS = 60;

/**
 * Throws `INVALID_OPTIONS` if an option is unknown, missing or ill-typed. An option that is
 * `undefined` counts as left out. `origin` names the function or file that was given them.
 *
 * @example
 * checkOptions(validateFileStoreOptions, { maxBytes: 0 }, "fileStore");
 * // throws: fileStore: Option "maxBytes" must be a whole number of 1 or more.
 */
export function checkOptions(validate: Validator, options: unknown, origin?: string): void {
  const problems = describeProblems(validate, options);
  if (problems === undefined) return;
  throw new HeadroomError("INVALID_OPTIONS", origin ? `${origin}: ${problems}` : problems);
}

/**
 * The words of `checkOptions` without the throw, or `undefined` if the value fits its schema.
 *
 * @example
 * describeProblems(validateArguments, {}, "argument"); // 'Argument "id" is missing.'
 */
export function describeProblems(
  validate: Validator,
  value: unknown,
  noun: "option" | "argument" = "option",
): string | undefined {
  if (validate(value)) return undefined;
  const sentences = new Set<string>();
  for (const error of validate.errors ?? []) {
    sentences.add(sentenceFor(error, validate.schema, noun));
    if (sentences.size === MAX_PROBLEMS) break;
  }
  return [...sentences].join(" ");
}

function sentenceFor(error: SchemaError, root: Schema, noun: string): string {
  const { path, schema } = placeOf(error, root);
  const subject = noun.charAt(0).toUpperCase() + noun.slice(1);
  const { additionalProperty, missingProperty } = error.params;
  if (!schema.anyOf && typeof additionalProperty === "string") {
    const known = Object.keys(schema.properties ?? {}).join(", ");
    return `Unknown ${noun} ${quoted(member(path, additionalProperty))}. The ${noun}s are: ${known}.`;
  }
  if (!schema.anyOf && typeof missingProperty === "string") {
    return `${subject} ${quoted(member(path, missingProperty))} is missing.`;
  }
  return `${path ? `${subject} ${quoted(path)}` : `The ${noun}s`} must be ${expected(schema)}.`;
}

/**
 * The path of the faulty value, such as `stages[1].name`, and its schema. The path stops at an
 * `anyOf`, so that the message lists every alternative.
 */
function placeOf(error: SchemaError, root: Schema): { path: string; schema: Schema } {
  let path = "";
  let schema = root;
  for (const step of error.instancePath.split("/").slice(1)) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    const inner = schema.items ?? schema.properties?.[key] ?? schema.additionalProperties;
    if (typeof inner !== "object") break;
    path = schema.items ? `${path}[${key}]` : member(path, key);
    schema = inner;
  }
  return { path, schema };
}

function member(path: string, key: string): string {
  return path ? `${path}.${key}` : key;
}

function quoted(name: string): string {
  return JSON.stringify(name.slice(0, MAX_NAME_CHARS));
}

function expected(schema: Schema): string {
  if (schema.mustBe) return schema.mustBe;
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" or ");
  if (schema.anyOf) return schema.anyOf.map(expected).join(", or ");
  const types = [schema.typeof ?? schema.type ?? []].flat();
  return types.map((type) => expectedOfType(type, schema)).join(" or ");
}

function expectedOfType(type: string, schema: Schema): string {
  switch (type) {
    case "boolean":
      return "true or false";
    case "integer":
      return `a whole number${rangeOf(schema)}`;
    case "number":
      return `a number${rangeOf(schema)}`;
    case "string": {
      const length = schema.maxLength ? ` of at most ${schema.maxLength} characters` : "";
      const pattern = schema.pattern ? ` that matches ${schema.pattern}` : "";
      return `a ${schema.minLength ? "non-empty " : ""}string${length}${pattern}`;
    }
    case "array": {
      const items = schema.items ? ` in which each item is ${expected(schema.items)}` : "";
      return `a ${schema.minItems ? "non-empty " : ""}list${items}`;
    }
    case "object":
      return "an object";
    case "null":
      return "null";
    default:
      return `a ${type}`;
  }
}

function rangeOf({ minimum, exclusiveMinimum, maximum }: Schema): string {
  if (exclusiveMinimum !== undefined) return ` above ${exclusiveMinimum}`;
  if (minimum === undefined) return maximum === undefined ? "" : ` of ${maximum} or less`;
  return maximum === undefined ? ` of ${minimum} or more` : ` from ${minimum} to ${maximum}`;
}
