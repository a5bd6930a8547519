import { entryPoints, packages } from "./workspace.js";

/** The fields of the root package, `@headroom/all`, that follow from the packages it holds. */
export function derivedRootFields() {
  return {
    version: packages[0].manifest.version,
    sideEffects: false,
    bin: merged(packages, "bin", (own, path) => `./dist/node_modules/${own.name}/${path}`),
    exports: Object.fromEntries(entryPoints.map((it) => [subpathOf(it), rootFileOf(it)]).sort()),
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
export function merged(from, field, valueFor = (_, value) => value) {
  const entries = new Map();
  for (const own of from) {
    for (const [key, given] of Object.entries(own.manifest[field] ?? {})) {
      if (String(given).startsWith("workspace:")) continue;
      const value = valueFor(own, given);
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

/** The file in `@headroom/all` that stands for one of a package's entry points. */
export function rootFileOf({ own, specifier, file }) {
  const subpath = specifier.slice(own.name.length) || "/index";
  return `./dist/${own.shortName}${subpath}${file.endsWith(".js") ? ".js" : ""}`;
}

function subpathOf({ own, specifier }) {
  const prefix = own.shortName === "headroom" ? "." : `./${own.shortName}`;
  return prefix + specifier.slice(own.name.length);
}
