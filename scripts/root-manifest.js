import { posix } from "node:path";
import { packageNamed, packages } from "./workspace.js";

/** The fields of the root package, `@headroom/all`, that follow from the packages it holds. */
export function derivedRootFields() {
  return {
    version: packageNamed("headroom").manifest.version,
    sideEffects: packages.flatMap((own) =>
      (own.manifest.sideEffects || []).map((path) => inRoot(own, path)),
    ),
    bin: merged(packages, "bin", (own, name, path) => [name, inRoot(own, path)]),
    exports: merged(packages, "exports", (own, subpath, target) => [
      rootSubpath(own, subpath),
      inRoot(own, target),
    ]),
    dependencies: merged(packages, "dependencies"),
    peerDependencies: merged(packages, "peerDependencies"),
    peerDependenciesMeta: merged(packages, "peerDependenciesMeta"),
  };
}

/** How `@headroom/all` spells a specifier such as `headroom` or `@headroom/messages`. */
export function inRootPackage(specifier) {
  return specifier.replace(/^headroom|^@headroom(?=\/)/, "@headroom/all");
}

/** One field of several manifests as one, without our own packages. Two values for a key throw. */
export function merged(from, field, entryOf = (_, name, value) => [name, value]) {
  const entries = new Map();
  for (const own of from) {
    for (const [name, given] of Object.entries(own.manifest[field] ?? {})) {
      if (String(given).startsWith("workspace:")) continue;
      const [key, value] = entryOf(own, name, given);
      const [earlier, next] = [entries.get(key) ?? value, value].map((it) => JSON.stringify(it));
      if (earlier !== next) {
        throw new Error(
          `${own.name} has ${key} ${next} in ${field}; another package has ${earlier}`,
        );
      }
      entries.set(key, value);
    }
  }
  return Object.fromEntries([...entries].sort(([left], [right]) => (left < right ? -1 : 1)));
}

function rootSubpath({ name, shortName }, subpath) {
  return name === "headroom" ? subpath : `./${shortName}${subpath.slice(1)}`;
}

function inRoot(own, target) {
  if (typeof target === "string") return `./${posix.join("dist", own.shortName, target)}`;
  return Object.fromEntries(Object.entries(target).map(([key, path]) => [key, inRoot(own, path)]));
}
