import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { buildModules } from "./build-time.js";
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
  if (existsSync(outdir)) for (const stale of filesUnder(outdir, /\.js$/)) rmSync(stale);
  const { metafile } = await build({
    absWorkingDir: own.folder,
    entryPoints: [...exported, ...command],
    outbase: "src",
    outdir,
    bundle: true,
    splitting: true,
    metafile: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    target: "es2023",
    plugins: [buildModules, inlineLibraries],
  });
  writeLicences(metafile, own.folder, outdir);
}
