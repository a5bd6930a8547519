// For `*.build.ts` modules. The build runs such a module and ships only what it exports: JSON
// values, and validators as plain code. Tests run it as it is.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build } from "esbuild";
import { root, sourceOf } from "./workspace.js";

const BUILD_MODULE = /\.build\.ts$/;
// A shared symbol, as vitest loads a second copy of this file.
const CODE = Symbol.for("headroom.validatorCode");

export function compileSchema(schema, options = {}) {
  const ajv = new Ajv({ allErrors: true, ...options, code: { source: true, esm: true } });
  const validate = ajv.compile(schema);
  // Our messages name the value at fault, never the place in the schema.
  const code = standaloneCode(ajv, validate).replace(/schemaPath:"[^"]*",/g, "");
  return Object.assign(validate, { [CODE]: code });
}

export async function bundleText(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    write: false,
    format: "esm",
    target: "es2023",
    ...options,
    plugins: [fromSources, buildModules, ...(options.plugins ?? [])],
  });
  return outputFiles[0].text;
}

/** Bundles our packages from source: an install from git has no links, and tests may have no build. */
export const fromSources = {
  name: "from-sources",
  setup({ onResolve }) {
    onResolve({ filter: /^@?headroom/ }, ({ path }) => {
      const source = sourceOf(path);
      return source && { path: source, sideEffects: false };
    });
  },
};

/** Replaces each `*.build.ts` module with its exports. */
export const buildModules = {
  name: "build-modules",
  setup({ onLoad, onResolve }) {
    const validators = new Map();
    onLoad({ filter: BUILD_MODULE }, async ({ path }) => {
      const lines = Object.entries(await evaluate(path)).map(([name, value]) => {
        if (value?.[CODE]) {
          const specifier = `validator:${relative(root, path)}#${name}`;
          validators.set(specifier, value[CODE]);
          return `export { validate as ${name} } from ${JSON.stringify(specifier)};`;
        }
        const json = JSON.stringify(value);
        if (json === undefined) throw new Error(`${name} is neither JSON nor from compileSchema.`);
        return `export const ${name} = ${json};`;
      });
      return { contents: lines.join("\n") };
    });
    onResolve({ filter: /^validator:/ }, ({ path }) => ({ path, namespace: "ajv" }));
    onLoad({ filter: /./, namespace: "ajv" }, ({ path }) => ({ contents: validators.get(path) }));
    // A validator may call one of ajv's small helpers, which is then shipped with it.
    onResolve({ filter: /^ajv\//, namespace: "ajv" }, ({ path }) => ({
      path: createRequire(import.meta.url).resolve(path),
    }));
  },
};

/** Runs a TypeScript module, which Node 20 cannot import by itself. */
async function evaluate(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    plugins: [fromSources, runInPlace],
  });
  try {
    return await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  } catch (error) {
    // The stack would hold the whole module, as its URL.
    throw new Error(`${relative(root, path)}: ${error.message}`);
  }
}

const runInPlace = {
  name: "run-in-place",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /\/build-time\.js$/ }, () => ({ path: import.meta.url, external: true }));
    onLoad({ filter: BUILD_MODULE }, ({ path }) => {
      const url = JSON.stringify(pathToFileURL(path));
      return {
        contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url),
        loader: "ts",
      };
    });
  },
};
