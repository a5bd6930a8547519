// Writes each package's JavaScript. Node takes about half a millisecond to load a file, so a package
// is a few readable files and not one for each source. What it depends on stays an import.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { entryPoints, filesUnder, packages, sourceOf } from "./workspace.js";

export default async function bundle() {
  await Promise.all(packages.map(bundlePackage));
}

function bundlePackage(own) {
  const [src, dist] = ["src", "dist"].map((name) => join(own.folder, name));
  const exported = entryPoints.filter((entry) => entry.own === own && entry.file.endsWith(".js"));
  const command = own.manifest.bin ? [join(src, "main.ts")] : [];
  for (const file of existsSync(dist) ? filesUnder(dist, /\.js(\.map)?$/) : []) rmSync(file);
  return build({
    absWorkingDir: own.folder,
    entryPoints: [...exported.map(({ specifier }) => sourceOf(specifier)), ...command],
    outbase: src,
    outdir: dist,
    bundle: true,
    packages: "external",
    splitting: true,
    format: "esm",
    platform: "neutral",
    target: "es2023",
    charset: "utf8",
    sourcemap: true,
  });
}

if (process.argv[1] === import.meta.filename) await bundle();
