import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { buildModules, fromSources } from "./build-time.js";
import { inlineLibraries, writeLicences } from "./inline-libraries.js";
import { entryPoints, filesUnder, sourceOf } from "./workspace.js";

/**
 * Writes a package's JavaScript as few files, since Node starts slowly on many small ones: one for
 * each entry point, and one for each part that is shared or imported late.
 */
export async function bundlePackage(own, outdir = join(own.folder, "dist")) {
  const exported = entryPoints
    .filter((entry) => entry.own === own && entry.file.endsWith(".js"))
    .map(({ specifier }) => sourceOf(specifier));
  const command = own.manifest.bin ? [join(own.folder, "src/main.ts")] : [];
  const common = {
    absWorkingDir: own.folder,
    bundle: true,
    metafile: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    target: "es2023",
  };
  const builds = [
    {
      entryPoints: [...exported, ...command],
      outbase: "src",
      outdir,
      splitting: true,
      plugins: [buildModules, inlineLibraries],
    },
  ];

  // The `node` condition leads to one minified file that imports nothing, which starts soonest.
  // Other bundlers get the default, from which they can drop what is not used.
  const { node } = own.manifest.exports["."];
  if (node) {
    builds.push({
      entryPoints: [sourceOf(own.name)],
      outfile: join(outdir, basename(node)),
      minify: true,
      lineLimit: 120,
      sourcemap: true,
      plugins: [fromSources, buildModules, inlineLibraries],
    });
  }

  if (existsSync(outdir)) for (const stale of filesUnder(outdir, /\.js$/)) rmSync(stale);
  const results = await Promise.all(builds.map((options) => build({ ...common, ...options })));
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeLicences(inputs, own.folder, outdir);
}
