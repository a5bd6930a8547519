import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { entryPoints, packages, readManifest, root } from "../scripts/workspace.js";

/** A folder in which our built packages, `@headroom/all` and the SDKs that we test all resolve. */
export function createReaderProject() {
  const project = mkdtempSync(join(tmpdir(), "headroom-docs-"));
  const write = (path, text) => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  };
  write("package.json", '{ "type": "module" }');

  const links = new Map([["@types/node", join(root, "node_modules/@types/node")]]);
  for (const { name, folder, manifest } of packages) {
    links.set(name, folder);
    for (const dependency of Object.keys(manifest.devDependencies ?? {})) {
      links.set(dependency, join(folder, "node_modules", dependency));
    }
  }
  for (const [name, target] of links) {
    const path = join(project, "node_modules", name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(realpathSync(target), path, "junction");
  }

  // The real entry points of `@headroom/all`, each forwarding to the package that it is built from.
  const { name: all, exports } = readManifest(root);
  delete exports["."].node;
  write(`node_modules/${all}/package.json`, JSON.stringify({ name: all, type: "module", exports }));
  for (const { own, specifier, file } of entryPoints) {
    const path = `node_modules/${all}/dist/${own.shortName}/${file}`;
    if (file.endsWith(".js")) {
      for (const extension of [".js", ".d.ts"]) {
        write(path.replace(/\.js$/, extension), `export * from "${specifier}";`);
      }
    } else {
      write(path, readFileSync(join(own.folder, file)));
    }
  }
  return project;
}
