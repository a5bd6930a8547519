// Lays out the two forms that install without a registry. Both carry unchanged copies of our
// packages in a node_modules folder, where their imports of each other resolve as usual.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import bundle from "./bundle.js";
import generate from "./generate.js";
import { merged, rootFileOf } from "./root-manifest.js";
import {
  entryPoints,
  packageNamed,
  packages,
  root,
  shippedEntries,
  tsc,
  withDependencies,
  writeManifest,
} from "./workspace.js";

/** tsc leaves the output of a deleted source behind, and that must not be shipped. */
export async function buildAfresh(...tscOptions) {
  const folders = packages.map(({ folder }) => folder);
  for (const folder of folders) rmSync(join(folder, "dist"), { recursive: true, force: true });
  await generate();
  tsc(["--build", ...folders, ...tscOptions]);
  await bundle();
}

/** One package, with those of ours that it needs as `bundleDependencies`. */
export function assemblePackage(own, target) {
  const held = withDependencies(own);
  const carried = held.filter((it) => it !== own);
  const { scripts, devDependencies, ...manifest } = own.manifest;
  copyFiles(own, target);
  carry(carried, join(target, "node_modules"));
  writeManifest(target, {
    ...manifest,
    dependencies: { ...versionsOf(carried), ...merged(held, "dependencies") },
    bundleDependencies: carried.map(({ name }) => name),
  });
}

/**
 * The `dist` of `@headroom/all`. This cannot use `bundleDependencies`: in an install from git, npm
 * would ask a registry for those names before anything is built.
 */
export function assembleRoot(target) {
  rmSync(join(target, "dist"), { recursive: true, force: true });
  carry(packages, join(target, "dist/node_modules"));
  writeEntryPoints(target);
}

/** `exports` may not point into a node_modules folder, so each is a line that forwards there. */
export function writeEntryPoints(target) {
  for (const entry of entryPoints) {
    const path = join(target, rootFileOf(entry));
    mkdirSync(dirname(path), { recursive: true });
    if (path.endsWith(".js")) {
      for (const file of [path, path.replace(/\.js$/, ".d.ts")]) {
        writeFileSync(file, `export * from "${entry.specifier}";\n`);
      }
    } else {
      cpSync(join(entry.own.folder, entry.file), path);
    }
  }
}

/**
 * The outer package declares the libraries. If a carried one did, npm would take them to be carried
 * too, and a global install would leave them out.
 */
function carry(carried, nodeModules) {
  for (const own of carried) {
    const { scripts, devDependencies, peerDependencies, peerDependenciesMeta, ...manifest } =
      own.manifest;
    const siblings = Object.keys(manifest.dependencies ?? {}).flatMap(
      (it) => packageNamed(it) ?? [],
    );
    copyFiles(own, join(nodeModules, own.name));
    writeManifest(join(nodeModules, own.name), { ...manifest, dependencies: versionsOf(siblings) });
  }
}

function copyFiles(own, target) {
  const filter = (path) => !path.endsWith(".tsbuildinfo");
  for (const entry of [...shippedEntries(own), "README.md"]) {
    cpSync(join(own.folder, entry), join(target, entry), { recursive: true, filter });
  }
  cpSync(join(root, "LICENSE"), join(target, "LICENSE"));
}

function versionsOf(some) {
  return Object.fromEntries(some.map(({ name, manifest }) => [name, manifest.version]));
}
