import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

export function writeManifest(folder, manifest) {
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

export const packages = readdirSync(join(root, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name: shortName }) => {
    const folder = join(root, "packages", shortName);
    const manifest = readManifest(folder);
    return { name: manifest.name, shortName, folder, manifest };
  });

export function packageNamed(name) {
  return packages.find((candidate) => candidate.name === name);
}

/** Every specifier that our packages export, with the file in its package that it leads to. */
export const entryPoints = packages.flatMap((own) =>
  Object.entries(own.manifest.exports).map(([subpath, target]) => ({
    own,
    specifier: own.name + subpath.slice(1),
    file: target.default ?? target,
  })),
);

/** The source file behind a specifier such as `@headroom/messages/langchain`, if it is ours. */
export function sourceOf(specifier) {
  const entry = entryPoints.find((candidate) => candidate.specifier === specifier);
  return entry && join(entry.own.folder, entry.file.replace(/^\.\/dist\/(.*)\.js$/, "src/$1.ts"));
}

/** The package and all of ours that it needs. */
export function withDependencies(start) {
  const found = new Set([start]);
  for (const { manifest } of found) {
    for (const own of Object.keys(manifest.dependencies ?? {}).map(packageNamed)) {
      if (own) found.add(own);
    }
  }
  return [...found];
}

/** The files and folders that a package's tarball holds, besides its manifest and README. */
export function shippedEntries({ manifest }) {
  return manifest.files.filter((entry) => !entry.startsWith("!"));
}

export function filesUnder(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));
}

/** Returns what the command printed; if it fails, the error shows that. */
export function run(command, args, cwd = root) {
  try {
    return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", timeout: 300_000 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout ?? ""}`);
  }
}

export function tsc(args, cwd) {
  return run(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...args], cwd);
}

/** A package needs more of ours than any package that it depends on does. */
export const inBuildOrder = packages.toSorted(
  (left, right) => withDependencies(left).length - withDependencies(right).length,
);
