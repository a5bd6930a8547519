import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { buildModules, fromSources } from "./build-time.js";
import { inlineLibraries, writeLicences } from "./inline-libraries.js";
import { entryPoints, filesUnder, sourceOf } from "./workspace.js";

/**
 * Writes a package's JavaScript as few files, since Node starts slowly on many small ones: one for
 * each entry point, and one for each part that is shared or imported late. A `node` or `browser`
 * condition on the main entry gets one file that imports nothing, made for that use.
 */
export async function bundlePackage(own, outdir = join(own.folder, "dist")) {
  const inputs = [];
  const bundle = async (options) => {
    const { metafile } = await build({
      absWorkingDir: own.folder,
      bundle: true,
      metafile: true,
      format: "esm",
      platform: "neutral",
      mainFields: ["module", "main"],
      target: "es2023",
      ...options,
    });
    inputs.push(...Object.keys(metafile.inputs));
  };
  const asOneFile = (target) => ({
    entryPoints: [sourceOf(own.name)],
    outfile: join(outdir, basename(target)),
    plugins: [fromSources, buildModules, inlineLibraries],
  });

  if (existsSync(outdir)) for (const stale of filesUnder(outdir, /\.js$/)) rmSync(stale);
  await bundle({
    entryPoints: sourceEntriesOf(own),
    outbase: "src",
    outdir,
    splitting: true,
    plugins: [buildModules, inlineLibraries],
  });
  const { node, browser } = own.manifest.exports["."];
  // Most of a start goes into parsing.
  if (node) await bundle({ ...asOneFile(node), minify: true, lineLimit: 120, sourcemap: true });
  if (browser) {
    const options = asOneFile(browser);
    await bundle({ ...options, minifySyntax: true });
    await inlineConstants(options.outfile);
  }
  writeLicences(inputs, own.folder, outdir);
}

function sourceEntriesOf(own) {
  const exported = entryPoints
    .filter((entry) => entry.own === own && entry.file.endsWith(".js"))
    .map(({ specifier }) => sourceOf(specifier));
  return own.manifest.bin ? [...exported, join(own.folder, "src/main.ts")] : exported;
}

/** The user's bundler minifies, but may keep each named constant, and those names compress badly. */
async function inlineConstants(file) {
  const { minify } = await import("terser");
  const { code } = await minify(readFileSync(file, "utf8"), {
    module: true,
    mangle: false,
    compress: { inline: false, reduce_funcs: false },
    format: { beautify: true, indent_level: 2, preserve_annotations: true },
  });
  writeFileSync(file, code);
}
