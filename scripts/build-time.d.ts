import type { Options, ValidateFunction } from "ajv";
import type { BuildOptions } from "esbuild";

/** A validator that is shipped as plain code, without ajv. It reports all errors, less `schemaPath`. */
export function compileSchema<T>(schema: object, options?: Options): ValidateFunction<T>;

/** A source file and all that it imports, as the text of one script. ESM by default. */
export function bundleText(entry: URL, options?: BuildOptions): Promise<string>;
