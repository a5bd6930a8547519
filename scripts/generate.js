// Writes what each package's generate.json lists. CONTRIBUTING.md describes the kinds.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { validatorModule } from "./validators.js";
import { inBuildOrder, root, sourceOf } from "./workspace.js";

/** Each kind gets its entries, and gives the code of `src/generated/KIND.ts`. */
const KINDS = {
  values: async (list, place) => constants(await mapValues(list, (it) => load(it, place))),
  validators: async (list, place) =>
    validatorModule(await mapValues(list, (it) => load(it, place))),
  texts: async (list, { folder }) =>
    constants(await mapValues(list, (file) => readText(join(folder, file))), ": string"),
  bundles: async (list, place) =>
    constants(await mapValues(list, (options) => bundle(options, place)), ": string"),
};

export default async function generate() {
  for (const { folder } of inBuildOrder) {
    const listFile = join(folder, "generate.json");
    if (!existsSync(listFile)) continue;
    const lists = JSON.parse(readText(listFile));
    for (const [kind, codeOf] of Object.entries(KINDS)) {
      if (!lists[kind]) continue;
      const target = join(folder, "src/generated", `${kind}.ts`);
      const code = await codeOf(lists[kind], { folder, target });
      write(target, `// Generated from generate.json by "npm run generate".\n${code}`);
    }
    for (const [file, source] of Object.entries(lists.jsonFiles ?? {})) {
      const target = join(folder, file);
      write(target, `${JSON.stringify(await load(source, { folder, target }), null, 2)}\n`);
    }
  }
}

/** The value behind `FILE#EXPORT`. It is bundled first, since Node 20 cannot import TypeScript. */
async function load(source, place) {
  const [file, name] = source.split("#");
  const contents = `import * as source from "${file}"; export default source.${name};`;
  const stdin = { contents, resolveDir: place.folder };
  const code = await bundle({ stdin, platform: "node" }, place);
  try {
    return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
  } catch (error) {
    // The stack would hold the whole module, as its URL.
    throw new Error(`${source}: ${error.message}`);
  }
}

/** A source file and all that it imports, as one script. The other options are esbuild's. */
async function bundle({ entry, ...options }, { folder, target }) {
  const fromSources = {
    name: "from-sources",
    setup({ onLoad, onResolve }) {
      // Nothing is compiled yet, so our own packages are read from their sources.
      onResolve({ filter: /^[@\w]/ }, ({ path }) => {
        const source = sourceOf(path);
        return source && { path: source, sideEffects: false };
      });
      // This would work with an earlier run's file, and fail on a fresh clone.
      onLoad({ filter: /generated/ }, ({ path }) => {
        if (path === target) throw new Error(`${target} is imported by what it is made from.`);
      });
    },
  };
  const { outputFiles } = await build({
    entryPoints: entry && [join(folder, entry)],
    absWorkingDir: root,
    bundle: true,
    write: false,
    format: "esm",
    target: "es2023",
    mainFields: ["module", "main"],
    plugins: [fromSources],
    ...options,
  });
  return outputFiles[0].text;
}

function constants(values, type = "") {
  return Object.entries(values)
    .map(([name, value]) => `export const ${name}${type} = ${JSON.stringify(value, null, 2)};\n`)
    .join("");
}

async function mapValues(object, change) {
  const entries = Object.entries(object).map(async ([key, value]) => [key, await change(value)]);
  return Object.fromEntries(await Promise.all(entries));
}

/** With line feeds, whatever the checkout gave it, so that every build has the same bytes. */
function readText(file) {
  return readFileSync(file, "utf8").replaceAll("\r\n", "\n");
}

/** Leaves an unchanged file alone, so that tsc has nothing to do again. */
function write(file, text) {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

if (process.argv[1] === import.meta.filename) await generate();
